//! The test that stands for `judge submit`.

use libtest_mimic::{Completion, Failed};

use super::{Entrant, failure, is_recording};
use crate::base::text::escape;
use crate::explore::submit::{DEFAULT_SEED, Submission};
use crate::judge::Problem;
use crate::model::verdict::Verdict;
use crate::report::hidden;
use crate::store::project::Source;

/// None if the solution has no such test. A case keeps its name, even if that is `hidden`.
pub fn test_name(problem: &Problem, source: &Source) -> Option<String> {
    let is_submitted = source.is_main || source.is_attempt();
    let has_test = is_submitted && !problem.fixture.constraints.is_empty()
        || problem.declared_verdict(source).is_some();
    let mut names =
        std::iter::successors(Some("hidden".to_owned()), |name| Some(format!("{name}_tests")));
    names
        .find(|name| problem.fixture.cases.iter().all(|case| case.name != *name))
        .filter(|_| has_test)
}

pub fn test(entrant: &Entrant) -> Result<Completion, Failed> {
    if is_recording() {
        return Ok(Completion::ignored_with("snapshots are being written"));
    }
    let (problem, source) = (&*entrant.problem, entrant.source());
    let solution = match entrant.solution() {
        Ok(solution) => solution,
        Err(ending) => return ending,
    };
    let submission = Submission {
        problem,
        solution,
        against: None,
        seed: DEFAULT_SEED,
        times_a_pass: false,
        on_step: &drop,
    };
    let result = hidden::result(&submission, &submission.run().map_err(failure)?);
    let (label, rerun) = (escape(source.label()), escape(&hidden::rerun_command(&submission)));
    let declared = problem.declared_verdict(source);
    let explanation = result.failure().map(|(_, explanation)| explanation);
    match result.verdict() {
        verdict if verdict == declared.unwrap_or(Verdict::Ac) => Ok(Completion::Completed),
        Verdict::Suspect => {
            let reason = explanation.map_or("", |explanation| explanation.headline());
            Ok(Completion::ignored_with(format!("SUSPECT: {reason}; see `{rerun}`")))
        }
        verdict => {
            let wanted = declared
                .map(|wanted| format!(", but the fixture declares {wanted}"))
                .unwrap_or_default();
            let rows =
                explanation.map(|explanation| explanation.plain() + "\n").unwrap_or_default();
            Err(format!("{verdict} {label}{wanted}\n{rows}submit    {rerun}").into())
        }
    }
}
