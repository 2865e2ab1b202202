//! Grades an answer against the one that a trusted solution gives to the same input.

use std::sync::Arc;
use std::time::Duration;

use super::checker;
use super::{Grader, Trial};
use crate::base::error::Result;
use crate::judge::{Attempt, Failure, Flaw, Judgement, OnRecord};
use crate::language::Detail;
use crate::model::value::Value;
use crate::model::verdict::Verdict;

/// A trusted solution's answer to one input.
pub struct Reference {
    pub answer: Value,
    /// The inputs, as they were fitted to the trusted solution.
    inputs: Vec<Value>,
    /// What it read, which a solution of the same signature reads too.
    request: Arc<str>,
    signature: Arc<str>,
    overflow: Option<String>,
    cpu: Duration,
}

impl Reference {
    /// The trusted solution runs first, since an input that it fails is not worth the other's time.
    pub fn ask(trusted: Trial, inputs: Vec<Value>) -> Result<Result<Self, Failure>> {
        let request = trusted.solution.request(&inputs).into();
        let attempt = attempt_by(trusted, &inputs, &request)?;
        Ok(match attempt.crashed_thread {
            Some(message) => Err(Failure { verdict: Verdict::Re, message, fault: None, calls: 0 }),
            None => attempt.answer.map(|answer| Self {
                answer,
                inputs,
                request,
                signature: trusted.solution.signature.clone(),
                overflow: attempt.overflow.map(|it| it.note),
                cpu: attempt.usage.cpu,
            }),
        })
    }
}

fn attempt_by(trial: Trial, inputs: &[Value], request: &Arc<str>) -> Result<Attempt> {
    let Trial { problem, solution, detail } = trial;
    let kept = (detail == Detail::Timed).then(|| request.clone());
    Ok(problem.attempt_of(solution, inputs, kept, solution.run(request, detail)?))
}

impl Grader for Reference {
    fn attempt(&self, trial: Trial, inputs: &[Value]) -> Result<Attempt> {
        match trial.solution.signature == self.signature {
            true => attempt_by(trial, inputs, &self.request),
            false => trial.problem.attempt(trial.solution, inputs, trial.detail),
        }
    }

    fn grade(&self, trial: Trial, judgement: &mut Judgement) -> Result<()> {
        let problem = trial.problem;
        let fitted = problem.contract().kind.fit_expected(&judgement.inputs, &self.answer);
        let on_record = OnRecord::expecting(fitted.unwrap_or_else(|_| self.answer.clone()));
        problem.grader(on_record).grade(trial, judgement)?;
        judgement.trusted_cpu = self.cpu;
        // Before the solution is blamed, the answer that it was held against is made sure of.
        if judgement.verdict.is_failure() {
            judgement.flaw = match problem.files.checker {
                Some(_) => {
                    checker::objection(problem, &self.inputs, &self.answer)?.map(Flaw::Rejected)
                }
                None => self.overflow.clone().map(Flaw::Overflowed),
            };
        }
        Ok(())
    }
}
