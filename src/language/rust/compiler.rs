//! Calls `rustc`, through the cache.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

use super::driver::{self, RUNTIME_CRATE};
use super::runtime::server::{SOURCE_NAME, TRACE_VARIABLE};
use super::toolchain::Toolchain;
use super::{RustCode, diagnostics};
use crate::base::cache::{self, Build, Cache};
use crate::base::error::{Context, Result};
use crate::base::names;
use crate::language::toolbox::Tool;
use crate::language::{Compiled, Profile};
use crate::model::signature::Method;
use crate::run::Launch;
use crate::run::os::Group;

const RUNTIME: [(&str, &str); 6] = [
    ("call.rs", include_str!("runtime/call.rs")),
    ("choices.rs", include_str!("../../model/choices.rs")),
    ("links.rs", include_str!("runtime/links.rs")),
    ("protocol.rs", include_str!("../../run/protocol.rs")),
    ("server.rs", include_str!("runtime/server.rs")),
    ("wire.rs", include_str!("runtime/wire.rs")),
];

/// LeetCode's edition and optimisation level.
const FLAGS: [&str; 4] = ["--edition=2024", "-Copt-level=2", "-Awarnings", "--error-format=json"];

pub struct Compiler {
    toolchain: Toolchain,
    runtime: Build,
    cache: Cache,
}

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Symbols {
    /// Which also makes the link faster.
    Stripped,
    /// What a backtrace needs.
    LineTables,
}

impl Tool for Compiler {
    fn find(cache: &Cache) -> Result<Self> {
        let toolchain = Toolchain::find(cache)?;
        let runtime = cache.build("runtime", (&toolchain, FLAGS, RUNTIME), |folder| {
            let label = "the judge's runtime";
            let root = RUNTIME.map(|(file, _)| format!("pub mod {};", file.replace(".rs", "")));
            cache::write_files(folder, &RUNTIME)?;
            cache::write_files(folder, &[("lib.rs", &root.concat())])?;
            let arguments = ["lib.rs", "--crate-type=rlib", "--crate-name", RUNTIME_CRATE];
            let arguments = arguments.map(OsString::from).into();
            rustc(&toolchain, folder, arguments, label, usize::MAX)?
                .map_err(|errors| errors.into_error(label))
        })?;
        Ok(Self { toolchain, runtime, cache: cache.clone() })
    }
}

impl Compiler {
    /// A server that runs its arguments as a command for each case.
    pub fn launcher(&self) -> Result<Launch> {
        let label = "the launcher";
        self.build(&driver::launcher(), label, Profile::Site, Symbols::Stripped)?
            .map_err(|errors| errors.into_error(label))
    }

    /// Finds the compile errors of a file that has no clear entry point. A type that only the site
    /// defines is not one of them.
    pub(super) fn check(&self, code: &RustCode) -> Result<Compiled<()>> {
        let is_slip =
            |name| names::nearest(name, ["String", "Vec", "bool", "i32", "i64"]).is_some();
        let methods =
            code.outline.classes.iter().flat_map(|c| c.constructor.iter().chain(&c.methods));
        let mut unsupported =
            methods.filter(|method| method.public).filter_map(Method::unsupported);
        if unsupported.any(|name| !is_slip(name)) {
            return Ok(Ok(()));
        }
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let arguments = ["--crate-type=lib", "--emit=metadata"];
        self.compile(&driver::without_entry(code), &code.label, folder.path(), &arguments)
    }

    pub(super) fn build(
        &self,
        source: &str,
        label: &str,
        profile: Profile,
        symbols: Symbols,
    ) -> Result<Compiled<Launch>> {
        let mut arguments = vec!["-o", "solution"];
        let mut variables = Vec::new();
        match symbols {
            Symbols::Stripped => arguments.push("-Cstrip=symbols"),
            Symbols::LineTables => {
                arguments.push("-Cdebuginfo=line-tables-only");
                variables.push((TRACE_VARIABLE, "1"));
            }
        }
        if profile == Profile::Checked {
            arguments.push("-Coverflow-checks=on");
        }
        if cfg!(target_os = "macos") {
            // There RLIMIT_STACK stops at 64 MB.
            arguments.push("-Clink-arg=-Wl,-stack_size,0x10000000");
        }
        let slot = cache::digest((label, profile, symbols));
        let key = (self.runtime.folder.file_name(), &arguments, source);
        let built = self
            .cache
            .try_build(&slot, key, |folder| self.compile(source, label, folder, &arguments))?;
        Ok(built.map(|build| Launch {
            program: build.folder.join("solution"),
            variables,
            _build: Some(build),
            ..Launch::default()
        }))
    }

    fn compile(
        &self,
        source: &str,
        label: &str,
        folder: &Path,
        extra: &[&str],
    ) -> Result<Compiled<()>> {
        cache::write_files(folder, &[(SOURCE_NAME, source)])?;
        let mut search = OsString::from("crate=");
        search.push(&self.runtime.folder);
        let mut arguments =
            Vec::from([SOURCE_NAME, "--extern", RUNTIME_CRATE, "-L"].map(OsString::from));
        arguments.push(search);
        arguments.extend(extra.iter().map(Into::into));
        rustc(&self.toolchain, folder, arguments, label, driver::users_lines(source))
    }
}

fn rustc(
    toolchain: &Toolchain,
    folder: &Path,
    arguments: Vec<OsString>,
    label: &str,
    users_lines: usize,
) -> Result<Compiled<()>> {
    let cannot = format_args!("cannot compile {label}");
    let group = Group::new().context(cannot)?;
    let mut command = Command::new(&toolchain.rustc);
    command.args(FLAGS).args(arguments).current_dir(folder).stdin(Stdio::null());
    // Under cargo these name a job server that the judge does not pass on.
    command.env_remove("CARGO_MAKEFLAGS").env_remove("MAKEFLAGS");
    let output = group.admit(&mut command).output().context(cannot)?;
    if output.status.success() {
        return Ok(Ok(()));
    }
    diagnostics::blame(&output, label, users_lines).map(Err)
}
