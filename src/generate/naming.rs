//! The names that rules know the parameters by, whatever a solution has since renamed them to.

use itertools::Itertools;

use crate::judge::kind;
use crate::model::case::Input;
use crate::model::signature::{Entry, Method, method_at};
use crate::store::fixture::Case;

const TAKES: &str = " takes ";

/// Rules such as `put takes key, value`. A design class needs them, since its cases have no names.
pub fn rules_of(entry: &Entry) -> Vec<String> {
    let Entry::Design { methods, .. } = entry else { return Vec::new() };
    let rule = |method: &Method| {
        format!(
            "{}{TAKES}{}",
            method.name,
            method.params.iter().map(|param| &param.name).format(", ")
        )
    };
    methods.iter().filter(|method| !method.params.is_empty()).map(rule).collect()
}

/// The method and the names that a rule gives, if it is of that kind.
pub fn read(rule: &str) -> Option<(&str, Vec<String>)> {
    let is_name = |word: &str| word.chars().all(|c| c.is_alphanumeric() || c == '_');
    let (method, names) = rule.split_once(TAKES).filter(|(method, _)| is_name(method))?;
    Some((method, names.split(',').map(|name| name.trim().to_owned()).collect()))
}

/// The entry point with the names of such rules, or of the first case that has names.
pub fn as_in_fixture<'a>(
    entry: &Entry,
    rules: impl Iterator<Item = &'a str>,
    cases: &[Case],
) -> Entry {
    let rename = |method: &mut Method, names: Vec<String>| {
        method.params.iter_mut().zip(names).for_each(|(param, name)| param.name = name);
    };
    let keys = cases.iter().find_map(|case| {
        let Input::Named(fields) = &case.input else { return None };
        let keys = fields.iter().map(|(key, _)| (key.clone(), key.as_str().into())).collect();
        Some(kind::of(entry).arrange(&Input::Named(keys)))
    });
    let mut entry = entry.clone();
    let methods = match &mut entry {
        Entry::Function { method, .. } => {
            rename(method, keys.iter().flatten().map(|key| key.to_text().to_string()).collect());
            std::slice::from_mut(method)
        }
        Entry::Design { methods, .. } => methods,
        Entry::Program => &mut [][..],
    };
    for (method, names) in rules.filter_map(read) {
        if let Some(at) = method_at(methods, method) {
            rename(&mut methods[at], names);
        }
    }
    entry
}
