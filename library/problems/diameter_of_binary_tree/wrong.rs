//! Takes the longest path to pass through the root. Time O(n), memory O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        root.map_or(0, |node| height(&node.borrow().left) + height(&node.borrow().right))
    }
}

fn height(tree: &Tree) -> i32 {
    let Some(node) = tree else { return 0 };
    1 + height(&node.borrow().left).max(height(&node.borrow().right))
}
