//! Takes a chain to end where its left part does, even when a right part follows. Time O(n), memory
//! O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn flatten(root: &mut Option<Rc<RefCell<TreeNode>>>) {
        chain(root.clone());
    }
}

/// Flattens the tree, and returns what it takes for the last node.
fn chain(tree: Tree) -> Tree {
    let top = tree?;
    let mut node = top.borrow_mut();
    let (left_end, right_end) = (chain(node.left.clone()), chain(node.right.clone()));
    if let Some(end) = &left_end {
        end.borrow_mut().right = node.right.take();
        node.right = node.left.take();
    }
    left_end.or(right_end).or(Some(top.clone()))
}
