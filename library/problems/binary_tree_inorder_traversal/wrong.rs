//! Goes down to the left only from the root, and never from a right child. Time O(n), memory
//! O(height) beside the answer.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn inorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut waiting: Vec<_> = successors(root, |node| node.borrow().left.clone()).collect();
        let mut values = Vec::new();
        while let Some(node) = waiting.pop() {
            values.push(node.borrow().val);
            waiting.extend(node.borrow().right.clone());
        }
        values
    }
}
