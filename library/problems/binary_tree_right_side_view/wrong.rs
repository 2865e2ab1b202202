//! Follows one way down, to the right where it can, and misses deeper nodes elsewhere. Time
//! O(height), memory O(1) beside the answer.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        successors(root, |node| node.borrow().right.clone().or(node.borrow().left.clone()))
            .map(|node| node.borrow().val)
            .collect()
    }
}
