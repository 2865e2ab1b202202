//! A submission: the stored cases, and then the hidden tests.

use itertools::Itertools;

use super::hidden::{Hidden, Memo, Overflows, Tester};
use super::probe::is_failure;
use crate::base::error::{Result, bail};
use crate::base::parallel;
use crate::generate::{Generator, Purpose};
use crate::judge::{Judgement, Prepared, Problem, Solution};
use crate::language::{Detail, Profile};
use crate::model::verdict::Verdict;
use crate::store::fixture::Case;
use crate::store::library;
use crate::store::project::Source;

pub const DEFAULT_SEED: u64 = 1;
const BRUTE: &str = "brute";

pub struct Submission<'a> {
    pub problem: &'a Problem,
    pub solution: &'a Solution,
    /// The solution that the user says to trust.
    pub against: Option<&'a Source>,
    pub seed: u64,
    /// Whether to measure the growth of a solution that passes, too.
    pub times_a_pass: bool,
    pub on_step: &'a (dyn Fn(String) + Sync),
}

pub struct Submitted<'a> {
    pub stored: Vec<(&'a Case, Judgement)>,
    pub trusted: Option<Source>,
    /// Why each solution that would have been trusted was not.
    pub distrusted: Vec<String>,
    /// None if a stored case failed, or there is nothing to make inputs from.
    pub hidden: Option<(Generator<'a>, Hidden)>,
}

impl<'a> Submission<'a> {
    pub fn run(&self) -> Result<Submitted<'a>> {
        let Self { problem, solution, seed, times_a_pass, on_step, .. } = *self;
        on_step("the stored cases".to_owned());
        let stored = self.stored(solution, solution.source.is_main)?;
        let mut submitted =
            Submitted { stored, trusted: None, distrusted: Vec::new(), hidden: None };
        let judgements = submitted.stored.iter().map(|(_, judgement)| judgement);
        if judgements.clone().any(|judgement| is_failure(judgement.verdict))
            || !Generator::is_possible(problem)
        {
            return Ok(submitted);
        }
        let passed = judgements.filter(|judgement| judgement.verdict == Verdict::Ac).collect_vec();
        let mut overflows = Overflows::default();
        submitted.stored.iter().for_each(|(_, judgement)| overflows.learn(judgement));
        let (generator, trusted) = rayon::join(
            || Generator::of(problem, Purpose::Submit),
            || self.trusted(&mut submitted.distrusted),
        );
        let (generator, trusted) = (generator?, trusted?);
        let hidden = Tester {
            problem,
            solution,
            trusted: trusted.as_ref(),
            generator: &generator,
            seed,
            times_a_pass,
            passed,
            overflows,
            memo: Memo::recall(problem, solution, trusted.as_ref(), seed),
            on_step,
        }
        .run()?;
        Ok(Submitted {
            trusted: trusted.map(|trusted| trusted.source),
            hidden: Some((generator, hidden)),
            ..submitted
        })
    }

    fn stored(&self, solution: &Solution, with_extra: bool) -> Result<Vec<(&'a Case, Judgement)>> {
        let problem = self.problem;
        let cases =
            problem.fixture.cases.iter().filter(|case| with_extra || !case.extra).collect_vec();
        parallel::map(&cases, |&case| Ok((case, self.assess(solution, case)?)))
            .into_iter()
            .collect()
    }

    /// Only a failure is worth the builds that explain one.
    fn assess(&self, solution: &Solution, case: &Case) -> Result<Judgement> {
        let timed = self.problem.assess_case(solution, case, Detail::Timed)?;
        if !matches!(timed.verdict, Verdict::Wa | Verdict::Re) {
            return Ok(timed);
        }
        let explained = self.problem.assess_case(solution, case, Detail::Explained)?;
        Ok(if explained.verdict == timed.verdict { explained } else { timed })
    }

    /// The first candidate that builds, and that no stored case shows to be wrong.
    fn trusted(&self, distrusted: &mut Vec<String>) -> Result<Option<Solution>> {
        let problem = self.problem;
        let is_another = |source: &&Source| source.file.path != self.solution.source.file.path;
        let from_library = problem.library_solution();
        let candidates = match self.against {
            Some(against) if !is_another(&against) => bail!(
                "{} cannot be held against itself; name another solution with --against",
                against.label()
            ),
            Some(against) => vec![against],
            None => {
                let is_sound = |source: &&Source| {
                    matches!(
                        problem.declared_verdict(source),
                        None | Some(Verdict::Tle | Verdict::Mle)
                    )
                };
                let usual = problem
                    .files
                    .solutions
                    .iter()
                    .filter(|source| source.is_main || source.stem == BRUTE);
                from_library.iter().chain(usual).filter(is_another).filter(is_sound).collect()
            }
        };
        for source in candidates {
            let label = source.label();
            (self.on_step)(format!("building {label}"));
            let prepared = match self.against {
                Some(_) => Prepared::Ready(problem.require(source)?),
                // The user's own cases may not fit the library's types.
                None if source.stem == library::STEM => problem
                    .prepare(source, Profile::Checked)
                    .unwrap_or_else(|error| Prepared::Skipped(error.0)),
                None => problem.prepare(source, Profile::Checked)?,
            };
            let why = match prepared {
                Prepared::Rejected(_) => "it does not compile".to_owned(),
                Prepared::Skipped(why) => why,
                Prepared::Ready(solution) => {
                    // A plain solution need not be quick, even on the stored cases.
                    let stored = self.stored(&solution.hurried(500), false)?;
                    let mut wrong = stored
                        .iter()
                        .filter(|(_, judged)| matches!(judged.verdict, Verdict::Wa | Verdict::Re));
                    let Some((case, judged)) = wrong.next() else { return Ok(Some(solution)) };
                    format!("it gets {} on case {}", judged.verdict, case.name)
                }
            };
            if self.against.is_some() {
                bail!("{label} cannot be trusted: {why}; mend it, or name another with --against");
            }
            distrusted.push(format!("{label} is not trusted: {why}"));
        }
        Ok(None)
    }
}
