//! One input of the user's, with their answer beside the trusted one.

use itertools::Itertools;

use super::outcome::{Authority, JudgedCase, Outcome};
use crate::base::error::{Context, Result};
use crate::generate::{self, Generator, Purpose};
use crate::judge::{OnRecord, Problem, Solution, Trusted};
use crate::language::{Detail, Profile};
use crate::model::case::Input;
use crate::model::verdict::Verdict;
use crate::store::fixture::Case;
use crate::store::project::Source;

/// The input becomes the last of the problem's cases, though not in its file.
pub fn judge(problem: &mut Problem, source: &Source, input: Input) -> Result<Outcome> {
    let solution = &match problem.build(source, Profile::Checked)? {
        Ok(solution) => solution,
        Err(errors) => return Ok(Outcome { compile_error: Some(errors), ..Outcome::of(source) }),
    };
    let mut case = Case::new(input, None);
    let inputs = problem.bind(solution, &case.input).context(source.label())?;
    let authority = answer(problem, solution, &mut case)?;
    let fit = |answer: &_| problem.contract().kind.fit_expected(&inputs, answer).ok();
    let expected = case.expected.clone().map(|answer| fit(&answer).unwrap_or(answer));
    let on_record = OnRecord { expected, snapshot: None };
    let mut judgement = problem.assess(solution, inputs, on_record, Detail::Explained)?;
    judgement.awaits_snapshot = false;
    // No solution need cope with an input that the site would never give it.
    if matches!(authority, Authority::Forbidden(_)) && judgement.verdict.is_failure() {
        judgement.verdict = Verdict::Suspect;
    }
    let cases = vec![JudgedCase::new(problem.fixture.cases.len(), judgement)];
    problem.fixture.cases.push(case);
    Ok(Outcome { cases, authority: Some(authority.into()), ..Outcome::of(source) })
}

/// Gives the case its right answer, if anything vouches for one.
fn answer(problem: &Problem, solution: &Solution, case: &mut Case) -> Result<Authority> {
    let bound = |case: &Case| match &case.input {
        // What is typed has no line end.
        Input::Text(text) => {
            Some(vec![text.lines().map(str::trim_end).join("\n").trim_end().into()])
        }
        input => problem.bind(solution, input).ok(),
    };
    let own = bound(case);
    let is_same = |stored: &&Case| stored.expected.is_some() && bound(stored) == own;
    if let Some(stored) = problem.fixture.cases.iter().find(is_same) {
        case.expected.clone_from(&stored.expected);
        return Ok(Authority::Case(stored.name.clone()));
    }
    let broken = generate::constraint_broken_by(problem, case).map(str::to_owned);
    if let Some(rule) = broken.or_else(|| generate::library_rule_broken_by(problem, &case.input)) {
        return Ok(Authority::Forbidden(Some(rule)));
    }
    if problem.files.validator.is_some()
        && !Generator::of(problem, Purpose::Submit)?.allows(&case.input)?
    {
        return Ok(Authority::Forbidden(None));
    }
    let Some(Trusted { solution: trusted, second, .. }) =
        problem.first_trusted(&solution.source, &mut Vec::new())?
    else {
        return Ok(Authority::Nobody);
    };
    let inputs = problem.bind(&trusted, &case.input).context(trusted.source.label())?;
    let answer = match problem.attempt(&trusted, &inputs, Detail::Verdict)?.answer {
        Ok(answer) => answer,
        Err(failure) => return Ok(Authority::Failed(trusted.source, failure.verdict)),
    };
    if let Some(second) = second
        && let Ok(inputs) = problem.bind(&second, &case.input)
        && let on_record = OnRecord::expecting(answer.clone())
        && problem.assess(&second, inputs, on_record, Detail::Verdict)?.verdict == Verdict::Wa
    {
        return Ok(Authority::Disputed([trusted.source, second.source]));
    }
    case.expected = Some(answer);
    Ok(Authority::Trusted(trusted.source))
}
