//! Give each node a label, and for each edge relabel one whole piece. Time O(edges * n), memory
//! O(n).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut labels = Vec::from_iter(0..n);
        for edge in &edges {
            let (kept, dropped) = (labels[edge[0] as usize], labels[edge[1] as usize]);
            labels.iter_mut().filter(|label| **label == dropped).for_each(|label| *label = kept);
        }
        HashSet::<i32>::from_iter(labels).len() as i32
    }
}
