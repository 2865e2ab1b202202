//! From a solution's file to something that runs. A language is one folder and one line of [`ALL`].

mod braces;
pub mod command;
mod cpp;
mod debugger;
mod identifier;
mod in_place;
mod java;
mod launcher;
mod python;
mod rust;
mod starter;
mod supplied;
mod toolbox;
mod trace;

pub use debugger::Debugger;
pub use rust::editor;
pub use toolbox::Toolbox;

use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result, bail};
use crate::base::files::{self, LabelledFile};
use crate::model::outline::{Hints, Outline};
use crate::model::signature::{Entry, Method, Param};
use crate::model::types::Type;
use crate::model::wiring::Setup;
use crate::run::{Channel, Job, Run, Runner};

/// Where two files would have one name, the earlier language keeps it.
pub const ALL: &[&dyn Language] = &[&rust::Rust, &python::Python, &cpp::Cpp, &java::Java];

/// The language of a new problem's stub.
pub const DEFAULT: &dyn Language = ALL[0];

/// Functions that a site defines for one problem, out of the solution's sight.
pub const HIDDEN_APIS: [&str; 6] =
    ["isBadVersion", "guess", "rand7", "knows", "read4", "commonSetBits"];

pub trait Language: Sync {
    fn name(&self) -> &'static str;

    fn extension(&self) -> &'static str;

    /// What this machine lacks to run the language, if the judge can do without it.
    fn missing(&self, _tools: &Toolbox) -> Option<String> {
        None
    }

    fn read(
        &self,
        text: String,
        file: &LabelledFile,
        tools: &Toolbox,
    ) -> Result<Compiled<Box<dyn Code>>>;

    /// The other files that a solution takes in, by their real paths. This needs no toolchain.
    fn neighbours(&self, text: &str, file: &Path) -> Vec<PathBuf>;

    /// What the starter code in a page declares. This needs no toolchain.
    fn starter(&self, page: &str) -> Outline;

    /// Each method's signature, as a stub has it.
    fn signatures(&self, entry: &Entry) -> Vec<String>;

    /// The first line of a `check` with these parameters, if one can be written in the language.
    fn checker_signature(&self, _params: &[Param]) -> Option<String> {
        None
    }

    /// A blank solution.
    fn stub(&self, entry: &Entry) -> String;
}

/// A file that has been read, and not yet built.
pub trait Code: Send + Sync {
    /// How to call it. A language without types takes those that it lacks from `model`.
    fn entry(&self, hints: &Hints, model: Option<&Entry>) -> Result<Compiled<Entry>>;

    /// The compile errors of a file that has no clear entry point, which say more than that does.
    fn diagnose(&self, _tools: &Toolbox) -> Result<Compiled<()>> {
        Ok(Ok(()))
    }

    fn build(
        &self,
        entry: &Entry,
        profile: Profile,
        tools: &Toolbox,
    ) -> Result<Compiled<Box<dyn Executable>>>;

    /// Builds it for stepping through the case whose input is in this file.
    fn debugger(
        &self,
        _entry: &Entry,
        _input: &Path,
        _tools: &Toolbox,
    ) -> Result<Compiled<Debugger>> {
        bail!("a command cannot be debugged here")
    }

    /// Builds it as a helper, and gives the signature of the helper's function. A language without
    /// types takes those that it lacks from `_model`.
    fn build_helper(
        &self,
        helper: Helper,
        _model: &[Type],
        _tools: &Toolbox,
    ) -> Result<BuiltHelper> {
        bail!("`{}` cannot be written in this language", helper.function())
    }

    /// The solution as the site wants it.
    fn export(&self, entry: &Entry) -> Result<String>;
}

/// A built file. One whose runtime cannot fork is started through the `launcher`.
pub trait Executable: Send + Sync {
    fn run(&self, job: Job, detail: Detail) -> Result<Run>;

    /// Starts a program afresh, with a command line.
    fn run_with(&self, _arguments: &[String], _job: Job) -> Result<Run> {
        bail!("this program cannot be given arguments")
    }
}

impl Executable for Runner {
    fn run(&self, job: Job, _: Detail) -> Result<Run> {
        Runner::run(self, job)
    }

    fn run_with(&self, arguments: &[String], job: Job) -> Result<Run> {
        Runner::run_with(self, arguments, job)
    }
}

/// The solution's fault, in the compiler's words. The judge's own is an [`Error`].
#[derive(Clone, Debug)]
pub struct CompileError(pub String);

pub type Compiled<T> = Result<T, CompileError>;

impl CompileError {
    /// For where a file has to build for the judge to go on, as a checker does.
    pub fn into_error(self, label: &str) -> Error {
        Error(format!("{label} does not compile:\n{}", self.0))
    }
}

/// What a solution is built for.
#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Profile {
    /// As `Checked`, but unoptimised for as long as the cases are light.
    Quick,
    /// With the checks that explain failures but cost time.
    Checked,
    /// Every answer will be checked, so a check that decides no verdict can wait for a failure.
    Vouched,
    /// Exactly as on the site.
    Site,
    /// For a debugger; it gives no verdict.
    Stepping,
}

