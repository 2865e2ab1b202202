//! Names for stubs. They come from pages, so each is made an identifier before it is written.

use crate::base::names;
use crate::model::signature::Param;

pub fn snake_case(name: &str) -> String {
    match names::snake_case(name) {
        name if name.starts_with(unicode_ident::is_xid_start) => name,
        name => format!("arg{name}"),
    }
}

pub fn class(name: &str) -> String {
    let name: String = name.chars().filter(|&c| unicode_ident::is_xid_continue(c)).collect();
    let is_usable = name.starts_with(unicode_ident::is_xid_start) && !names::is_rust_keyword(&name);
    if is_usable { name } else { format!("{name}_") }
}

/// Each parameter with its identifier, numbered where two would be the same.
pub fn distinct(params: &[Param], spell: fn(&str) -> String) -> Vec<(String, &Param)> {
    let mut named: Vec<(String, &Param)> = Vec::new();
    for param in params {
        let numbered = (2..).map(|number| spell(&format!("{}{number}", param.name)));
        let mut options = [spell(&param.name)].into_iter().chain(numbered);
        let name = options.find(|name| named.iter().all(|(taken, _)| taken != name));
        named.push((name.unwrap_or_default(), param));
    }
    named
}
