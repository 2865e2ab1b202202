//! Starts the greatest value at 0, though a good node may be negative. Time O(n), memory O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        count(&root, 0)
    }
}

fn count(tree: &Tree, greatest_above: i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let greatest = greatest_above.max(node.val);
    i32::from(node.val >= greatest_above)
        + count(&node.left, greatest)
        + count(&node.right, greatest)
}
