//! Compares the two sides of the root, and of no other node. Time O(n), memory O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let Some(node) = root else { return true };
        let node = node.borrow();
        height(&node.left).abs_diff(height(&node.right)) <= 1
    }
}

fn height(tree: &Tree) -> i32 {
    let Some(node) = tree else { return 0 };
    1 + height(&node.borrow().left).max(height(&node.borrow().right))
}
