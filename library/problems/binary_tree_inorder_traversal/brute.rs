//! Join the left subtree's values, the root's and the right subtree's. Time O(n * height), memory
//! O(n).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn inorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let Some(node) = root else { return Vec::new() };
        let node = node.borrow();
        let left = Self::inorder_traversal(node.left.clone());
        let right = Self::inorder_traversal(node.right.clone());
        [left, vec![node.val], right].concat()
    }
}
