//! Take the tree as a graph. The node farthest from any other is one end of a longest path, so
//! search again from there. Time O(n), memory O(n).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let (mut nodes, mut neighbors) = (Vec::from_iter(root), vec![Vec::new()]);
        let mut at = 0;
        while let Some(node) = nodes.get(at).cloned() {
            for child in [&node.borrow().left, &node.borrow().right].into_iter().flatten() {
                neighbors[at].push(nodes.len());
                neighbors.push(vec![at]);
                nodes.push(child.clone());
            }
            at += 1;
        }
        let (_, end) = farthest(&neighbors, 0, 0);
        farthest(&neighbors, end, end).0
    }
}

/// The distance to the farthest node that is not reached by way of `from`, and that node.
fn farthest(neighbors: &[Vec<usize>], at: usize, from: usize) -> (i32, usize) {
    neighbors[at]
        .iter()
        .filter(|&&next| next != from)
        .map(|&next| farthest(neighbors, next, at))
        .map(|(distance, end)| (distance + 1, end))
        .max()
        .unwrap_or((0, at))
}
