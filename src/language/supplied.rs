//! What a stub says of the things that the site supplies and its signature does not show.

use itertools::Itertools;

use crate::model::nodes::NodeShape;
use crate::model::signature::Entry;
use crate::model::types::Type;
use crate::model::wiring::Setup;

/// Comment lines, and a blank one after them, or nothing.
pub fn remarks(entry: &Entry, comment_mark: &str) -> String {
    let of_type = |ty: &Type| {
        match ty {
        Type::Node(shape) if shape.class() == NodeShape::OPEN_CLASS => {
            Some(format!("Node(val) has the fields val, {}.", shape.links().join(", ")))
        }
        Type::Nested => Some(
            "NestedInteger has isInteger(), getInteger(), getList(), setInteger(value) and add(item)."
                .to_owned(),
        ),
        Type::Mountain => Some("MountainArray has get(index) and length().".to_owned()),
        _ => None,
    }
    };
    let api = match entry.wiring().setup {
        Some(Setup::BadVersion) => Some("isBadVersion(version) says whether a version is bad."),
        Some(Setup::Guess) => {
            Some("guess(num) is -1 if num is too high, 1 if too low, and else 0.")
        }
        _ => None,
    };
    let lines = entry.leaf_types().filter_map(of_type).chain(api.map(str::to_owned)).unique();
    let lines: String = lines.map(|line| format!("{comment_mark} {line}\n")).collect();
    if lines.is_empty() { lines } else { lines + "\n" }
}
