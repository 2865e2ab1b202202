//! What a problem asks of every solution: the inputs, the answer, and how answers are compared.

use super::compare::Rules;
use super::kind::{self, Caller, Kind, Program};
use crate::model::case::Input;
use crate::model::signature::Entry;
use crate::model::types::Type;
use crate::model::value::Value;
use crate::store::fixture::{Case, Fixture};

pub struct Contract {
    pub kind: Box<dyn Kind>,
    pub rules: Rules,
    /// The declaration that it follows, and that a blank solution copies.
    pub model: Entry,
    /// An answer on record, which shows what a program's output stands for.
    example: Option<Value>,
    /// Whether the cases bear out the answers that the wiring suggests.
    has_evident_answers: bool,
}

/// Why a case does not fit, and where in the fixture.
pub struct Unfit<'a> {
    pub case: &'a Case,
    pub at: usize,
    pub reason: String,
}

impl Contract {
    pub fn new(model: Entry, fixture: &Fixture) -> Self {
        let kind = match model {
            Entry::Program => Box::new(Program::for_cases_like(fixture.first_input())),
            _ => kind::of(&model),
        };
        let Fixture { order, tolerance, ignore_case, .. } = *fixture;
        let rules = Rules { order, tolerance, ignore_case };
        let bears_out = |case: &Case| {
            let inputs = kind.bind(&*kind, &case.input).ok()?;
            let expected = kind.fit_expected(&inputs, case.expected.as_ref()?).ok()?;
            Some(kind.evident_answer(&inputs) == Some(expected))
        };
        let has_evident_answers = model.wiring().setup.is_some()
            && fixture.cases.iter().filter_map(bears_out).min() == Some(true);
        Self { kind, rules, model, example: fixture.first_expected().cloned(), has_evident_answers }
    }

    /// The right answer, where the judge needs no solution to know it, as for a copy.
    pub fn evident_answer(&self, inputs: &[Value]) -> Option<Value> {
        self.has_evident_answers.then(|| self.kind.evident_answer(inputs))?
    }

    /// A case's inputs, in order and checked against the problem's types.
    pub fn bind(&self, input: &Input) -> Result<Vec<Value>, String> {
        self.kind.bind(&*self.kind, input)
    }

    /// The first case that cannot be given to `caller`, or whose answer does not fit.
    pub fn first_unfit<'a>(&self, caller: &dyn Caller, cases: &'a [Case]) -> Option<Unfit<'a>> {
        cases.iter().find_map(|case| match caller.bind(&*self.kind, &case.input) {
            Err(reason) => Some(Unfit { case, at: case.input_at, reason }),
            Ok(inputs) => {
                let reason = self.kind.fit_expected(&inputs, case.expected.as_ref()?).err()?;
                Some(Unfit { case, at: case.expected_at, reason })
            }
        })
    }

    /// A program's output as this problem records answers: on a function's fixture, as a value.
    pub fn printed_answer(&self, text: String) -> Value {
        if self.kind.is_text() {
            return text.into();
        }
        let (text, declared) = (text.trim_ascii(), self.kind.answer_type());
        let is_float = *declared == Type::Float || matches!(self.example, Some(Value::Float(_)));
        let is_string = matches!(declared, Type::Str | Type::Char)
            || matches!(self.example, Some(Value::Str(_)));
        match Value::number(text).or_else(|| text.parse().ok().map(Value::Bool)) {
            Some(value) if !is_string && (is_float || value.to_string() == text) => value,
            _ => text.into(),
        }
    }

    /// An answer as a program would print it, if the problem's answers are text.
    pub fn as_text<'a>(&self, answer: &'a Value) -> Option<&'a str> {
        answer.as_str().filter(|_| self.kind.is_text())
    }
}
