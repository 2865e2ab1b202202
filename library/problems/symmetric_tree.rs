//! Walk the two sides of the root together, going left in one wherever you go right in the other.
//!
//! Technique: depth-first search on two trees at once. Time O(n), memory O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn is_symmetric(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        root.is_none_or(|node| mirrors(&node.borrow().left, &node.borrow().right))
    }
}

fn mirrors(a: &Tree, b: &Tree) -> bool {
    let (Some(a), Some(b)) = (a, b) else { return a.is_none() && b.is_none() };
    let (a, b) = (a.borrow(), b.borrow());
    a.val == b.val && mirrors(&a.left, &b.right) && mirrors(&a.right, &b.left)
}
