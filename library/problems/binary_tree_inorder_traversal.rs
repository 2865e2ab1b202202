//! A node waits on a stack while its left subtree is written. When it comes off, write it, and go
//! on with its right subtree.
//!
//! Technique: depth-first search with a stack. Time O(n), memory O(height) beside the answer.

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn inorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let (mut values, mut waiting, mut subtree) = (Vec::new(), Vec::new(), root);
        loop {
            while let Some(node) = subtree {
                subtree = node.borrow().left.clone();
                waiting.push(node);
            }
            let Some(node) = waiting.pop() else { return values };
            values.push(node.borrow().val);
            subtree = node.borrow().right.clone();
        }
    }
}
