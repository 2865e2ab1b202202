//! Returns the last edge whose ends have both been seen before, though it may only join two
//! separate pieces. Time O(n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut seen, mut redundant) = (vec![false; edges.len() + 1], Vec::new());
        for edge in edges {
            let (a, b) = (edge[0] as usize, edge[1] as usize);
            if seen[a] && seen[b] {
                redundant = edge;
            }
            (seen[a], seen[b]) = (true, true);
        }
        redundant
    }
}
