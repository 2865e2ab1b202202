//! The code that is appended to a user's file to call it.
//!
//! Appending keeps the user's line numbers and reaches their private items. The only text of
//! theirs that goes into it is identifiers and a type that the parser has accepted.

use super::RustCode;
use crate::base::error::{Context, Result};
use crate::model::nodes::NodeShape;
use crate::model::signature::{Answer, Entry, Method};
use crate::model::types::Type;

pub const RUNTIME_CRATE: &str = "__judge";
/// What the user's `main` is called, so that ours can run first. Equally long, to keep columns.
pub const RENAMED_MAIN: &str = "m__n";

pub const NODES: &str = include_str!("runtime/nodes.rs");

pub fn for_solution(code: &RustCode, entry: &Entry) -> String {
    let main = match entry {
        Entry::Function { method, answer } => function_main(code, method, *answer),
        Entry::Design { methods } => design_main(methods),
        Entry::Program => {
            let body = format!("::__judge::server::serve(); {RENAMED_MAIN}()");
            // With their signature, since their calls to `main` now come here.
            format!("fn main() {} {{ {body} }}", code.main_returns)
        }
    };
    assemble(code, &entry.node_shapes(), &main)
}

pub fn for_checker(code: &RustCode, check: &Method) -> Result<String> {
    let method = Method { returns: Type::Any, ..check.clone() };
    method.require_supported().context(format_args!("{}:{}", code.file.label, method.line))?;
    let main = single_call_main(&answered("", &method));
    Ok(assemble(code, &Entry::function(method, None).node_shapes(), &main))
}

pub fn for_generator(code: &RustCode) -> String {
    let body = "let (__seed, __size) = (__case.argument(), __case.argument());
        let mut __choices = ::__judge::choices::Choices::new(__seed, __size, __case.argument());
        __case.result(&generate(&mut __choices));
        __case.result(&__choices.into_record());";
    assemble(code, &[], &single_call_main(body))
}

pub fn launcher() -> String {
    "fn main() { ::__judge::server::launch() }".to_owned()
}

/// The file as a library, for its compile errors alone.
pub fn without_entry(code: &RustCode) -> String {
    // An unfinished item would take in whatever was appended.
    if code.parses { assemble(code, &[], "") } else { code.text.clone() }
}

/// How many of a source's lines are the user's.
pub fn users_lines(source: &str) -> usize {
    source
        .rsplit_once(" use __supplied::*;")
        .map_or(usize::MAX, |(theirs, _)| theirs.lines().count() - 1)
}

fn function_main(code: &RustCode, method: &Method, answer: Answer) -> String {
    let mut classes = code.outline.classes.iter();
    let has_new = classes.any(|class| class.name == "Solution" && class.constructor.is_some());
    let callee = match (method.takes_self, has_new) {
        (false, _) => "Solution::",
        (true, false) => "Solution {}.",
        (true, true) => "Solution::new().",
    };
    let mut body = answered(callee, method);
    if let Some(at) = answer.changed_param() {
        body += &format!("\n__case.result(&__{at});");
    }
    single_call_main(&body)
}

fn design_main(methods: &[Method]) -> String {
    let constructor = Method { name: "new".to_owned(), ..methods[0].clone() };
    let construct = call(&format!("r#{}::", methods[0].name), &constructor);
    let callable = methods.iter().enumerate().skip(1).filter(|(_, m)| m.unsupported().is_none());
    let arms =
        callable.map(|(at, method)| format!("{at} => {{ {} }}\n", answered("__object.", method)));
    format!(
        "fn main() {{ let __case = ::__judge::call::Case::of_many_calls();
        {construct} let mut __object = __result; __case.result(&());
        loop {{ match __case.next_call() {{\n{} _ => {{}} }} }} }}",
        arms.collect::<String>()
    )
}

fn answered(callee: &str, method: &Method) -> String {
    format!("{} __case.result(&__result);", call(callee, method))
}

/// Reads the arguments, whose types are inferred from the call, and times the call.
fn call(callee: &str, method: &Method) -> String {
    let (mut lets, mut arguments) = (String::new(), Vec::new());
    for (at, param) in method.params.iter().enumerate() {
        // A `&mut [T]` needs an owner.
        let owner = if param.mutable && matches!(param.ty, Type::List(_)) {
            "::std::vec::Vec<_>"
        } else {
            "_"
        };
        lets += &format!("let mut __{at}: {owner} = __case.argument(); ");
        arguments.push(format!("{}__{at}", if param.mutable { "&mut " } else { "" }));
    }
    format!(
        "{lets}__case.start();\nlet __result = unsafe {{ {callee}r#{}({}) }};\n__case.stop();",
        method.name,
        arguments.join(", ")
    )
}

fn single_call_main(body: &str) -> String {
    let begin = "let __case = ::__judge::call::Case::of_one_call();";
    format!("fn main() {{ {begin}\n{body}\n__case.finish() }}")
}

fn assemble(code: &RustCode, shapes: &[NodeShape], main: &str) -> String {
    let mut source = code.text.clone();
    if let Some(name) = &code.main_name {
        source.replace_range(name.clone(), RENAMED_MAIN);
    }
    const QUIET: &str = "#[allow(warnings, unused, unsafe_code, missing_docs)]";
    source += &format!(
        "\n\n{QUIET} use __supplied::*;\n{QUIET} mod __supplied {{\n{}}}\n",
        supplied(code)
    );
    for shape in shapes {
        let pointer = match shape.is_shared() {
            true => "::std::rc::Rc<::std::cell::RefCell<Self>>",
            false => "::std::boxed::Box<Self>",
        };
        let (class, links) = (shape.class(), shape.links().join(" "));
        source += &format!("::__judge::link_nodes!({class}, {pointer}, {links});\n");
    }
    if !main.is_empty() {
        source += &format!("{QUIET} {main}\n");
    }
    source
}

/// What the site declares for a solution, where the file uses it and does not declare it.
fn supplied(code: &RustCode) -> String {
    let lacks =
        |name: &str| code.text.contains(name) && !code.declared.iter().any(|known| known == name);
    let mut items = String::new();
    if lacks("Solution") {
        items += "pub struct Solution;\n";
    }
    if lacks("Choices") {
        items += "pub use ::__judge::choices::{self, Choices};\n";
    }
    let nodes: Vec<_> =
        NodeShape::ALL.map(NodeShape::class).into_iter().filter(|c| lacks(c)).collect();
    if !nodes.is_empty() {
        items += &format!(
            "pub mod nodes {{\n{NODES}}}\npub use self::nodes::{{{}}};\n",
            nodes.join(", ")
        );
    }
    items
}
