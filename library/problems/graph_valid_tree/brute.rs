//! Give each node a label, and for each edge relabel one whole piece. Time O(edges * n), memory
//! O(n).

pub struct Solution;

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut labels = Vec::from_iter(0..n);
        for edge in &edges {
            let (kept, dropped) = (labels[edge[0] as usize], labels[edge[1] as usize]);
            labels.iter_mut().filter(|label| **label == dropped).for_each(|label| *label = kept);
        }
        edges.len() + 1 == labels.len() && labels.iter().all(|&label| label == labels[0])
    }
}
