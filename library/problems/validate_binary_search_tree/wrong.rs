//! Holds each node only against its children. Time O(n), memory O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let Some(node) = root else { return true };
        let node = node.borrow();
        node.left.as_ref().is_none_or(|left| left.borrow().val < node.val)
            && node.right.as_ref().is_none_or(|right| right.borrow().val > node.val)
            && Self::is_valid_bst(node.left.clone())
            && Self::is_valid_bst(node.right.clone())
    }
}
