//! Only an edge of the one cycle can go. Join the ends of each edge in turn: the edge whose ends
//! are already joined completes that cycle, so it is the cycle's last.
//!
//! Technique: union-find. Time O(n log n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut leaders = Vec::from_iter(0..=edges.len());
        for edge in edges {
            let [a, b] = [edge[0], edge[1]].map(|node| leader(&mut leaders, node as usize));
            if a == b {
                return edge;
            }
            leaders[a] = b;
        }
        unreachable!("n edges on n nodes have a cycle")
    }
}

/// Each step points a node at its grandparent, which keeps the ways short.
fn leader(leaders: &mut [usize], mut node: usize) -> usize {
    while leaders[node] != node {
        leaders[node] = leaders[leaders[node]];
        node = leaders[node];
    }
    node
}
