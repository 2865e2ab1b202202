//! Hangs values, given from left to right, on a binary tree.

use super::sampler::Sampler;
use crate::generate::data::{Data, Tree};
use crate::generate::rules::Rules;
use crate::generate::rules::expression::Slot;
use crate::generate::rules::property::Property;
use crate::generate::shape::Branching;
use crate::model::choices::Recording;

#[derive(Clone, Copy, PartialEq)]
pub enum Fullness {
    Any,
    Full,
    Complete,
    Perfect,
}

impl Fullness {
    pub fn of(rules: &Rules, tree: &Slot) -> Self {
        let kinds = [
            (Property::PerfectTree, Self::Perfect),
            (Property::CompleteTree, Self::Complete),
            (Property::FullTree, Self::Full),
        ];
        let mut stated = kinds.into_iter().filter(|(property, _)| rules.has(tree, property));
        stated.next().map_or(Self::Any, |(_, fullness)| fullness)
    }

    /// The most nodes, up to `most`, that such a tree can have.
    pub fn nodes_within(self, most: usize) -> usize {
        match self {
            Self::Perfect => (1 << (most + 1).ilog2()) - 1,
            Self::Full if most.is_multiple_of(2) => most.saturating_sub(1),
            _ => most,
        }
    }
}

/// How many of a complete tree's nodes are on its left.
fn complete_left(nodes: usize) -> usize {
    let last_level = 1usize << nodes.ilog2();
    (last_level / 2).saturating_sub(1) + (nodes + 1 - last_level).min(last_level / 2)
}

/// Where `like` is given, the tree takes its form.
pub fn grow(
    values: Vec<Data>,
    fullness: Fullness,
    sampler: &mut Sampler,
    like: Option<&Data>,
) -> Data {
    let mut tree = Tree { children: vec![[None, None]; values.len()], values, root: None };
    // The nodes of each subtree that is yet to be shaped, and the place that it hangs from.
    let mut pending = vec![(0..tree.values.len(), None::<(usize, usize)>)];
    let at_the_fork = tree.values.len() - tree.values.len() / 5;
    sampler.list(tree.values.len(), |sampler, _| {
        let Some((nodes, parent)) = pending.pop() else { return };
        let most = nodes.len() as i64 - 1;
        let wanted = match (like, parent) {
            (Some(Data::Tree(like)), None) => like.root,
            (Some(Data::Tree(like)), Some((parent, side))) => {
                like.children.get(parent).and_then(|it| it[side])
            }
            _ => None,
        };
        let drawn =
            sampler.take(0, most, |sampler| match sampler.shape().map(|shape| shape.branching()) {
                Some(Branching::Fork) if nodes.len() == at_the_fork => most / 2,
                Some(Branching::Chain | Branching::Fork) => 0,
                Some(Branching::Star) => most,
                Some(Branching::Balanced) => most / 2,
                _ => wanted.map_or_else(
                    || sampler.between(0, most),
                    |root| root as i64 - nodes.start as i64,
                ),
            }) as usize;
        let left = match fullness {
            Fullness::Any => drawn,
            Fullness::Full => (drawn | 1).min(nodes.len().saturating_sub(2)),
            Fullness::Complete | Fullness::Perfect => complete_left(nodes.len()),
        };
        let node = nodes.start + left;
        match parent {
            Some((parent, side)) => tree.children[parent][side] = Some(node),
            None => tree.root = Some(node),
        }
        let sides = [(node + 1..nodes.end, Some((node, 1))), (nodes.start..node, Some((node, 0)))];
        pending.extend(sides.into_iter().filter(|(nodes, _)| !nodes.is_empty()));
    });
    Data::Tree(Box::new(tree))
}
