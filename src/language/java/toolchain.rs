//! Finds a JDK.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::base::cache::{self, Cache};
use crate::base::error::{Context, Error, Result, bail};
use crate::base::files;
use crate::language::toolbox::Tool;

const OLDEST: u32 = 17;
/// The user's own settings must not change a verdict.
pub const SETTINGS: [&str; 5] =
    ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS", "CLASSPATH"];

#[derive(Hash)]
pub struct Toolchain {
    javac: PathBuf,
    /// The one beside `javac`, since the first on PATH may be older.
    pub java: PathBuf,
    stamp: Option<files::Stamp>,
    pub version: u32,
}

impl Tool for Toolchain {
    fn find(cache: &Cache) -> Result<Self> {
        let found = Self::probe(cache).ok().filter(|toolchain| toolchain.version >= OLDEST);
        found.ok_or_else(|| Error(format!("no javac ({OLDEST} or later) was found on PATH")))
    }
}

impl Toolchain {
    fn probe(cache: &Cache) -> Result<Self> {
        let named =
            std::path::absolute(which::which("javac").context("javac")?).context("javac")?;
        // A version manager's program goes by the name that it was called by.
        let javac =
            named.canonicalize().ok().filter(|real| real.ends_with("javac")).unwrap_or(named);
        let (java, stamp) = (javac.with_file_name("java"), files::stamp(&javac).ok());
        let mut toolchain = Self { javac, java, stamp, version: 0 };
        let slot = format!("java-{}", cache::digest(&toolchain.javac));
        let asked = cache.for_the_user().build(&slot, &toolchain, |folder| {
            let output = toolchain.javac().arg("-version").output().context("javac")?;
            let said = String::from_utf8_lossy(&output.stdout);
            let mut numbers = said.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty());
            let Some(version) = numbers.next().filter(|_| output.status.success()) else {
                bail!("no JDK")
            };
            cache::write_files(folder, &[("version", version)])
        })?;
        let version = fs::read_to_string(asked.folder.join("version")).context("javac")?;
        toolchain.version = version.parse().context("javac")?;
        Ok(toolchain)
    }

    pub fn javac(&self) -> Command {
        let mut command = Command::new(&self.javac);
        // It starts faster with these, and its messages are read in English.
        command.args([
            "-J-XX:+UseSerialGC",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:-UsePerfData",
            "-J-Xss64m",
        ]);
        command.args([
            "-J-Duser.language=en",
            "-J-Dfile.encoding=UTF-8",
            "-J-Dstderr.encoding=UTF-8",
        ]);
        SETTINGS
            .iter()
            .fold(command.stdin(Stdio::null()), |command, name| command.env_remove(name));
        command
    }
}
