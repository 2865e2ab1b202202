//! The solution that gives or checks the answers of new cases.

use crate::base::error::{Error, Result};
use crate::cli::shared;
use crate::generate::{Generator, Purpose};
use crate::judge::{Dispute, Problem, Solution};
use crate::language::Detail;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::report::terminal;
use crate::store::fixture::Case;
use crate::store::library;
use crate::store::project::Source;

pub struct Answerer<'a> {
    problem: &'a Problem,
    solution: Solution,
    /// The library's solution, or a collection's, is right only on the inputs that its problem allows.
    rules: Option<Generator<'a>>,
}

impl<'a> Answerer<'a> {
    /// The one that `submit` would trust, if any.
    pub fn trusted(problem: &'a Problem) -> Result<Option<Self>> {
        let mut distrusted = Vec::new();
        // A solution that the cases do not fit must not keep the user from adding one.
        let trusted = problem.first_trusted(problem.files.current(), &mut distrusted);
        let trusted = trusted.inspect_err(|error| terminal::remark(error)).unwrap_or(None);
        distrusted.iter().for_each(terminal::remark);
        let Some(trusted) = trusted else { return Ok(None) };
        let source = &trusted.solution.source;
        let is_bound = source.stem == library::STEM
            || source.is_collected() && !problem.fixture.constraints.is_empty();
        let rules = is_bound.then(|| Generator::of(problem, Purpose::Submit)).transpose()?;
        Ok(Some(Self { problem, solution: trusted.solution, rules }))
    }

    /// None once its compile errors have been shown.
    pub fn unchecked(problem: &'a Problem, source: &Source) -> Result<Option<Self>> {
        Ok(shared::build(problem, source)?.map(|solution| Self { problem, solution, rules: None }))
    }

    pub fn label(&self) -> &str {
        self.solution.source.label()
    }

    /// None once the reason has been shown.
    pub fn answer(&self, case: &Case) -> Result<Option<Value>> {
        let misfit = |why| Error(format!("the input does not fit {}: {why}", self.label()));
        let inputs = self.problem.bind(&self.solution, &case.input).map_err(misfit)?;
        if !self.allows(case)? {
            let name = &case.name;
            terminal::remark(format!("the problem's rules do not allow the input of {name}"));
            return Ok(None);
        }
        shared::answer(self.problem, &self.solution, &inputs)
    }

    /// What it has against a case's answer, if it can answer the case at all.
    pub fn objection(&self, case: &Case) -> Option<String> {
        let judged = self.problem.assess_case(&self.solution, case, Detail::Verdict).ok();
        let judgement = judged.filter(|judgement| judgement.verdict == Verdict::Wa)?;
        let (label, dispute) = (self.label(), Dispute { case: case.clone(), judgement });
        let objection = format!("{label} disagrees: {dispute}; check that case");
        self.allows(case).ok()?.then_some(objection)
    }

    fn allows(&self, case: &Case) -> Result<bool> {
        self.rules.as_ref().map_or(Ok(true), |rules| rules.allows(&case.input))
    }
}
