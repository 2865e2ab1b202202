//! Finds `python3`, and starts it on the files of the runtime.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;

use crate::base::cache::{self, Build, Cache};
use crate::base::error::{Context, Result, bail};
use crate::language::Toolbox;
use crate::language::toolbox::Tool;
use crate::run::{Channel, Launch, Runner};

const RUNTIME: [(&str, &str); 5] = [
    ("driver.py", include_str!("runtime/driver.py")),
    ("failure.py", include_str!("runtime/failure.py")),
    ("nodes.py", include_str!("runtime/nodes.py")),
    ("outline.py", include_str!("runtime/outline.py")),
    ("server.py", include_str!("runtime/server.py")),
];

/// UTF-8 whatever the locale, and sets in the same order on every run.
const VARIABLES: [(&str, &str); 3] =
    [("PYTHONUTF8", "1"), ("PYTHONIOENCODING", "utf-8"), ("PYTHONHASHSEED", "0")];

/// The real executable, since `python3` is often a version manager's slow script.
pub struct Installed(PathBuf);

impl Tool for Installed {
    fn find(_: &Cache) -> Result<Self> {
        let ask = "import sys; sys.version_info >= (3, 9) and print(sys.executable)";
        let said = Command::new("python3").args(["-c", ask]).stdin(Stdio::null()).output();
        let said = said.map(|output| output.stdout).unwrap_or_default();
        let executable = PathBuf::from(String::from_utf8_lossy(&said).trim_end());
        if !executable.is_file() {
            bail!("no python3 (3.9 or later) was found on PATH");
        }
        Ok(Self(executable))
    }
}

struct Runtime {
    files: Build,
    cache: Cache,
}

impl Tool for Runtime {
    fn find(cache: &Cache) -> Result<Self> {
        let files =
            cache.build("python", RUNTIME, |folder| cache::write_files(folder, &RUNTIME))?;
        Ok(Self { files, cache: cache.clone() })
    }
}

pub struct Interpreter {
    installed: Arc<Installed>,
    runtime: Arc<Runtime>,
}

impl Interpreter {
    pub fn find(tools: &Toolbox) -> Result<Self> {
        Ok(Self { installed: tools.get()?, runtime: tools.get()? })
    }

    /// What `outline.py` prints for a file.
    pub fn outline(&self, text: &str, label: &str) -> Result<Vec<u8>> {
        let cannot = format_args!("cannot read {label} with python3");
        let mut child = Command::new(&self.installed.0)
            .arg("-S")
            .arg(self.runtime.files.folder.join("outline.py"))
            .arg(label)
            .envs(VARIABLES)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .context(cannot)?;
        // If it ends without reading, its own words say why.
        let _ = child.stdin.take().map(|mut stdin| stdin.write_all(text.as_bytes()));
        let output = child.wait_with_output().context(cannot)?;
        if !output.status.success() {
            bail!("{cannot}: {}", String::from_utf8_lossy(&output.stderr));
        }
        Ok(output.stdout)
    }

    pub fn runner(&self, label: &str, plan: &str, channel: Channel) -> Result<Runner> {
        let Runtime { files, cache } = &*self.runtime;
        let write_plan = |folder: &_| cache::write_files(folder, &[("plan.json", plan)]);
        let build = cache.build(&cache::digest(label), plan, write_plan)?;
        let arguments = [files.folder.join("driver.py"), build.folder.join("plan.json")];
        let mut launch = Launch {
            program: self.installed.0.clone(),
            arguments: arguments.map(Into::into).into(),
            variables: VARIABLES.into(),
            channel,
            _build: Some(build),
            ..Launch::default()
        };
        if channel == Channel::Records {
            // Or what it printed would be lost when a limit stops it.
            launch.variables.push(("PYTHONUNBUFFERED", "1"));
        }
        Ok(Runner::new(launch, label))
    }
}
