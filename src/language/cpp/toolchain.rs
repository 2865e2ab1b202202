//! Finds the C++ compiler, and what it can do.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{env, fs, io};

use crate::base::cache::{self, Cache};
use crate::base::error::{Context, Result, bail};
use crate::base::files;
use crate::language::toolbox::Tool;
use crate::run::Group;

/// The newest first.
const STANDARDS: [&str; 5] =
    ["-std=gnu++23", "-std=gnu++2b", "-std=gnu++20", "-std=gnu++2a", "-std=gnu++17"];
pub const SANITIZERS: [&str; 3] = [
    "-fsanitize=address,undefined,float-cast-overflow",
    "-fno-sanitize=vptr,pointer-overflow",
    "-fno-sanitize-recover=all",
];
/// Older sanitizers crash at random in a position-independent program, on newer kernels.
pub const FIXED_ADDRESSES: &[&str] =
    if cfg!(target_os = "linux") { &["-fno-pie", "-no-pie"] } else { &[] };

#[derive(Hash)]
pub struct Toolchain {
    /// The program, and any arguments that `$CXX` has.
    words: Vec<OsString>,
    stamp: Option<files::Stamp>,
    pub standard: &'static str,
    pub is_clang: bool,
    pub has_explicit_this: bool,
    pub has_sanitizers: bool,
}

impl Tool for Toolchain {
    fn find(cache: &Cache) -> Result<Self> {
        let stated = env::var("CXX").ok().filter(|command| !command.trim().is_empty());
        let commands = stated.as_deref().map_or(vec!["g++", "clang++"], |command| vec![command]);
        let mut found = commands.into_iter().filter_map(|command| Self::probe(command, cache).ok());
        match (found.next(), &stated) {
            (Some(toolchain), _) => Ok(toolchain),
            (None, Some(command)) => {
                bail!("$CXX is `{command}`, which does not run as a C++17 compiler")
            }
            (None, None) => bail!("no g++ or clang++ with C++17 was found on PATH"),
        }
    }
}

impl Toolchain {
    fn probe(command: &str, cache: &Cache) -> Result<Self> {
        let whole = Path::new(command).is_file().then(|| vec![command.to_owned()]);
        let words = whole.or_else(|| shlex::split(command)).unwrap_or_default();
        let mut words: Vec<OsString> = words.into_iter().map(Into::into).collect();
        let program = which::which(words.first().cloned().unwrap_or_default()).context(command)?;
        // Absolute, because it runs in another folder.
        words[0] = std::path::absolute(&program).context(command)?.into();
        let mut toolchain = Self {
            words,
            stamp: files::stamp(&program).ok(),
            standard: "",
            is_clang: false,
            has_explicit_this: false,
            has_sanitizers: false,
        };
        let (cache, slot) = (cache.for_the_user(), cache::digest(&toolchain.words));
        let asked = cache.build(&format!("cpp-{slot}"), &toolchain, |folder| {
            let macros = |standard: &&str| {
                let output =
                    toolchain.run(folder, [*standard, "-xc++", "-dM", "-E", "/dev/null"]).ok()?;
                output
                    .status
                    .success()
                    .then(|| format!("{standard}\n{}", String::from_utf8_lossy(&output.stdout)))
            };
            let Some(answer) = STANDARDS.iter().find_map(macros) else { bail!("it lacks C++17") };
            cache::write_files(folder, &[("answer", &answer)])
        })?;
        let answer = fs::read_to_string(asked.folder.join("answer")).context(command)?;
        toolchain.standard = STANDARDS.into_iter().find(|it| answer.starts_with(it)).unwrap_or("");
        toolchain.is_clang = answer.contains("__clang__");
        toolchain.has_explicit_this = answer.contains("__cpp_explicit_this_parameter");
        // Only a yes is kept, since they may be installed at any time.
        let tried = cache.build(&format!("cpp-sanitizers-{slot}"), &toolchain, |folder| {
            toolchain.try_sanitizers(folder)
        });
        toolchain.has_sanitizers = tried.is_ok();
        Ok(toolchain)
    }

    fn try_sanitizers(&self, folder: &Path) -> Result<()> {
        cache::write_files(folder, &[("empty.cpp", "int main() {}")])?;
        let arguments = [&SANITIZERS[..], FIXED_ADDRESSES, &["empty.cpp", "-o", "empty"]].concat();
        self.run(folder, arguments).context("no compiler")?;
        let mut program = Command::new(folder.join("empty"));
        program.env("ASAN_OPTIONS", "detect_leaks=0:verify_asan_link_order=0");
        match program.output() {
            Ok(output) if output.status.success() => Ok(()),
            _ => bail!("no sanitizers"),
        }
    }

    pub fn name(&self) -> String {
        Path::new(&self.words[0]).file_name().unwrap_or_default().display().to_string()
    }

    pub fn run(
        &self,
        folder: &Path,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> io::Result<Output> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).args(arguments.into_iter().map(Into::into));
        // Its messages are read in English.
        command.current_dir(folder).env("LC_ALL", "C").stdin(Stdio::null());
        Group::new()?.admit(&mut command).output()
    }
}
