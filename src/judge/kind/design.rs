//! A design class: a constructor and then calls, with one result for each.

use itertools::Itertools;

use super::{Answers, Caller, Kind};
use crate::base::names::{self, counted};
use crate::judge::arguments::{Arguments, Request};
use crate::judge::compare::{Difference, Rules};
use crate::model::case::Input;
use crate::model::signature::{Method, Param, method_at};
use crate::model::types::{Role, Type};
use crate::model::value::{ListBuilder, Value, item_texts};
use crate::model::{json, notation};

const CALLS_EXAMPLE: &str = r#"[["LRUCache","put"], [[2],[1,1]]]"#;

pub struct Design {
    /// The constructor first.
    methods: Vec<Method>,
    arguments: Vec<Arguments>,
}

impl Design {
    pub fn new(methods: &[Method]) -> Self {
        Self { methods: methods.to_vec(), arguments: methods.iter().map(Arguments::of).collect() }
    }

    /// The position of the method of each call.
    fn called<'a>(&'a self, inputs: &'a [Value]) -> impl Iterator<Item = Option<usize>> {
        let mut known = Vec::new();
        texts(inputs.first()).map(move |name| {
            if let Some(&(_, method)) = known.iter().find(|(known, _)| *known == name) {
                return method;
            }
            let method =
                json::parse(name).ok().and_then(|it| method_at(&self.methods, &it.to_text()));
            known.extend(method.map(|method| (name, Some(method))));
            method
        })
    }

    /// Whether there is nothing to mend or to refuse in any call. Reading each takes far longer.
    fn are_plainly_fit(&self, inputs: &[Value]) -> bool {
        let is_supported = self.methods.iter().map(|it| it.unsupported().is_none()).collect_vec();
        self.called(inputs).zip(texts(inputs.get(1))).enumerate().all(|(at, (method, list))| {
            let Some(method) = method.filter(|&it| (it == 0) == (at == 0) && is_supported[it])
            else {
                return false;
            };
            let mut given = item_texts(list);
            let fits =
                |param: &Param| given.next().is_some_and(|json| param.ty.plainly_holds(json));
            list.starts_with('[')
                && self.methods[method].params.iter().all(fits)
                && given.next().is_none()
        })
    }

    fn result_types<'a>(&'a self, inputs: &'a [Value]) -> impl Iterator<Item = &'a Type> {
        self.called(inputs).map(|at| at.map_or(&Type::Any, |at| &self.methods[at].returns))
    }

    /// The arguments of the call with this `number`, counted from 1.
    fn fit_call(&self, number: usize, method: usize, list: &Value) -> Result<Value, String> {
        if (method == 0) != (number == 1) {
            return Err(self.misplaced_constructor());
        }
        self.methods[method].require_supported()?;
        if !list.is_list() && *list != Value::Null {
            return Err(format!("the arguments of call {number} must be an array"));
        }
        let mut given = list.to_vec();
        // Some pages write `[null]` for no arguments.
        if self.methods[method].params.is_empty() && given == [Value::Null] {
            given.clear();
        }
        let fitted = self.arguments[method].fit(&given);
        fitted.map(Value::from_iter).map_err(|why| format!("in call {number}, {why}"))
    }

    fn misplaced_constructor(&self) -> String {
        format!("the first call, and no other, must be `{}`", self.methods[0].name)
    }

    fn fit_results(&self, inputs: &[Value], value: &Value, role: Role) -> Result<Value, String> {
        let (name, calls) = (role.noun(), inputs.first().map_or(0, |names| names.items().len()));
        if value.items().len() != calls {
            let results = counted(calls, "result");
            return Err(format!("{name} must be an array of {results}, one a call"));
        }
        if self
            .result_types(inputs)
            .zip(texts(Some(value)))
            .all(|(ty, json)| ty.plainly_holds(json))
        {
            return Ok(value.clone());
        }
        let results = self.result_types(inputs).zip(value.items()).enumerate();
        let fitted = results.map(|(at, (ty, result))| {
            let about = || format!("{name} for {}", describe_call(inputs, at));
            ty.conform(&result, role).map_err(|misfit| misfit.about(&about()))
        });
        fitted.collect()
    }
}

impl Kind for Design {
    fn fit_expected(&self, inputs: &[Value], value: &Value) -> Result<Value, String> {
        self.fit_results(inputs, value, Role::Expected)
    }

