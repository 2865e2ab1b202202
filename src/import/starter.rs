//! Finds starter code in a page, in any of the judge's languages.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::text::{has_any, regex};
use crate::language;
use crate::model::nodes::NodeShape;
use crate::model::outline::{Hints, Outline};
use crate::model::signature::Entry;

/// The entry point that the text declares, and the name of its language.
pub fn find(text: &str) -> Option<(Entry, &'static str)> {
    let mut languages = language::ALL.iter();
    languages.find_map(|language| Some((choose(language.starter(text))?, language.name())))
}

/// Whether the text declares the class that the sites call.
pub fn has_solution_class(text: &str) -> bool {
    static CLASS: LazyLock<Regex> = LazyLock::new(|| regex(r"(?m)^\s*(class|impl) +Solution\b"));
    text.contains("Solution") && CLASS.is_match(text)
}

/// Whether a file of code runs by itself, so that its functions and classes are only helpers.
pub fn is_script(code: &str) -> bool {
    static RUNS: LazyLock<Regex> = LazyLock::new(|| {
        regex(concat!(
            r"\b(fn|def|int|void) +main *\(|__name__|\binput\(|\bstdin\b|\bopen\(0",
            r"|^[A-Za-z_][\w.]*\(|^(for|while|with) .*:",
        ))
    });
    static STATEMENT: LazyLock<Regex> =
        LazyLock::new(|| regex(r"^(import \w|from [\w.]+ import |[A-Za-z_][\w, ]*= )"));
    let lines = || code.lines().filter(|line| !line.trim_start().starts_with(['#', '/', '*']));
    let declares_nothing = || !lines().any(|line| has_any(line, &["def ", "fn ", "class "]));
    !has_solution_class(code)
        && (lines().any(|line| RUNS.is_match(line))
            || declares_nothing() && lines().any(|line| STATEMENT.is_match(line)))
}

fn choose(mut outline: Outline) -> Option<Entry> {
    outline.classes.retain(|class| NodeShape::of_class(&class.name).is_none());
    // Beside a `Solution`, any other class only defines a type.
    if outline.classes.iter().any(|class| class.name == "Solution") {
        outline.classes.retain(|class| class.name == "Solution");
    }
    let designed = outline.classes.iter().rfind(|class| class.constructor.is_some());
    let first_method = outline
        .classes
        .iter()
        .find(|class| class.name == "Solution")
        .and_then(|c| c.methods.first());
    let hints = Hints {
        class: designed.map(|class| class.name.as_str()),
        method: first_method.map(|method| method.name.as_str()),
        ..Hints::default()
    };
    outline.choose(&hints, "").ok()?
}
