//! Blank Rust solutions.

use itertools::Itertools;

use crate::base::names;
use crate::language::identifier;
use crate::model::signature::{Entry, Method, offered};
use crate::model::types::Type;

const PROGRAM: &str = "\
use std::io::{read_to_string, stdin};

fn main() {
    let input = read_to_string(stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    todo!()
}
";

fn spell(name: &str) -> String {
    match identifier::snake_case(name) {
        name if ["self", "super", "crate"].contains(&name.as_str()) => name + "_",
        name if names::is_rust_keyword(&name) => format!("r#{name}"),
        name => name,
    }
}

/// A type that Rust can spell, where Python left it open.
fn concrete(ty: &Type) -> Type {
    match ty {
        Type::Any | Type::Int("int") => Type::I32,
        Type::List(item) => Type::list_of(concrete(item)),
        known => known.clone(),
    }
}

fn signature(
    name: &str,
    receiver: Option<&str>,
    method: &Method,
    returns: Option<String>,
) -> String {
    let params = identifier::distinct(&method.params, spell).into_iter().map(|(name, param)| {
        format!("{name}: {}{}", if param.mutable { "&mut " } else { "" }, concrete(&param.ty))
    });
    let params: Vec<_> = receiver.map(str::to_owned).into_iter().chain(params).collect();
    let returns =
        returns.or((method.returns != Type::Unit).then(|| concrete(&method.returns).to_string()));
    format!(
        "{name}({}){}",
        params.join(", "),
        returns.map(|ty| format!(" -> {ty}")).unwrap_or_default()
    )
}

pub fn signatures(entry: &Entry) -> Vec<String> {
    match entry {
        Entry::Function { method, .. } => {
            vec![signature(&spell(&method.name), None, method, None)]
        }
        Entry::Design { methods } => {
            let call =
                |method: &Method| signature(&spell(&method.name), Some("&mut self"), method, None);
            let new = signature("new", None, &methods[0], Some("Self".into()));
            [new].into_iter().chain(offered(methods).map(call)).collect()
        }
        Entry::Program => Vec::new(),
    }
}

pub fn blank(entry: &Entry) -> String {
    let (class, body) = match entry {
        Entry::Function { .. } => ("Solution".to_owned(), ";"),
        Entry::Design { methods } => (identifier::class(&methods[0].name), " {}"),
        Entry::Program => return PROGRAM.to_owned(),
    };
    let imports = imports(entry);
    let blank =
        |signature: &String| format!("    pub fn {signature} {{\n        todo!()\n    }}\n");
    let methods: Vec<_> = signatures(entry).iter().map(blank).collect();
    format!("{imports}pub struct {class}{body}\n\nimpl {class} {{\n{}}}\n", methods.join("\n"))
}

fn imports(entry: &Entry) -> String {
    let shapes = entry.node_shapes();
    let classes = shapes.iter().map(|shape| shape.class()).sorted().join(", ");
    let nodes = match shapes.len() {
        0 => return String::new(),
        1 => format!("use crate::nodes::{classes};\n\n"),
        _ => format!("use crate::nodes::{{{classes}}};\n\n"),
    };
    if shapes.iter().any(|shape| shape.is_shared()) {
        return format!("use std::cell::RefCell;\nuse std::rc::Rc;\n\n{nodes}");
    }
    nodes
}
