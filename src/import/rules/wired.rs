//! The rules of a wired problem. Those of its shape hold for every input that the judge makes.

use std::borrow::Cow;

use super::claim::Claim;
use crate::import::text::has_any;
use crate::model::nodes::NodeShape;
use crate::model::wiring::{Setup, Wiring};

/// The page, speaking of a `MountainArray` as of a list.
pub fn in_plain_terms<'a>(page: &'a str, wiring: &Wiring) -> Cow<'a, str> {
    if wiring.setup != Some(Setup::MountainArray) {
        return page.into();
    }
    page.replace(".length()", ".length").replace(".get(index)", "[i]").into()
}

pub fn claims(wiring: &Wiring) -> impl Iterator<Item = Claim> {
    let rules: &[&str] = match wiring.setup {
        Some(Setup::Cycle) => &["-1 <= pos < head.length"],
        Some(Setup::Meeting) => &["m == listA.length", "n == listB.length"],
        _ => &[],
    };
    rules.iter().map(|rule| Claim::implied(vec![(*rule).to_owned()]))
}

pub fn is_kept_anyway(wording: &str, wiring: &Wiring) -> bool {
    let of_setup: &[&str] = match wiring.setup {
        Some(Setup::Cycle) => &["pos"],
        Some(Setup::Meeting) => &["intersect", "lista", "listb", "cycle", "环"],
        Some(Setup::NodeToDelete) => &["tail", "last node", "末尾", "最后一个"],
        Some(Setup::ClonedTree) => &["target"],
        Some(Setup::MountainArray) => &["mountain array", "山脉"],
        Some(Setup::RoundTripInOneObject) => &["same object", "同一个"],
        _ => &[],
    };
    let of_shape: &[&str] = match wiring.node {
        Some(NodeShape::Graph) => {
            &["connected", "edges", "first node", "连通", "的边", "第一个节点"]
        }
        Some(NodeShape::RandomList) => &["random"],
        Some(NodeShape::NaryTree) => &["1000"],
        _ => &[],
    };
    has_any(&wording.to_lowercase(), &[of_setup, of_shape].concat())
}
