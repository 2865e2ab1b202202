//! Why a failure on a generated input may not be the solution's fault.

use crate::generate::{self, Generator};
use crate::model::case::Input;

#[derive(Clone, PartialEq)]
pub enum Doubt {
    /// The input may break an unread rule.
    Unread,
    /// Nothing but the stored cases says which inputs are allowed.
    Guessed,
    /// The input breaks this rule of the library's, which the fixture lacks.
    OutsideLibrary(String),
    /// Only the examples bound these names of a program's input.
    Unbounded(Vec<String>),
    /// This example of the page does not fit the layout that the input was made by.
    Misfit(String),
    /// The input lacks what every example has, in these words.
    Irregular(Vec<String>),
    /// The input's answer is unknown, and may be one that the problem promises not to have.
    Promise,
    /// Arithmetic wrapped, and nothing says whether the answer suffered.
    Overflow,
    /// The checker rejects the trusted answer too, so the input may have no right one.
    BothRejected,
    /// This trusted solution, in the same language, breaks a limit on the input too.
    AlsoOverLimit(String),
    /// The site's JIT compiler may be fast enough, and this machine lacks its command.
    NoJit { name: &'static str, command: &'static str },
    /// This other trusted solution has another answer.
    Disputed(String),
}

impl Doubt {
    /// Why the problem may not allow a generated input.
    pub fn about(generator: &Generator, input: &Input) -> Option<Self> {
        generator
            .may_break_unread()
            .then_some(Self::Unread)
            .or_else(|| Self::beside_unread(generator, input))
    }

    /// As [`about`](Self::about), for an input that is known to keep the unread rules.
    pub fn beside_unread(generator: &Generator, input: &Input) -> Option<Self> {
        if let Some(rule) = generate::library_rule_broken_by(generator.problem, input) {
            return Some(Self::OutsideLibrary(rule));
        }
        if generator.is_guessing() {
            return Some(Self::Guessed);
        }
        if let Some(case) = generator.specification.as_ref().and_then(|it| it.misfit.clone()) {
            return Some(Self::Misfit(case));
        }
        if let names @ [_, ..] = generator.guessed_names() {
            return Some(Self::Unbounded(names.to_vec()));
        }
        Some(generator.irregularities(input)).filter(|all| !all.is_empty()).map(Self::Irregular)
    }
}
