//! A problem whose inputs the site wires up itself. Its cases are those of a plain function, and
//! its [`Setup`] stands between them and the solution.

mod inputs;

use super::function::Function;
use super::tracked::Tracked;
use super::{Answers, Caller, Kind};
use crate::judge::arguments::Request;
use crate::judge::compare::{Difference, Rules};
use crate::model::case::Input;
use crate::model::nodes::NodeShape;
use crate::model::signature::{Entry, Param};
use crate::model::types::{Role, Type};
use crate::model::value::Value;
use crate::model::wiring::Setup;

pub struct Wired {
    setup: Setup,
    plain: Function,
    /// Of the first parameter, where that is a node.
    shape: NodeShape,
    returns_a_given_node: bool,
    most_calls: Option<u64>,
}

impl Wired {
    pub fn new(entry: &Entry, setup: Setup) -> Self {
        let shape = match entry.methods()[0].params.first() {
            Some(Param { ty: Type::Node(shape), .. }) => *shape,
            _ => NodeShape::List,
        };
        Self {
            setup,
            plain: Function::new(&entry.as_in_cases()),
            shape,
            returns_a_given_node: entry.returns_a_given_node(),
            most_calls: entry.wiring().most_calls,
        }
    }

    fn fit_answer(&self, inputs: &[Value], value: &Value, role: Role) -> Result<Value, String> {
        match value {
            Value::Null if self.returns_a_given_node => Ok(Value::Null),
            Value::Int(-1) if self.returns_a_given_node && self.setup == Setup::Cycle => {
                Ok(Value::Null)
            }
            _ => self.plain.fit_answer(inputs, value, role),
        }
    }

    /// `watched` are the input's nodes after the call.
    fn tracked_answer(
        &self,
        inputs: &[Value],
        returned: Value,
        watched: &[Tracked],
    ) -> Result<Value, String> {
        let (given, arguments) = inputs::nodes(self.setup, self.shape, inputs);
        if self.setup == Setup::NodeToDelete {
            return watched
                .first()
                .map_or(Ok(Value::Null), |head| self.shape.notation(&head.table));
        }
        if let Some(value) = watched.iter().find_map(|nodes| nodes.first_changed(&given)) {
            return Err(format!("it left the input changed, at the node of value {value}"));
        }
        if !self.returns_a_given_node && self.setup != Setup::Copy {
            return Ok(returned);
        }
        let returned = Tracked::read(&returned, self.shape)?;
        let value = returned.value();
        if self.setup == Setup::Copy {
            return match returned.first_shared() {
                Some(value) => {
                    Err(format!("its node of value {value} is the input's own, not a copy"))
                }
                None => self.shape.notation(&returned.table),
            };
        }
        let Some(node) = returned.given_node()? else { return Ok(Value::Null) };
        match self.setup {
            Setup::Cycle => Ok(Value::Int(node as i128)),
            Setup::Meeting if value == inputs[0] && inputs[3] != Value::Int(node as i128) => {
                Err(format!("it returned a node of value {value}, but not the one where they meet"))
            }
            Setup::ClonedTree if Some(node) < arguments[1] => {
                Err(format!("it returned the original's node {value}, and not the clone's"))
            }
            _ => Ok(value),
        }
    }

    fn require_few_calls(&self, calls: Option<Value>) -> Result<(), String> {
        match (calls.and_then(|calls| calls.as_int()), self.most_calls) {
            (Some(calls), Some(most)) if calls > most.into() => {
                let api = self.setup.name();
                Err(format!("it made {calls} calls to `{api}`, and the limit is {most}"))
            }
            _ => Ok(()),
        }
    }
}

impl Kind for Wired {
    fn arrange(&self, input: &Input) -> Vec<Value> {
        self.plain.arrange(input)
    }

    fn to_input(&self, inputs: &[Value]) -> Input {
        self.plain.to_input(inputs)
    }

    fn fit_expected(&self, inputs: &[Value], value: &Value) -> Result<Value, String> {
        self.fit_answer(inputs, value, Role::Expected)
    }

    fn difference(&self, answers: Answers, rules: Rules) -> Option<Difference> {
        self.plain.difference(answers, rules)
    }

    fn for_checker(&self, inputs: &[Value], answer: &Value) -> (Vec<Value>, Value) {
        self.plain.for_checker(inputs, answer)
    }

    fn generated_input(&self, made: &Value) -> Result<Input, String> {
        self.plain.generated_input(made)
    }

    fn parameters(&self) -> Option<&[Param]> {
        self.plain.parameters()
    }

    fn answer_type(&self) -> &Type {
        self.plain.answer_type()
    }

    fn evident_answer(&self, inputs: &[Value]) -> Option<Value> {
        let unless = |value: &Value, none| match value {
            Value::Int(int) if *int == none => Value::Null,
            _ => value.clone(),
        };
        let answer = match (self.setup, self.returns_a_given_node) {
            (Setup::Cycle, true) => unless(&inputs[1], -1),
            (Setup::Cycle, false) => Value::Bool(inputs[1] != Value::Int(-1)),
            (Setup::Meeting, true) => unless(&inputs[0], 0),
            (Setup::ClonedTree, true) | (Setup::BadVersion | Setup::Guess, _) => inputs[1].clone(),
            (Setup::Copy | Setup::RoundTrip | Setup::RoundTripInOneObject, _) => inputs[0].clone(),
            _ => return None,
        };
        self.fit_expected(inputs, &answer).ok()
    }
}

impl Caller for Wired {
    fn fit(&self, inputs: Vec<Value>) -> Result<Vec<Value>, String> {
        let inputs = self.plain.fit(inputs)?;
        inputs::check(self.setup, &inputs).map(|()| inputs)
    }

    fn request(&self, inputs: &[Value]) -> String {
        match self.setup {
            setup if setup.tracks_nodes() => {
                let (table, arguments) = inputs::nodes(setup, self.shape, inputs);
                Request::of_nodes(&table, &arguments)
            }
            Setup::MountainArray => format!("[[0,{},{}]]", inputs[1], inputs[0]),
            Setup::Knows => format!("[[0,{},{}]]", inputs[0].items().len(), inputs[0]),
            _ => self.plain.request(inputs),
        }
    }

    /// The results are what it returned, and then the watched nodes or the count of API calls.
    fn answer(&self, inputs: &[Value], results: Value) -> Result<Value, String> {
        let mut results = results.items();
        let mut value = results.next().unwrap_or(Value::Null);
        if self.setup.tracks_nodes() {
            let watched: Result<Vec<_>, _> =
                results.map(|nodes| Tracked::read(&nodes, self.shape)).collect();
            value = self.tracked_answer(inputs, value, &watched?)?;
        } else {
            self.require_few_calls(results.next())?;
        }
        self.fit_answer(inputs, &value, Role::Answer)
    }
}
