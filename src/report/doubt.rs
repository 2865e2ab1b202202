//! Why a verdict is `SUSPECT` or `UNCHECKED`, and what would settle it.

use itertools::Itertools;

use super::explain::Explanation;
use super::terminal;
use crate::explore::doubt::Doubt;
use crate::explore::findings::Counterexample;
use crate::generate::LAYOUT_EXAMPLE;
use crate::judge::Problem;
use crate::language::{self, Helper};
use crate::model::verdict::Verdict;
use crate::store::identity::Likeness;
use crate::store::library::{self, Item};

pub fn how_to_constrain(problem: &Problem) -> String {
    if problem.contract().kind.is_text() && problem.fixture.constraints.is_empty() {
        return format!(
            "lay out the input in {}, as in\n{LAYOUT_EXAMPLE}",
            problem.files.fixture.label
        );
    }
    let command = terminal::command(&["add", problem.name(), "--from", "PAGE"]);
    format!("give {} \"constraints\", by hand or with `{command}`", problem.files.fixture.label)
}

pub fn how_to_trust(problem: &Problem) -> String {
    let name = problem.name();
    let alike = library::like(&problem.fixture.identity(name));
    let alike = alike.filter(|(_, it)| *it > Likeness::Number && problem.fixture.library.is_none());
    let from_library = alike.map(|(Item { name, .. }, _)| {
        format!("if it is the library's {name}, give the fixture \"library\": \"{name}\"; or ")
    });
    let [add, paste] =
        [["collection", "add", "DIR"], ["trust", name, "FILE"]].map(|it| terminal::command(&it));
    format!(
        "{}add a folder of accepted solutions with `{add}`, or one solution with `{paste}`, \
         or write a plain one as {}",
        from_library.unwrap_or_default(),
        language::in_any(&format!("problems/{name}/brute"))
    )
}

pub fn helper_file(problem: &Problem, helper: Helper) -> String {
    language::helper_file(&format!("problems/{}", problem.name()), helper)
}

/// Says why the verdict is `SUSPECT`, and what would settle it.
pub fn add_doubt(rows: &mut Explanation, problem: &Problem, found: &Counterexample) {
    let (Some(doubt), verdict) = (&found.doubt, found.judgement.verdict) else { return };
    let valid = helper_file(problem, Helper::Validator);
    let trust = how_to_trust(problem);
    let verdict =
        if verdict == Verdict::Suspect { "an overflow".to_owned() } else { verdict.to_string() };
    let is_so_if = |condition: &str| format!("this is {verdict} if {condition}");
    let listed = |lines: &[String], most| lines.iter().unique().take(most).join("\n- ");
    let (why, cure) = match doubt {
        Doubt::Unread => (
            is_so_if("the input keeps these rules, which the judge cannot check:\n- ")
                + &listed(&problem.fixture.unread, usize::MAX),
            format!("write {valid}, which says whether an input keeps them"),
        ),
        Doubt::Guessed => (
            is_so_if("the problem allows the input, which was guessed from the stored cases"),
            how_to_constrain(problem),
        ),
        Doubt::OutsideLibrary(rule) => (
            is_so_if("the problem allows the input, but the library's own rules do not"),
            format!("add \"{rule}\" to \"constraints\" in {}", problem.files.fixture.label),
        ),
        Doubt::Unbounded(names) => (
            is_so_if(&format!(
                "the problem allows this {}, which no rule bounds",
                names.join(", ")
            )),
            format!("add the page's bounds to \"constraints\" in {}", problem.files.fixture.label),
        ),
        Doubt::Misfit(case) => (
            is_so_if(&format!("the input is laid out rightly, but case {case} has another layout")),
            format!("mend the rule `input is ...` in {}", problem.files.fixture.label),
        ),
        Doubt::Irregular(lacking) => (
            is_so_if(
                "the problem allows the input, but it is unlike the examples, in all of which\n- ",
            ) + &listed(lacking, 4),
            format!(
                "if the page promises that, say so in \"constraints\" or {valid}; \
                 if not, the input is fair, and --save keeps it"
            ),
        ),
        Doubt::BothRejected => (
            "the checker rejects the trusted solution's answer too".to_owned(),
            format!(
                "mend both solutions, or the checker; if the input has no right answer, \
                 rule it out in \"constraints\" or {valid}"
            ),
        ),
        Doubt::Disputed(other) => (
            format!("{other} disagrees with the trusted answer, so one of those two is wrong"),
            "mend it, or name the right one with --against".to_owned(),
        ),
        Doubt::AlsoOverLimit(other) => (
            format!("{other} is over a limit here too, so the site may have no test so hard"),
            "try it on the site, or allow more with --time-limit or --memory-limit".to_owned(),
        ),
        Doubt::NoJit { name, command } => (
            format!("this is TLE unless you submit it for {name}, which may be fast enough"),
            format!("install {command}; or, to do without it, remove \"jit\" from the fixture"),
        ),
        Doubt::Promise => {
            (is_so_if("the input's answer is within what the constraints promise"), trust)
        }
        Doubt::Overflow => (
            "the answer is likely to be wrong, but nothing checked it".to_owned(),
            format!(
                "use a wider type, or wrapping_add and the like if it is meant to wrap; or {trust}"
            ),
        ),
    };
    rows.add("doubt", &why);
    rows.add("to settle", &cure);
}
