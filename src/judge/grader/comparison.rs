//! Grades an answer by comparing it with what is on record.

use super::{Grader, Trial};
use crate::base::error::Result;
use crate::judge::compare::Difference;
use crate::judge::kind::Answers;
use crate::judge::{Judgement, OnRecord, Problem};
use crate::language::Detail;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::store::fixture::Order;

impl Grader for OnRecord {
    fn grade(
        &self,
        Trial { problem, solution, detail }: Trial,
        judgement: &mut Judgement,
    ) -> Result<()> {
        judgement.expected = self.answer();
        let Ok(actual) = &judgement.attempt.answer.clone() else { return Ok(()) };
        if judgement.expected.is_none() {
            judgement.awaits_snapshot = true;
            judgement.reject(Verdict::Unchecked, "nothing is on record for this case".to_owned());
            return Ok(());
        }
        let contract = problem.contract();
        let difference_from = |expected: &Option<Value>| {
            let answers =
                Answers { inputs: &judgement.inputs, expected: expected.as_ref()?, actual };
            solution.caller.compare(&*contract.kind, answers, contract.rules)
        };
        if problem.has_many_answers() {
            let known = [&self.expected, &self.snapshot];
            if known.iter().all(|known| known.is_none() || difference_from(known).is_some()) {
                let why =
                    "it is not the answer on record, but the problem has many, and no checker";
                judgement.reject(Verdict::Unchecked, why.to_owned());
                judgement.awaits_snapshot = true;
            }
        } else if let Some(difference) = difference_from(&self.expected) {
            judgement.reject(Verdict::Wa, difference);
        } else if let Some(stale) = difference_from(&self.snapshot) {
            let summary = format!("it differs from the snapshot: {}", stale.summary);
            judgement.reject(Verdict::Wa, Difference { summary, ..stale });
            judgement.expected.clone_from(&self.snapshot);
            judgement.awaits_snapshot = true;
        } else if let Some(expected) = &judgement.expected {
            let answers = Answers { inputs: &judgement.inputs, expected, actual };
            judgement.attempt.notes.extend(solution.caller.doubt(answers, contract.rules));
        }
        if judgement.verdict == Verdict::Wa && detail == Detail::Explained {
            judgement.looser_order = looser_order(problem, actual, judgement);
        }
        Ok(())
    }
}

fn looser_order(problem: &Problem, actual: &Value, judgement: &Judgement) -> Option<Order> {
    let (kind, rules) = (&problem.contract().kind, problem.contract().rules);
    let expected = judgement.expected.as_ref().filter(|_| kind.may_be_unordered())?;
    let answers = Answers { inputs: &judgement.inputs, expected, actual };
    let mut looser =
        [Order::Any, Order::AnyInner, Order::AnyDeep].into_iter().filter(|&o| o > rules.order);
    looser.find(|&order| kind.difference(answers, rules.with_order(order)).is_none())
}
