//! What the hidden tests showed, as labelled rows.

use super::doubt::{add_doubt, helper_file, how_to_constrain, how_to_trust};
use super::explain::{Explanation, limit_flags, show_input};
use super::terminal;
use super::{bars, checker};
use crate::base::names::counted;
use crate::base::text::{self, grouped};
use crate::explore::findings::{Agreement, Counterexample, Findings};
use crate::explore::growth::{Growth, Rate};
use crate::explore::outcome::{Hidden, Reservation, Saving};
use crate::explore::shrink::Stopped;
use crate::explore::submit::DEFAULT_SEED;
use crate::generate::{MOST_ITEMS, MOST_ROWS};
use crate::judge::Problem;
use crate::language::Helper;
use crate::model::value::Value;
use crate::store::project::Source;

/// How many of the cases before a failing one are shown.
const EARLIER_SHOWN: usize = 4;

const BY_CHANCE: &str = "it may depend on chance or timing";

/// A label, and its text.
type Note = (&'static str, String);
type Flag = (&'static str, Option<String>);

pub fn rows(problem: &Problem, source: &Source, hidden: &Hidden) -> Explanation {
    let findings = &hidden.findings;
    let mut rows = match (&findings.failure, &findings.other_answer) {
        (Some(found), _) => failure(problem, hidden, found),
        (_, Some(other)) if hidden.reservation == Some(Reservation::OtherAnswer) => {
            Explanation::of(problem, other, "trusted")
        }
        _ => Explanation::default(),
    };
    let mut notes = on_the_verdict(problem, source, hidden);
    notes.extend(findings.growth.map(|growth| ("growth", describe(growth))));
    let race = findings.race.zip(hidden.trusted.as_ref()).filter(|_| hidden.reservation.is_none());
    notes.extend(race.map(|(race, trusted)| ("speed", bars::race(race, source, trusted))));
    notes.extend(caveats(problem, hidden));
    notes.iter().for_each(|(label, text)| rows.add(label, text));
    let command = rerun_command(problem, source, hidden);
    let can_save = !problem.workspace.is_detached();
    hidden
        .saving
        .iter()
        .filter(|_| can_save)
        .for_each(|saving| add_saving(&mut rows, problem, saving, &command));
    match (&hidden.written, &hidden.saving) {
        (Some(Ok(label)), _) => rows.add("written", label),
        (Some(Err(error)), _) => rows.add("unwritten", &error.0),
        (None, Some(Saving::TooLarge { .. })) => {
            rows.add("rerun", &format!("{command}\nadd `--write-input FILE` to keep the input"));
        }
        (None, _) => {}
    }
    if hidden.reservation.is_some() || findings.failure.is_some() {
        rows.add_way_to_practise(problem);
    }
    rows
}

/// What was tested and what was not, apart from any failure.
pub fn notes(problem: &Problem, source: &Source, hidden: &Hidden) -> Vec<Note> {
    [on_the_verdict(problem, source, hidden), caveats(problem, hidden)].concat()
}

/// Where no test failed, this says what checked the answers, or the shortest way to have them checked.
fn on_the_verdict(problem: &Problem, source: &Source, hidden: &Hidden) -> Vec<Note> {
    let (findings, label) = (&hidden.findings, hidden.trusted.as_ref().map_or("", Source::label));
    let mut notes = match hidden.reservation {
        Some(Reservation::NoInputs) => {
            let why = "the stored cases pass, but there is nothing to make hidden tests from";
            let cures = [how_to_constrain(problem), helper_file(problem, Helper::Generator)];
            vec![("reason", why.into()), ("to fix", cures.join(", or write "))]
        }
        Some(Reservation::NothingChecked) => {
            let are_all_stored = findings.stored == findings.ran;
            let were_all_dropped = are_all_stored && findings.dropped > 0;
            let why = match hidden.trusted {
                _ if were_all_dropped => &format!("{label} failed on every new input"),
                _ if are_all_stored => "every hidden test was also a stored case",
                Some(_) => &format!("{label} gave no answer to a new input in time"),
                None => "nothing checked the answers to the hidden tests",
            };
            let tested = "the answers to the stored cases; on the hidden tests, only time, memory and crashes";
            let cure = match problem.has_many_answers() {
                _ if were_all_dropped => format!("mend {label}"),
                _ if are_all_stored => how_to_constrain(problem),
                true => checker::advice_for(problem, source),
                false => how_to_trust(problem),
            };
            let why = format!("no test failed, but {why}");
            return vec![("reason", why), ("tested", tested.into()), ("to fix", cure)];
        }
        Some(Reservation::Disputed(at)) => {
            let (dispute, fixture) = (&hidden.disputes[at], &problem.files.fixture.label);
            let why =
                format!("it passes case {}, but {label} does not: {dispute}", dispute.case.name);
            let cure = format!("check that case in {fixture}; if it is wrong, so is this solution");
            vec![("reason", why), ("to settle", cure)]
        }
        Some(Reservation::OtherAnswer) | None => Vec::new(),
    };
    if findings.ran > 0 && findings.failure.is_none() {
        notes.push(("answers", answers(problem, source, hidden)));
    }
    notes
}

/// How many answers were checked, and by what.
fn answers(problem: &Problem, source: &Source, hidden: &Hidden) -> String {
    let Findings { ran, checked, stored, .. } = hidden.findings;
    let share = if checked == ran { format!("all {ran}") } else { format!("{checked} of {ran}") };
    match (problem.files.grader(), &hidden.trusted) {
        (Some(checker), _) => format!("{share} checked by {}", checker.label),
        _ if stored == ran && checked < ran => {
            "every input is also a stored case, and was checked there".to_owned()
        }
        (None, _) if problem.has_many_answers() && checked < ran => format!(
            "{} of {ran} were not checked. The problem has many right answers; to check them, {}",
            ran - checked,
            checker::advice_for(problem, source)
        ),
        (None, Some(trusted)) if checked == ran => {
            format!("{share} checked against {}", trusted.label())
        }
        (None, Some(trusted)) => {
            format!("{share} checked against {}, which is too slow for the rest", trusted.label())
        }
        (None, None) if checked > 0 => format!("{share} follow from the input, and were checked"),
        (None, None) => format!("were not checked; to check them, {}", how_to_trust(problem)),
    }
}

/// Says where the tests fall short of what the problem allows, and whom the judge did not trust.
fn caveats(problem: &Problem, hidden: &Hidden) -> Vec<Note> {
    let (Hidden { gaps, findings, .. }, mut notes) = (hidden, Vec::new());
    let mut add = |label, text| notes.push((label, text));
    if let Some((case, rule)) = &gaps.breach {
        let cure = "mend that, or mark the case \"extra\": true";
        add("note", format!("case {case} breaks the constraint `{rule}`; {cure}"));
    }
    if findings.failure.is_none() {
        findings.overflow.iter().for_each(|overflow| add("note", overflow.clone()));
        if let Some(name) = gaps.needed_jit {
            add("note", format!("it is in time only under {name}, so submit it for that"));
        }
        if let Some(first) = &findings.first_dropped {
            let inputs = counted(findings.dropped, "input");
            add("dropped", format!("{inputs} on which the trusted solution failed ({first})"));
        }
        if gaps.are_guessed {
            let gap = "were no larger than the stored cases; to test at full size";
            add("inputs", format!("{gap}, {}", how_to_constrain(problem)));
        }
        if let Some(names) = Some(gaps.assumed.join(", ")).filter(|names| !names.is_empty()) {
            add("inputs", format!("no constraint bounds {names} in full, so the stored cases did"));
        }
        if gaps.stay_small {
            let cure = "have the generator stop at the problem's limit, as in `min(size, 200000)`";
            add(
                "inputs",
                format!("were all small, so speed was not tested; for large ones, {cure}"),
            );
        }
        if gaps.are_capped {
            let most = format!("{} items or {} rows", grouped(MOST_ITEMS), grouped(MOST_ROWS));
            add("inputs", format!("were capped at {most}; the constraints allow more"));
        }
    }
    hidden
        .second
        .iter()
        .filter(|(_, it)| it.compared + findings.disputed > 0)
        .for_each(|second| add("second", second_opinion(second, findings)));
    hidden.distrusted.iter().for_each(|why| add("note", why.clone()));
    let label = hidden.trusted.as_ref().map_or("", Source::label);
    for (at, dispute) in hidden.disputes.iter().enumerate() {
        if hidden.reservation != Some(Reservation::Disputed(at)) {
            add("note", format!("{label} is trusted, although {dispute}; check that case"));
        }
    }
    notes
}

fn second_opinion((source, agreement): &(Source, Agreement), findings: &Findings) -> String {
    let (label, compared) = (source.label(), counted(agreement.compared, "input"));
    let said = match agreement.differing {
        0 => format!("{label} agrees with it on the {compared} compared"),
        differing => format!("{label} disagrees with it on {differing} of {compared} compared"),
    };
    match findings.disputed {
        0 => said,
        disputed => format!(
            "{said}; {} on which the two disagree blamed nobody",
            counted(disputed, "hidden test")
        ),
    }
}

pub fn failure(problem: &Problem, hidden: &Hidden, found: &Counterexample) -> Explanation {
    let mut rows = counterexample(problem, found, hidden.trusted.as_ref());
    add_doubt(&mut rows, problem, found);
    rows
}

pub fn counterexample(
    problem: &Problem,
    found: &Counterexample,
    trusted: Option<&Source>,
) -> Explanation {
    let mut rows = Explanation::of(problem, &found.judgement, "expected");
    if found.is_flaky {
        rows.add("note", &format!("it did not fail this way when run again; {BY_CHANCE}"));
    }
    found.earlier.iter().for_each(|earlier| add_earlier(&mut rows, problem, earlier));
    if let Some((shape, size)) = found.shape {
        let amount = if shape.is_packed { "the number of tests is" } else { "at size" };
        rows.add("shape", &format!("{shape}, {amount} {}", grouped(size)));
    }
    // On a small screen these must come before a long input.
    let mut timing = Explanation::default();
    timing.add_lines("growth", found.growth.map(describe));
    if found.plot.len() > 1 || found.plot.iter().any(|point| point.trusted.is_some()) {
        timing.add("time", &bars::plot(&found.plot));
    }
    rows.put_below_headline(timing);
    if let Some(stopped) = found.stopped {
        let how = if stopped == Stopped::Interrupt { "was interrupted" } else { "ran out of time" };
        rows.add("note", &format!("shrinking {how}; this is the best so far"));
    }
    let has_answered = found.judgement.expected.is_some() && found.earlier.is_none();
    trusted.filter(|_| has_answered).inspect(|trusted| rows.add("trusted", trusted.label()));
    rows
}

/// Shows the cases that must run before a failing one.
fn add_earlier(rows: &mut Explanation, problem: &Problem, earlier: &[Vec<Value>]) {
    if earlier.is_empty() {
        return rows.add("note", &format!("it passed this input before; {BY_CHANCE}"));
    }
    for inputs in earlier.iter().take(EARLIER_SHOWN) {
        rows.add("earlier", &show_input(&problem.contract().kind.to_input(inputs)));
    }
    if earlier.len() > EARLIER_SHOWN {
        rows.add("earlier", &format!("and {} more", earlier.len() - EARLIER_SHOWN));
    }
    rows.add(
        "cause",
        "the input passes alone, but LeetCode runs all cases in one process, where a static, \
         a global, a class attribute or a default argument keeps its state; reset it in each call",
    );
}

/// `rerun` is the command that finds the same input again.
pub fn add_saving(rows: &mut Explanation, problem: &Problem, saving: &Saving, rerun: &str) {
    match saving {
        Saving::NotAsked => rows.add("to save", &format!("{rerun} --save")),
        Saving::Saved(name) => {
            rows.add("saved", &format!("as case {name} in {}", problem.files.fixture.label))
        }
        Saving::Failed(why) => rows.add("not saved", &why.0),
        Saving::NeedsEarlierCases => {
            rows.add("not saved", "the input passes alone, so one case could not show the failure")
        }
        Saving::TooLarge { was_asked: false, .. } => {}
        Saving::TooLarge { bytes, .. } => {
            let size = text::memory(*bytes as u64 / 1024);
            rows.add("not saved", &format!("at {size} it is too large for the fixture"));
        }
    }
}

fn describe(Growth { rate, largest_timed: (size, time), largest_allowed }: Growth) -> String {
    let rate = match rate {
        Rate::NearLinear => "n log n or less",
        Rate::Quadratic => "about n^2",
        Rate::Cubic => "about n^3",
        Rate::Exponential => "exponential",
    };
    let allowed = Some(largest_allowed).filter(|&allowed| allowed > size);
    let allowed = allowed.map(|allowed| format!("; the constraints allow {}", grouped(allowed)));
    format!("{rate}: {} at {}{}", text::duration(time), grouped(size), allowed.unwrap_or_default())
}

/// The command that runs the same tests again.
pub fn rerun_command(problem: &Problem, source: &Source, hidden: &Hidden) -> String {
    let flags = [
        ("--against", hidden.against.as_ref().map(|source| source.stem.clone())),
        ("--seed", (hidden.seed != DEFAULT_SEED).then(|| hidden.seed.to_string())),
    ];
    rerun(problem, "submit", source, &flags)
}

/// A command on this solution, with those options that have a value and with any changed limits.
pub fn rerun(problem: &Problem, command: &str, source: &Source, options: &[Flag]) -> String {
    if problem.workspace.is_detached() {
        return terminal::command_with(
            &[command, source.label()],
            &[options, &limit_flags(problem)].concat(),
        );
    }
    let solution = [(source.flag(), Some(source.stem.clone()))];
    let options = [&solution, options, &limit_flags(problem)].concat();
    terminal::command_with(&[command, problem.name()], &options)
}
