//! Work out heights from the leaves up, and give up at the first node whose two sides differ by
//! more than one.
//!
//! Technique: depth-first search in postorder. Time O(n), memory O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        balanced_height(&root).is_some()
    }
}

/// None if any node of the tree is out of balance.
fn balanced_height(tree: &Tree) -> Option<u32> {
    let Some(node) = tree else { return Some(0) };
    let node = node.borrow();
    let (left, right) = (balanced_height(&node.left)?, balanced_height(&node.right)?);
    (left.abs_diff(right) <= 1).then_some(1 + left.max(right))
}
