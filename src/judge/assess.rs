//! From an attempt, and everything on record for its case, to a verdict.

use super::compare::{Difference, Rules};
use super::kind::Answers;
use super::{Attempt, Failure, OnRecord, Problem, Solution};
use crate::base::error::{Context, Result};
use crate::base::text;
use crate::language::Detail;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::run::Fault;
use crate::store::fixture::{Case, Order};

pub struct Judgement {
    pub verdict: Verdict,
    pub inputs: Vec<Value>,
    pub attempt: Attempt,
    /// The recorded answer that it was held against.
    pub expected: Option<Value>,
    /// Why it is not accepted.
    pub difference: Option<Difference>,
    /// Whether recording this answer as the snapshot would make the case pass.
    pub awaits_snapshot: bool,
    /// A `compare` under which it would be right. Pages often do not say that any order will do.
    pub looser_order: Option<Order>,
}

impl Judgement {
    /// The answer, unless something on record rejects it.
    pub fn recordable_answer(&self) -> Option<&Value> {
        let is_eligible = self.verdict == Verdict::Ac || self.awaits_snapshot;
        self.attempt.answer.as_ref().ok().filter(|_| is_eligible)
    }

    pub fn reject(&mut self, verdict: Verdict, why: impl Into<Difference>) {
        self.verdict = verdict;
        self.difference = Some(why.into());
    }
}

impl Problem {
    pub fn judge(&self, solution: &Solution, case: &Case) -> Result<Judgement> {
        let judgement = self.assess_case(solution, case, Detail::Explained)?;
        if solution.source.is_main {
            self.withdraw_stale_proposal(case, &judgement)?;
        }
        Ok(judgement)
    }

    /// As [`judge`](Self::judge), but it leaves pending snapshots alone.
    pub fn assess_case(
        &self,
        solution: &Solution,
        case: &Case,
        detail: Detail,
    ) -> Result<Judgement> {
        let inputs = self.bind(solution, &case.input).context(&case.name)?;
        let on_record = self.on_record(case, &inputs)?;
        self.assess(solution, inputs, on_record, detail)
    }

    /// Runs the solution and gives the verdict.
    pub fn assess(
        &self,
        solution: &Solution,
        inputs: Vec<Value>,
        on_record: OnRecord,
        detail: Detail,
    ) -> Result<Judgement> {
        let mut judgement = Judgement {
            verdict: Verdict::Ac,
            attempt: self.attempt(solution, &inputs, detail)?,
            inputs,
            expected: on_record.expected.clone().or(on_record.snapshot.clone()),
            difference: None,
            awaits_snapshot: false,
            looser_order: None,
        };
        match (judgement.attempt.answer.clone(), &self.files.checker) {
            (Err(failure), _) => match flood(&failure, &judgement) {
                Some(message) => judgement.reject(Verdict::Ole, message),
                None => judgement.reject(failure.verdict, failure.message),
            },
            (Ok(answer), Some(checker)) => {
                if let Some(reason) = self.check(checker, &judgement.inputs, &answer)? {
                    judgement.reject(Verdict::Wa, format!("the checker says: {reason}"));
                }
            }
            (Ok(_), None) if on_record.is_empty() => {
                judgement.awaits_snapshot = true;
                judgement
                    .reject(Verdict::Unchecked, "nothing is on record for this case".to_owned());
            }
            (Ok(answer), None) => {
                self.hold_against(on_record, solution, &answer, &mut judgement);
                if judgement.verdict == Verdict::Wa && detail == Detail::Explained {
                    judgement.looser_order = self.looser_order(&answer, &judgement);
                }
            }
        }
        // A crashed thread explains a wrong answer better than the difference does.
        if let Some(crash) = judgement.attempt.crashed_thread.clone() {
            match judgement.verdict {
                Verdict::Ac => judgement.attempt.notes.push(crash),
                Verdict::Wa | Verdict::Unchecked => {
                    judgement.reject(Verdict::Re, crash);
                    (judgement.awaits_snapshot, judgement.looser_order) = (false, None);
                }
                _ => {}
            }
        }
        Ok(judgement)
    }

    fn hold_against(
        &self,
        on_record: OnRecord,
        solution: &Solution,
        actual: &Value,
        judgement: &mut Judgement,
    ) {
        let contract = self.contract();
        let difference_from = |expected: &Option<Value>| {
            let answers =
                Answers { inputs: &judgement.inputs, expected: expected.as_ref()?, actual };
            solution.caller.compare(&*contract.kind, answers, contract.rules)
        };
        if self.fixture.many_answers {
            let known = [&on_record.expected, &on_record.snapshot];
            if known.iter().all(|known| known.is_none() || difference_from(known).is_some()) {
                let why =
                    "it is not the answer on record, but the problem has many, and no checker";
                judgement.reject(Verdict::Unchecked, why.to_owned());
                judgement.awaits_snapshot = true;
            }
        } else if let Some(difference) = difference_from(&on_record.expected) {
            judgement.reject(Verdict::Wa, difference);
        } else if let Some(stale) = difference_from(&on_record.snapshot) {
            let summary = format!("it differs from the snapshot: {}", stale.summary);
            judgement.reject(Verdict::Wa, Difference { summary, ..stale });
            judgement.expected = on_record.snapshot;
            judgement.awaits_snapshot = true;
        } else if let Some(expected) = &judgement.expected {
            let answers = Answers { inputs: &judgement.inputs, expected, actual };
            judgement.attempt.notes.extend(solution.caller.doubt(answers, contract.rules));
        }
    }

    fn looser_order(&self, actual: &Value, judgement: &Judgement) -> Option<Order> {
        let (kind, rules) = (&self.contract().kind, self.contract().rules);
        let expected = judgement.expected.as_ref().filter(|_| kind.may_be_unordered())?;
        let answers = Answers { inputs: &judgement.inputs, expected, actual };
        let mut looser =
            [Order::Any, Order::AnyInner, Order::AnyDeep].into_iter().filter(|&o| o > rules.order);
        looser.find(|&order| kind.difference(answers, Rules { order, ..rules }).is_none())
    }
}

/// Printing short lines without end uses up the time long before it reaches the output limit.
fn flood(failure: &Failure, judgement: &Judgement) -> Option<String> {
    const BYTES_A_SECOND: f64 = 256.0 * 1024.0;
    let Attempt { printed, usage, .. } = &judgement.attempt;
    let was_busy = matches!(failure.fault, Some(Fault::Time { .. }));
    let wanted = judgement.expected.as_ref().and_then(Value::as_str).map_or(0, str::len) as u64;
    let excess = printed.bytes.saturating_sub(2 * wanted) as f64;
    (was_busy && excess > BYTES_A_SECOND * usage.cpu.as_secs_f64()).then(|| {
        let printed = text::memory(printed.bytes / 1024);
        format!("it had printed {printed}, far more than the answer, when its time ran out")
    })
}