    /// The order of the calls is never free: `compare` is about what each returns.
    fn difference(&self, answers: Answers, rules: Rules) -> Option<Difference> {
        let Answers { inputs, expected, actual } = answers;
        if expected == actual || expected.items().len() != actual.items().len() {
            return rules.comparison(&Type::Any).difference(expected, actual);
        }
        let results = expected.items().zip(actual.items());
        for (at, (ty, (expected, actual))) in self.result_types(inputs).zip(results).enumerate() {
            if let Some(found) = rules.comparison(ty).difference(&expected, &actual) {
                let summary = format!("{}: {}", describe_call(inputs, at), found.summary);
                return Some(Difference { summary, ..found });
            }
        }
        None
    }

    fn canonical(&self, inputs: &[Value], answer: &Value, rules: Rules) -> Value {
        let results = self.result_types(inputs).zip(answer.items());
        results.map(|(ty, result)| rules.comparison(ty).canonical(&result)).collect()
    }

    fn for_checker(&self, inputs: &[Value], answer: &Value) -> (Vec<Value>, Value) {
        let calls: Value = inputs.iter().cloned().collect();
        (vec![Value::Str(calls.to_text())], Value::Str(answer.to_text()))
    }

    fn generated_input(&self, made: &Value) -> Result<Input, String> {
        let [mut names, mut lists] = [(); 2].map(|()| ListBuilder::default());
        for call in made.items() {
            let (name, list) = parse_call(call)
                .ok_or("a design class takes a Vec of calls such as \"put(1, 2)\"")?;
            names.push(&name);
            lists.push(&list);
        }
        Ok(Input::Positional(vec![names.finish(), lists.finish()]))
    }

    fn parameters(&self) -> Option<&[Param]> {
        None
    }
}

impl Caller for Design {
    fn fit(&self, inputs: Vec<Value>) -> Result<Vec<Value>, String> {
        let [names @ Value::List(_), Value::List(lists)] = &inputs[..] else {
            let form = "a design class takes its calls, then their arguments";
            return Err(format!("{form}: {CALLS_EXAMPLE}"));
        };
        let (calls, given) = (names.items().len(), lists.items().len());
        if calls != given || calls == 0 {
            let (calls, given) = (counted(calls, "call"), counted(given, "argument list"));
            return Err(format!("{calls} but {given}; write them as {CALLS_EXAMPLE}"));
        }
        if self.are_plainly_fit(&inputs) {
            return Ok(inputs);
        }
        let mut fitted = ListBuilder::default();
        for (at, (method, list)) in self.called(&inputs).zip(lists.items()).enumerate() {
            match method {
                Some(method) => fitted.push(&self.fit_call(at + 1, method, &list)?),
                None if at == 0 => return Err(self.misplaced_constructor()),
                None => {
                    let (number, name) = (at + 1, names.item(at).unwrap_or(Value::Null).to_text());
                    let others = self.methods[1..].iter().map(|method| method.name.as_str());
                    let hint = names::hint(&name, others);
                    return Err(format!(
                        "call {number} is to `{name:.60}`, which the class lacks; {hint}"
                    ));
                }
            }
        }
        Ok(vec![names.clone(), fitted.finish()])
    }

    fn request(&self, inputs: &[Value]) -> String {
        let mut request = Request::default();
        let methods = self.called(inputs).flatten();
        if self.arguments.iter().any(|arguments| arguments.has_nodes) {
            for (method, list) in methods.zip(inputs[1].items()) {
                request.add_call(method, &self.arguments[method], &list.to_vec());
            }
        } else {
            methods
                .zip(texts(inputs.get(1)))
                .for_each(|(method, list)| request.add_plain_call(method, list));
        }
        request.finish()
    }

    fn answer(&self, inputs: &[Value], results: Value) -> Result<Value, String> {
        self.fit_results(inputs, &results, Role::Answer)
    }
}

/// The JSON of each item of a list.
fn texts(list: Option<&Value>) -> impl Iterator<Item = &str> {
    item_texts(if let Some(Value::List(list)) = list { list.json() } else { "" })
}

/// `call 3, get(2)`, for the call at `index`.
pub fn describe_call(inputs: &[Value], index: usize) -> String {
    let part = |at: usize| inputs.get(at).and_then(|list| list.item(index));
    let name = part(0).map(|name| name.to_text()).unwrap_or_default();
    let given = part(1).iter().flat_map(Value::items).map(|value| value.brief(40)).join(", ");
    format!("call {}, {name}({given})", index + 1)
}

/// The name and the arguments of `put(1, 2)`.
fn parse_call(call: Value) -> Option<(Value, Value)> {
    let (name, rest) = call.as_str()?.split_once('(')?;
    let arguments = notation::arguments(rest.trim_end().strip_suffix(')')?).ok()?;
    Some((name.trim().into(), arguments.into_iter().map(|argument| argument.value).collect()))
}
