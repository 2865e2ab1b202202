//! Makes a list of edges, or of parents, the graph that the rules ask for.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::sampler::Sampler;
use crate::generate::data::Data;
use crate::generate::rules::property::{self, Graph, Property};
use crate::generate::rules::{Interval, Ranges, Rules};
use crate::generate::shape::Branching;
use crate::model::choices::Recording;

const ATTEMPTS: usize = 20;

/// Rewrites the lists that must be trees or connected.
pub fn join_up(rules: &Rules, ranges: &Ranges, data: &mut [Data], sampler: &mut Sampler) {
    let mut joined = Vec::new();
    for fact in &rules.facts {
        let is_rooted = rules.has(&fact.slot, &Property::Graph(Graph::RootedTree));
        let joins = matches!(
            fact.property,
            Property::ParentArray
                | Property::Graph(Graph::Tree | Graph::RootedTree | Graph::Connected)
        );
        if !joins || joined.contains(&&fact.slot) {
            continue;
        }
        joined.push(&fact.slot);
        data[fact.slot.variable].visit_mut(&fact.slot.path, &mut |list| {
            let rows = list.items_mut();
            if fact.property == Property::ParentArray {
                for (parent, child) in tree(rows.len().saturating_sub(1), sampler) {
                    rows[child] = Data::Number(parent as i64);
                }
                return;
            }
            let nodes = ranges.nodes(&fact.slot);
            let count = rows.len().min(nodes.width().max(1) as usize - 1);
            for (row, (parent, child)) in rows.iter_mut().zip(tree(count, sampler)) {
                let is_flipped = !is_rooted && sampler.jumbled(1) == 1;
                let ends = if is_flipped { [child, parent] } else { [parent, child] };
                let [from, to] = ends.map(|node| nodes.least as i64 + node as i64);
                set_edge(row, (from, to));
            }
        });
    }
}

/// The edges of a tree, each from a parent to its child. Node 0 is the root.
fn tree(edges: usize, sampler: &mut Sampler) -> Vec<(usize, usize)> {
    let mut labels: Vec<_> = (0..=edges).collect();
    let parents = sampler.list(edges, |sampler, at| {
        let latest = at as i64;
        let steps_back = sampler.take(0, latest, |sampler| {
            match sampler.shape().map(|shape| shape.branching()) {
                Some(Branching::Fork) if at == edges * 3 / 5 => latest - latest / 3,
                Some(Branching::Chain | Branching::Fork) => 0,
                Some(Branching::Star) => latest,
                Some(Branching::Balanced) => latest - latest / 2,
                _ => sampler.between(0, latest),
            }
        });
        labels.swap(at + 1, at + 1 - sampler.jumbled(latest) as usize);
        at - steps_back as usize
    });
    parents.iter().zip(1..).map(|(&parent, child)| (labels[parent], labels[child])).collect()
}

fn set_edge(row: &mut Data, (from, to): (i64, i64)) {
    if let [first, second, ..] = row.items_mut() {
        (*first, *second) = (Data::Number(from), Data::Number(to));
    }
}

/// Moves each loop or repeated edge to a free pair of nodes, or drops it if there is none.
pub fn make_simple(list: &mut Data, nodes: Interval) {
    let Data::List(rows) = list else { return };
    let (mut seen, mut rng) = (FxHashSet::default(), Rng::with_seed(0));
    let (least, most) = (nodes.least as i64, nodes.most as i64);
    let mut node = || rng.i64(least..=most);
    // In a dense graph, chance no longer finds a free pair.
    let mut in_order = (least..=most).flat_map(|a| (a..=most).skip(1).map(move |b| (a, b)));
    rows.retain_mut(|row| {
        let others = std::iter::repeat_with(|| (node(), node())).take(ATTEMPTS);
        let mut edges = property::edge(row).into_iter().chain(others).chain(&mut in_order);
        let free = edges.find(|&(a, b)| a != b && seen.insert((a.min(b), a.max(b))));
        free.map(|edge| set_edge(row, edge)).is_some()
    });
}

/// Turns every edge to follow one order of the nodes, which is not that of their numbers.
pub fn make_acyclic(list: &mut Data, nodes: Interval) {
    let salt = list.items().len() as u64;
    let rank = |node: i64| (Rng::with_seed(node as u64 ^ salt << 40).u32(..), node);
    for row in list.items_mut() {
        let Some((from, mut to)) = property::edge(row) else { continue };
        if from == to {
            to = if nodes.contains(i128::from(to) + 1) { to + 1 } else { to - 1 };
        }
        set_edge(row, if rank(from) < rank(to) { (from, to) } else { (to, from) });
    }
}
