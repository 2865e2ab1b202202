//! Calls the C++ compiler, through the cache. The runtime and the precompiled headers are made once
//! for the user.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Output;
use std::sync::Arc;

use super::toolchain::{FIXED_ADDRESSES, SANITIZERS, Toolchain};
use super::{CppCode, diagnostics, driver, outline, recursive_lambdas, variable_arrays};
use crate::base::cache::{self, Build, Cache};
use crate::base::error::{Context, Result, bail};
use crate::base::files::{self, LabelledFile};
use crate::language::toolbox::Tool;
use crate::language::{Compiled, Profile, Toolbox, channel_of};
use crate::model::signature::Entry;
use crate::model::value::quoted;
use crate::run::{Channel, Launch};

/// What the compiler calls the user's file. `runtime/faults.cpp` knows it too.
pub const SOURCE_NAME: &str = "judged_source.cpp";
const EXECUTABLE: &str = "solution";
/// What the contest sites build programs as, and a file in each build that needed it.
const OLDER_STANDARD: &str = "-std=gnu++11";
const OLDER_STANDARD_MARK: &str = "older-standard";

const RUNTIME: [(&str, &str); 9] = [
    ("all_headers.hpp", include_str!("runtime/all_headers.hpp")),
    ("array.hpp", include_str!("runtime/array.hpp")),
    ("faults.cpp", include_str!("runtime/faults.cpp")),
    ("prelude.hpp", include_str!("runtime/prelude.hpp")),
    ("server.cpp", include_str!("runtime/server.cpp")),
    ("server.hpp", include_str!("runtime/server.hpp")),
    ("site.hpp", include_str!("runtime/site.hpp")),
    ("wire.cpp", include_str!("runtime/wire.cpp")),
    ("wire.hpp", include_str!("runtime/wire.hpp")),
];

/// A user's file, with what stands before and after it.
#[derive(Clone)]
pub struct Unit {
    pub text: String,
    pub file: LabelledFile,
    /// None for a program, which includes what it needs.
    supplied: Option<String>,
    driver: String,
    uses_prelude: bool,
    pub channel: Channel,
}

impl Unit {
    pub fn new(code: &CppCode, entry: &Entry) -> Self {
        Self {
            text: code.text.clone(),
            file: code.file.clone(),
            supplied: (!entry.is_program()).then(|| driver::supplied(code, Some(entry))),
            driver: driver::main(entry),
            uses_prelude: !entry.is_program() || code.starts_with_all_headers,
            channel: channel_of(entry),
        }
    }

    /// For its compile errors alone.
    pub fn without_entry(code: &CppCode) -> Self {
        let supplied = Some(driver::supplied(code, None));
        Self { supplied, uses_prelude: true, ..Self::new(code, &Entry::Program) }
    }
}

pub struct Linked {
    pub launch: Launch,
    pub needs_older_standard: bool,
}

/// The runtime's files, before any is compiled.
struct Sources {
    files: Build,
    cache: Cache,
}

impl Tool for Sources {
    fn find(cache: &Cache) -> Result<Self> {
        let files = cache.for_the_user().build("cpp-runtime", RUNTIME, |folder| {
            std::fs::create_dir(folder.join("bits")).context(folder.display())?;
            cache::write_files(folder, &[("bits/stdc++.h", "#include <all_headers.hpp>\n")])?;
            cache::write_files(folder, &RUNTIME)
        })?;
        Ok(Self { files, cache: cache.clone() })
    }
}

pub struct Compiler {
    pub toolchain: Arc<Toolchain>,
    sources: Arc<Sources>,
}

impl Compiler {
    pub fn find(tools: &Toolbox) -> Result<Self> {
        Ok(Self { toolchain: tools.get()?, sources: tools.get()? })
    }

