//! What `runtime/driver.py` is told about a solution.

use serde_json::{Value, json};

use super::PythonCode;
use crate::model::nodes::NodeShape;
use crate::model::signature::{Entry, Method};
use crate::model::types::Type;

pub fn for_solution(code: &PythonCode, entry: &Entry) -> String {
    let (kind, class, changed) = match entry {
        Entry::Function { answer, .. } => ("function", "Solution", answer.changed_param()),
        Entry::Design { methods } => ("design", methods[0].name.as_str(), None),
        Entry::Program => ("program", "", None),
    };
    plan(code, kind, class, changed, entry.methods())
}

pub fn for_helper(code: &PythonCode, function: &Method) -> String {
    plan(code, "helper", "", None, &[Method { returns: Type::Any, ..function.clone() }])
}

fn plan(
    code: &PythonCode,
    kind: &str,
    class: &str,
    changed: Option<usize>,
    methods: &[Method],
) -> String {
    let methods = methods.iter().map(|method| {
        let shapes: Vec<_> = method.params.iter().map(|param| shape(&param.ty)).collect();
        let is_void = method.returns == Type::Unit && (kind == "design" || changed.is_some());
        json!({"name": method.name, "shapes": shapes, "void": is_void, "returns": loose(&method.returns)})
    });
    let links = NodeShape::ALL.map(|shape| (shape.class().to_owned(), json!(shape.links())));
    let plan = json!({
        "label": code.file.label,
        "source": code.text,
        "kind": kind,
        "class": class,
        "changed": changed,
        "methods": methods.collect::<Vec<_>>(),
        "links": serde_json::Map::from_iter(links),
    });
    plan.to_string()
}

/// A node's class, a list that holds the shape of its items, or null for plain JSON.
fn shape(ty: &Type) -> Value {
    match ty {
        Type::Node(shape) => json!(shape.class()),
        Type::List(item) if ty.has_nodes() => json!([shape(item)]),
        _ => Value::Null,
    }
}

/// Where in a result the site takes another value for the declared one: at a bool, and at a list.
fn loose(ty: &Type) -> Value {
    match ty {
        Type::Bool => json!("bool"),
        Type::List(item) if *item.leaf() == Type::Bool => json!([loose(item)]),
        Type::List(_) => json!([null]),
        _ => Value::Null,
    }
}