/// How much work a failure is worth.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// Only the verdict matters.
    Verdict,
    /// Someone will read why.
    Explained,
    /// Only the verdict matters, and a long run must be timed as on the site.
    Timed,
    /// Only its time on the site matters.
    Measured,
}

/// A file of a problem that is not a solution.
#[derive(Clone, Copy, PartialEq)]
pub enum Helper {
    /// Takes the solution's arguments and an answer; gives null, or what is wrong.
    Checker,
    /// Takes a seed, a size and a record to replay; gives an input and the record of its choices.
    Generator,
    /// Takes the solution's arguments; gives whether the problem allows them.
    Validator,
}

pub type BuiltHelper = (Box<dyn Executable>, Method);

impl Helper {
    pub fn function(self) -> &'static str {
        match self {
            Self::Checker => "check",
            Self::Generator => "generate",
            Self::Validator => "valid",
        }
    }
}

pub fn extensions() -> Vec<&'static str> {
    ALL.iter().map(|language| language.extension()).collect()
}

pub fn by_extension(extension: &str) -> Option<&'static dyn Language> {
    ALL.iter().copied().find(|language| language.extension() == extension)
}

pub fn of(file: &LabelledFile) -> Result<&'static dyn Language> {
    by_extension(file.extension())
        .ok_or_else(|| Error(format!("{} is {}", file.label, not_ours(file.extension()))))
}

/// What to say of a source file with this extension, which is none of ours.
pub fn not_ours(extension: &str) -> String {
    let advice = match extension {
        "c" | "cc" | "cxx" | "c++" | "C" | "CPP" => {
            "rename it to end in .cpp, or run it with --command"
        }
        _ => "run other languages with --command",
    };
    format!("not a .{} file; {advice}", extensions().join(" or ."))
}

pub fn read(file: &LabelledFile, tools: &Toolbox) -> Result<Compiled<Box<dyn Code>>> {
    let language = of(file)?;
    if let Some(missing) = language.missing(tools) {
        bail!("cannot run {}: {missing}", file.label);
    }
    language.read(file.read(files::SOURCE)?.text, file, tools)
}

/// The other files that a solution takes in; none if it cannot be read.
pub fn neighbours(file: &LabelledFile) -> Vec<PathBuf> {
    match (of(file), file.read(files::SOURCE)) {
        (Ok(language), Ok(content)) => language.neighbours(&content.text, &file.path),
        _ => Vec::new(),
    }
}

/// Whether a file has a helper's name and its function. Without that, it is a solution of that name.
pub fn is_helper(file: &LabelledFile, helper: Helper) -> bool {
    let name = helper.function();
    if file.path.file_stem() != Some(name.as_ref()) {
        return false;
    }
    let text = file.read(files::SOURCE).map(|content| content.text).unwrap_or_default();
    let is_solution =
        ["class Solution", "impl Solution"].iter().any(|opening| text.contains(opening));
    let has_function = text.contains(&format!(" {name}("))
        && of(file).is_ok_and(|it| it.checker_signature(&[]).is_some());
    (has_function || helper == Helper::Generator && is_plain_generator(file)) && !is_solution
}

/// Whether a file is a program that prints an input, at a glance: it reads its command line, or
/// nothing at all.
pub fn is_plain_generator(file: &LabelledFile) -> bool {
    const READING: [&str; 9] =
        ["input(", "stdin", "open(0", "cin", "scanf", "getchar", "fread", "System.in", "hoices"];
    let Ok(files::Text { text, .. }) = file.read(files::SOURCE) else { return false };
    let has_any = |words: &[&str]| words.iter().any(|word| text.contains(word));
    has_any(&["argv", "args()", "args["])
        || has_any(&["print", "cout", "puts", "write"]) && !has_any(&READING)
}

/// Whether a file has a `Solution` or a `main` function, at a glance.
pub fn looks_like_a_solution(file: &LabelledFile) -> bool {
    let (Ok(language), Ok(content)) = (of(file), file.read(files::SOURCE)) else { return false };
    let outline = language.starter(&content.text);
    outline.has_main || content.text.contains("Solution")
}

/// `forms` are the language's ways of writing a function and a program.
fn choose_entry(
    outline: &Outline,
    hints: &Hints,
    label: &str,
    forms: &str,
) -> Result<Compiled<Entry>> {
    let nothing = || format!("{label} has nothing to call: no {forms} or class with a constructor");
    Ok(outline.choose(hints, label)?.ok_or_else(|| CompileError(nothing())))
}

fn channel_of(entry: &Entry) -> Channel {
    if entry.is_program() { Channel::Stdout } else { Channel::Records }
}

fn hidden_api(label: &str, name: &str) -> Error {
    let advice = match Setup::NAMES.iter().any(|(known, _)| *known == name) {
        true => format!("give the fixture \"wiring\": {{\"setup\": \"{name}\"}}"),
        false => format!("define `{name}` in the file"),
    };
    Error(format!(
        "{label} calls `{name}`, a hidden API that is not supported in this problem. To judge it \
         here, {advice}."
    ))
}
