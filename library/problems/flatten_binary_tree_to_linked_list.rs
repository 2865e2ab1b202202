//! In preorder, a node's right subtree follows all of its left one. So hang it on the left one's
//! rightmost node, move the left one over, and step down. The searches for a rightmost node pass
//! each node at most once.
//!
//! Technique: relinking in place, as in Morris traversal. Time O(n), memory O(1).

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn flatten(root: &mut Option<Rc<RefCell<TreeNode>>>) {
        let mut at = root.clone();
        while let Some(node) = at {
            let mut node = node.borrow_mut();
            if let Some(rightmost) =
                successors(node.left.clone(), |below| below.borrow().right.clone()).last()
            {
                rightmost.borrow_mut().right = node.right.take();
                node.right = node.left.take();
            }
            at = node.right.clone();
        }
    }
}
