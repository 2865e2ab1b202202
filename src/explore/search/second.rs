//! A second trusted solution's word on the first one's answers. An input on which the two differ
//! blames nobody.

use itertools::Itertools;

use super::Search;
use super::ask::Said;
use crate::base::error::Result;
use crate::explore::findings::Agreement;
use crate::generate::Recipe;
use crate::judge::Judgement;
use crate::judge::kind::Answers;
use crate::model::case::Input;
use crate::model::value::Value;
use crate::store::fixture::Order;

const COMPARED: u64 = 300;
/// The inputs that are compared grow to so many percent of a stress test's largest.
const LARGEST_PERCENT: u64 = 20;
/// A crash under the sanitizers takes a tenth of a second.
const MOST_CRASHES: usize = 8;
const BATCH_MS: u64 = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Opinion {
    Agrees,
    /// It has the same items in another order.
    Reorders,
    Differs,
    Crashes,
    /// Its answer is one that the problem promises not to have, so the first has overflowed.
    Forbids,
    /// Its time ran out, it cannot take the input, or there is no second solution.
    Silent,
}

/// A failure, once the second solution has been heard.
pub enum Heard {
    Stands(Box<Judgement>),
    Disputed(Option<Box<Judgement>>),
}

impl Search<'_> {
    /// How the two trusted solutions compare on small inputs.
    pub fn agreement(&self) -> Result<Agreement> {
        let Some(trusted) = self.trusted.filter(|_| self.second.is_some()) else {
            return Ok(Agreement::default());
        };
        let recipe =
            |at| Recipe::random(self.plan.seed ^ at << 32, 1 + at * LARGEST_PERCENT / COMPARED);
        let recipes = (0..COMPARED).map(recipe).collect_vec();
        let inputs = self.generator.inputs(&recipes.iter().collect_vec())?.into_iter().flatten();
        let inputs = inputs.unique_by(Input::to_string).collect_vec();
        let said = self.ask(&trusted.hurried(BATCH_MS), inputs.iter(), usize::MAX)?;
        let answered = inputs.into_iter().zip(said).filter_map(|(input, said)| match said {
            Said::Answer { answer, .. } if !self.is_forbidden(&input, &answer) => {
                Some((input, answer))
            }
            _ => None,
        });
        let opinions = self.opinions(&answered.collect_vec())?;
        let count = |wanted: &[Opinion]| opinions.iter().filter(|it| wanted.contains(it)).count();
        Ok(Agreement {
            compared: count(&[Opinion::Agrees, Opinion::Reorders, Opinion::Differs]),
            differing: count(&[Opinion::Reorders, Opinion::Differs]),
            reordered: count(&[Opinion::Reorders]),
        })
    }

    /// What a failure comes to if the second solution objects to the first one's answer. The input
    /// is then forgotten if it may be invalid, or if the second takes the solution's side.
    pub(super) fn dispute(
        &self,
        input: &Input,
        first: Value,
        failed: Box<Judgement>,
    ) -> Result<Heard> {
        let opinion_of = |answer| self.opinions(&[(input.clone(), answer)]).map(|all| all[0]);
        let opinion = opinion_of(first)?;
        if !self.is_objection(opinion) {
            return Ok(Heard::Stands(failed));
        }
        let own = failed.attempt.answer.clone().ok().map(opinion_of).transpose()?;
        let is_forgotten = self.generator.may_break_unread()
            || self.generator.has_promises && opinion != Opinion::Differs
            || own == Some(Opinion::Agrees);
        Ok(Heard::Disputed((!is_forgotten).then_some(failed)))
    }

    /// Which of a batch's failures [`dispute`](Self::dispute) would forget. Each comes with the first
    /// solution's answer and any of its own.
    pub(super) fn forgotten(
        &self,
        failures: Vec<(usize, Input, Value, Option<Value>)>,
    ) -> Result<Vec<usize>> {
        let may_be_invalid = self.generator.may_break_unread();
        let asked = failures.into_iter().filter_map(|(at, input, first, own)| {
            Some((at, (input, if may_be_invalid { first } else { own? })))
        });
        let (places, answered): (Vec<_>, Vec<_>) = asked.unzip();
        let settles =
            |it| if may_be_invalid { self.is_objection(it) } else { it == Opinion::Agrees };
        Ok(places
            .into_iter()
            .zip(self.opinions(&answered)?)
            .filter(|&(_, it)| settles(it))
            .map(|it| it.0)
            .collect())
    }

    fn is_objection(&self, opinion: Opinion) -> bool {
        match opinion {
            Opinion::Reorders | Opinion::Differs => !self.problem.has_many_answers(),
            other => matches!(other, Opinion::Crashes | Opinion::Forbids),
        }
    }

    fn opinions(&self, answered: &[(Input, Value)]) -> Result<Vec<Opinion>> {
        // A stranger's types may be narrower than the problem's.
        let fit = |second: &&_| answered.iter().all(|it| self.problem.bind(second, &it.0).is_ok());
        let Some(second) = self.second.filter(|_| !answered.is_empty()).filter(fit) else {
            return Ok(vec![Opinion::Silent; answered.len()]);
        };
        let time_ms = self.plan.trusted_ms.filter(|_| answered.len() == 1).unwrap_or(BATCH_MS);
        let said =
            self.ask(&second.hurried(time_ms), answered.iter().map(|it| &it.0), MOST_CRASHES)?;
        let contract = self.problem.contract();
        let opinion = |((input, first), said): (&(Input, Value), Said)| match said {
            Said::Answer { answer, .. } if self.is_forbidden(input, &answer) => Opinion::Forbids,
            Said::Answer { inputs, answer, .. } => {
                let fitted = |it: &Value| {
                    contract.kind.fit_expected(&inputs, it).unwrap_or_else(|_| it.clone())
                };
                let (expected, actual) = (&fitted(first), &fitted(&answer));
                let is_same_in = |order| {
                    let answers = Answers { inputs: &inputs, expected, actual };
                    contract.kind.difference(answers, contract.rules.with_order(order)).is_none()
                };
                match is_same_in(contract.rules.order) {
                    true => Opinion::Agrees,
                    false if contract.kind.may_be_unordered() && is_same_in(Order::AnyDeep) => {
                        Opinion::Reorders
                    }
                    false => Opinion::Differs,
                }
            }
            Said::Crash { .. } => Opinion::Crashes,
            Said::Nothing => Opinion::Silent,
        };
        Ok(answered.iter().zip(said).map(opinion).collect())
    }
}
