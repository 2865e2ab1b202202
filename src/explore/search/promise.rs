//! Keeps a page's promises about the calls to a design class, such as "pop is only called on a
//! non-empty stack". No rule can state them, but the trusted solution crashes where they are broken.

use itertools::Itertools;

use super::ask::Said;
use super::{Pass, Search};
use crate::base::error::Result;
use crate::base::names;
use crate::model::case::Input;
use crate::model::signature::{Entry, Method};
use crate::model::value::Value;

/// An input loses the call that crashes, and the last of these times all the calls after it too.
pub const MOST_MENDINGS: usize = 4;
/// Only so many calls of an input are looked into, and an example is followed by as many.
const MOST_CALLS: usize = 64;

type Call = (Value, Value);

/// The unread rules that the trusted solution enforces.
#[derive(Default)]
pub struct Promises {
    /// The methods that each names. They take nothing, and may be called under the same condition.
    siblings: Vec<Vec<String>>,
    are_all_unread: bool,
}

fn calls_of(input: &Input) -> Vec<Call> {
    let [names, lists] = &input.values()[..] else { return Vec::new() };
    names.items().zip(lists.items()).collect()
}

fn input_of(calls: impl Iterator<Item = Call>) -> Input {
    let (names, lists): (Vec<_>, Vec<_>) = calls.unzip();
    Input::Positional([names, lists].map(Value::from_iter).into())
}

fn call_to(method: &str) -> Call {
    (method.into(), Value::empty_list())
}

impl Search<'_> {
    /// The methods of a design class whose inputs may break an unread rule; otherwise none.
    fn methods_in_doubt(&self) -> &[Method] {
        match &self.problem.contract().model {
            Entry::Design { methods, wiring }
                if wiring.setup.is_none() && self.generator.may_break_unread() =>
            {
                &methods[1..]
            }
            _ => &[],
        }
    }

    /// The input without the call that the trusted solution crashed in, if a promise may forbid that.
    pub(super) fn mended(
        &self,
        input: &Input,
        calls_begun: usize,
        mendings: usize,
    ) -> Option<Input> {
        if self.methods_in_doubt().is_empty() || calls_begun < 2 || mendings >= MOST_MENDINGS {
            return None;
        }
        let mut calls = calls_of(input);
        let last = if mendings + 1 == MOST_MENDINGS { calls.len() } else { calls_begun };
        calls.drain(calls_begun - 1..last.min(calls.len()).max(calls_begun - 1));
        Some(input_of(calls.into_iter())).filter(|it| self.generator.keeps_constraints(it, None))
    }

    fn promises(&self) -> Result<Promises> {
        let fixture = &self.problem.fixture;
        let examples =
            fixture.cases.iter().filter(|case| !case.extra).map(|case| calls_of(&case.input));
        let (examples, mut siblings) = (examples.take(8).collect_vec(), Vec::new());
        for rule in &fixture.unread {
            let words = || rule.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
            let named = self
                .methods_in_doubt()
                .iter()
                .filter(|it| words().any(|word| names::same(word, &it.name)));
            if named.clone().any(|method| !method.params.is_empty()) {
                continue;
            }
            let named = named.map(|method| method.name.clone()).collect_vec();
            let start = examples.first().and_then(|calls| calls.first());
            let repeated = |name: &String| {
                input_of(start.cloned().into_iter().chain(vec![call_to(name); MOST_CALLS]))
            };
            let swapped = examples.iter().flat_map(|calls| with_siblings(calls, &named));
            if self.crashes_on_any(named.iter().map(repeated))? && !self.crashes_on_any(swapped)? {
                siblings.push(named);
            }
        }
        Ok(Promises { are_all_unread: siblings.len() == fixture.unread.len(), siblings })
    }

    fn crashes_on_any(&self, inputs: impl Iterator<Item = Input>) -> Result<bool> {
        let Some(trusted) = self.trusted else { return Ok(false) };
        let fitting =
            inputs.filter(|input| self.problem.bind(trusted, input).is_ok()).collect_vec();
        let said = self.ask(trusted, fitting.iter(), 1)?;
        Ok(said.iter().any(|it| !matches!(it, Said::Answer { .. })))
    }
}

/// The start of the input up to each call to one of the methods, with each of them in its place.
fn with_siblings(calls: &[Call], methods: &[String]) -> Vec<Input> {
    let is_named = |(name, _): &Call| methods.iter().any(|it| names::same(it, &name.to_text()));
    let starts = calls.iter().take(MOST_CALLS).positions(is_named).cartesian_product(methods);
    starts
        .map(|(at, method)| input_of(calls[..at].iter().cloned().chain([call_to(method)])))
        .collect()
}

impl Pass<'_> {
    /// Whether an input keeps all the unread rules, if the trusted solution can tell. That may well
    /// put up with a `pop` of nothing, so it is asked for a `top` in the same place.
    pub(super) fn keeps_promises(&self, input: &Input) -> Result<Option<bool>> {
        if self.search.methods_in_doubt().is_empty() {
            return Ok(None);
        }
        let promises = match self.promises.get() {
            Some(promises) => promises,
            None => self.search.promises().map(|found| self.promises.get_or_init(|| found))?,
        };
        let calls = calls_of(input);
        let swapped = promises.siblings.iter().flat_map(|methods| with_siblings(&calls, methods));
        Ok(match self.search.crashes_on_any(swapped)? {
            true => Some(false),
            false => (promises.are_all_unread && calls.len() <= MOST_CALLS).then_some(true),
        })
    }
}
