//! Take the right subtree's view, and then what the left one's shows below it. Time O(n * height),
//! memory O(n).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let Some(node) = root else { return Vec::new() };
        let node = node.borrow();
        let left = Self::right_side_view(node.left.clone());
        let right = Self::right_side_view(node.right.clone());
        [&[node.val], &right[..], left.get(right.len()..).unwrap_or_default()].concat()
    }
}
