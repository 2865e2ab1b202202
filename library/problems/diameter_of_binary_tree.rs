//! The longest path whose top is a given node has as many edges as the heights of its two subtrees
//! together. One walk finds every height, and keeps the best such sum.
//!
//! Technique: depth-first search in postorder. Time O(n), memory O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut longest = 0;
        height(&root, &mut longest);
        longest
    }
}

/// The number of nodes on the longest way down. Raises `longest` to the tree's diameter.
fn height(tree: &Tree, longest: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let (left, right) = (height(&node.left, longest), height(&node.right, longest));
    *longest = (*longest).max(left + right);
    1 + left.max(right)
}
