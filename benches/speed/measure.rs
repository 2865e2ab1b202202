//! Timing, and the scratch folders in which it happens.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Instant;

/// A name, and what measures and prints its figures.
pub type Figures = (&'static str, fn());

pub const JUDGE: &str = env!("CARGO_BIN_EXE_judge");
pub const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

/// The compiler itself, since rustup's proxy would slow the baseline.
pub static RUSTC: LazyLock<PathBuf> = LazyLock::new(|| {
    Path::new(output(Command::new("rustc").arg("--print=sysroot")).trim()).join("bin/rustc")
});

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn command(&self, program: impl AsRef<Path>, arguments: &[&str]) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(arguments).current_dir(self.0.path()).stdin(Stdio::null());
        // Cargo sets a search path for libraries, which would slow every process start.
        command.env_remove("LD_LIBRARY_PATH").env("XDG_CONFIG_HOME", self.path("config"));
        command
    }

    /// The same command, held to the first core.
    pub fn on_one_core(&self, program: impl AsRef<Path>, arguments: &[&str]) -> Command {
        self.command(
            "taskset",
            &[&["-c", "0", program.as_ref().to_str().unwrap()], arguments].concat(),
        )
    }

    /// Compiles a program, and gives its path.
    pub fn compile(&self, name: &str, source: &str, level: u8) -> PathBuf {
        let file = format!("{name}.rs");
        self.write(&file, source);
        output(&mut self.command(
            &*RUSTC,
            &["--edition=2024", "-Awarnings", &format!("-Copt-level={level}"), &file],
        ));
        self.path(name)
    }
}

pub fn checked_in(name: &str) -> String {
    fs::read_to_string(Path::new(CHECKOUT).join(name)).unwrap()
}

/// What a command prints. It must succeed, or its time would mean nothing.
pub fn output(command: &mut Command) -> String {
    let done = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let printed = String::from_utf8_lossy(&done.stdout).into_owned();
    assert!(
        done.status.success(),
        "{command:?}\n{printed}{}",
        String::from_utf8_lossy(&done.stderr)
    );
    printed
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// Measures two things in turn, and prints the round with the median ratio of the first to the second.
pub fn ratio(
    label: &str,
    rounds: usize,
    mut first: impl FnMut() -> f64,
    mut second: impl FnMut() -> f64,
) {
    let mut pairs: Vec<_> = (0..rounds).map(|_| (first(), second())).collect();
    pairs.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (first, second) = pairs[rounds / 2];
    println!("  {:7.2}  {label} ({first:.4} / {second:.4})", first / second);
}

/// Runs a command, and gives the peak of its own resident memory in MB, as last seen in /proc.
pub fn peak_megabytes(command: &mut Command) -> f64 {
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let (path, mut peak) = (format!("/proc/{}/status", child.id()), 0.0);
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(&path).unwrap_or_default();
        let field = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
        peak = field.and_then(|kilobytes| kilobytes.parse().ok()).unwrap_or(peak);
        std::thread::sleep(std::time::Duration::from_micros(200));
    }
    assert!(child.wait().unwrap().success(), "{command:?}");
    peak / 1024.0
}