    pub fn check(&self, unit: &Unit) -> Result<Compiled<()>> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let profile = if self.toolchain.has_sanitizers { Profile::Checked } else { Profile::Site };
        let output =
            self.compile(unit, profile, None, folder.path(), vec!["-fsyntax-only".into()])?;
        diagnostics::blame(&output, &unit.file.label, &self.toolchain)
    }

    pub fn build(&self, unit: &Unit, profile: Profile) -> Result<Compiled<Linked>> {
        let slot = cache::digest((&unit.file.label, profile));
        // The symbols hold the path of the file, which changes when its folder is moved.
        let path = (profile == Profile::Stepping).then_some(&unit.file.path);
        let key = (
            path,
            &self.toolchain,
            RUNTIME,
            self.flags(profile),
            &unit.text,
            &unit.supplied,
            &unit.driver,
        );
        let link = |folder: &Path| self.link(unit, profile, folder);
        let built = self.sources.cache.try_build(&slot, key, unit.file.folder(), link)?;
        Ok(built.map(|build| Linked {
            needs_older_standard: build.folder.join(OLDER_STANDARD_MARK).exists(),
            launch: Launch {
                program: build.folder.join(EXECUTABLE),
                variables: ["ASAN_OPTIONS", "UBSAN_OPTIONS"].map(|name| (name.into(), None)).into(),
                channel: unit.channel,
                reserves_addresses: profile == Profile::Checked,
                _build: Some(build),
                ..Launch::default()
            },
        }))
    }

    /// Makes the executable, and gives the other files that it was made from.
    fn link(&self, unit: &Unit, profile: Profile, folder: &Path) -> Result<Compiled<Vec<PathBuf>>> {
        let parts = if unit.channel == Channel::Stdout {
            &["server", "faults"][..]
        } else {
            &["server", "faults", "wire"]
        };
        let objects: Vec<_> = parts.iter().map(|part| self.object(part)).collect::<Result<_>>()?;
        // The server comes first, so that it starts before any of the user's static objects.
        let mut arguments: Vec<OsString> =
            objects.iter().map(|build| build.folder.join("part.o").into()).collect();
        arguments.extend(["-pipe", "-o", EXECUTABLE].map(Into::into));
        // It links the sanitizers' libraries in half the time.
        if profile == Profile::Checked && which::which("ld.gold").is_ok() {
            arguments.push("-fuse-ld=gold".into());
        }
        let mut output = self.compile(unit, profile, None, folder, arguments.clone())?;
        if !output.status.success() && unit.channel == Channel::Stdout {
            let older = self.compile(unit, profile, Some(OLDER_STANDARD), folder, arguments)?;
            if older.status.success() {
                cache::write_files(folder, &[(OLDER_STANDARD_MARK, "")])?;
                output = older;
            }
        } else if variable_arrays::is_refused_in(&String::from_utf8_lossy(&output.stderr)) {
            let moved = Unit { text: variable_arrays::on_the_heap(&unit.text), ..unit.clone() };
            output = self.compile(&moved, profile, None, folder, arguments)?;
        }
        let compiled = diagnostics::blame(&output, &unit.file.label, &self.toolchain)?;
        Ok(compiled.map(|()| outline::own_headers(&unit.text, &unit.file.path)))
    }

    fn flags(&self, profile: Profile) -> Vec<&'static str> {
        let own = match profile {
            Profile::Quick | Profile::Checked | Profile::Vouched => {
                [&["-O0", "-g1"], &SANITIZERS[..]].concat()
            }
            Profile::Site => vec!["-O2"],
            Profile::Stepping => vec!["-O0", "-g"],
        };
        [&[self.toolchain.standard, "-w", "-pthread", "-DONLINE_JUDGE"], FIXED_ADDRESSES, &own]
            .concat()
    }

    fn compile(
        &self,
        unit: &Unit,
        profile: Profile,
        standard: Option<&str>,
        folder: &Path,
        further: Vec<OsString>,
    ) -> Result<Output> {
        let cannot = format_args!("cannot compile {}", unit.file.label);
        let mut text = unit.text.clone();
        if !self.toolchain.has_explicit_this {
            text = recursive_lambdas::without_explicit_this(&text);
        }
        let mut main = unit.driver.clone();
        if profile == Profile::Stepping {
            // A debugger takes a line's number to be in the file that has `main`.
            main = main.replacen("#line", "// #line", 1);
            let theirs = std::path::absolute(&unit.file.path).context(cannot)?;
            text.insert_str(0, &format!("#line 1 {}\n", quoted(&theirs.to_string_lossy())));
        }
        cache::write_files(folder, &[(SOURCE_NAME, &(text + &main))])?;
        let mut arguments: Vec<OsString> =
            self.flags(profile).into_iter().chain(standard).map(Into::into).collect();
        arguments.push(
            if self.toolchain.is_clang { "-ferror-limit=5" } else { "-fmax-errors=5" }.into(),
        );
        arguments.extend([
            "-iquote".into(),
            std::path::absolute(unit.file.folder()).context(cannot)?.into(),
        ]);
        arguments.extend(["-idirafter".into(), self.sources.files.folder.clone().into()]);
        let uses_prelude = unit.uses_prelude && standard.is_none();
        // A precompiled header is too large to keep for the odd visit to the debugger.
        let prelude = (uses_prelude && profile != Profile::Stepping)
            .then(|| self.prelude(profile))
            .transpose()?;
        match &prelude {
            Some(made) if self.toolchain.is_clang => {
                arguments
                    .extend(["-include-pch".into(), made.folder.join("prelude.hpp.gch").into()]);
            }
            Some(made) => {
                arguments.extend(["-I".into(), made.folder.clone().into()]);
                arguments.extend(["-include", "prelude.hpp"].map(Into::into));
            }
            None if uses_prelude => arguments.extend(["-include", "prelude.hpp"].map(Into::into)),
            None => {}
        }
        if let Some(supplied) = &unit.supplied {
            cache::write_files(folder, &[("supplied.hpp", supplied)])?;
            arguments.extend(["-include", "supplied.hpp"].map(Into::into));
        }
        arguments.extend(further.into_iter().chain([SOURCE_NAME.into()]));
        self.toolchain.run(folder, arguments).context(cannot)
    }

    fn object(&self, part: &str) -> Result<Build> {
        let flags = [&[self.toolchain.standard, "-O2", "-c"], FIXED_ADDRESSES].concat();
        self.shared(&format!("{part}.cpp"), "part.o", flags)
    }

    fn prelude(&self, profile: Profile) -> Result<Build> {
        self.shared(
            "prelude.hpp",
            "prelude.hpp.gch",
            [self.flags(profile), vec!["-xc++-header"]].concat(),
        )
    }

    /// A file of the runtime, compiled.
    fn shared(&self, name: &str, made: &str, flags: Vec<&str>) -> Result<Build> {
        let (sources, cannot) =
            (&self.sources.files.folder, "cannot build the judge's C++ runtime");
        // clang refuses a precompiled header once its source has been written again.
        let key = (&self.toolchain, sources, files::stamp(&sources.join(name)).ok());
        let slot = format!("cpp-{name}-{}", cache::digest((self.toolchain.name(), &flags)));
        self.sources.cache.for_the_user().build(&slot, key, |folder| {
            let files = [
                "-idirafter".into(),
                sources.into(),
                sources.join(name).into(),
                "-o".into(),
                made.into(),
            ];
            let arguments = flags.iter().map(OsString::from).chain::<[OsString; 5]>(files);
            let output = self.toolchain.run(folder, arguments).context(cannot)?;
            if !output.status.success() {
                bail!(
                    "{cannot} with {}: {}",
                    self.toolchain.name(),
                    String::from_utf8_lossy(&output.stderr).trim_end()
                );
            }
            Ok(())
        })
    }
}
