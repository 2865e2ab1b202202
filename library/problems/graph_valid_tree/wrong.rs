//! Only counts the edges. Time O(1), memory O(1).

pub struct Solution;

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        edges.len() as i32 == n - 1
    }
}
