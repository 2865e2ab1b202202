//! Accepts a match that has further nodes below it. Time O(mn), memory O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn is_subtree(
        root: Option<Rc<RefCell<TreeNode>>>,
        sub_root: Option<Rc<RefCell<TreeNode>>>,
    ) -> bool {
        starts_with(&root, &sub_root)
            || root.is_some_and(|node| {
                let node = node.borrow();
                Self::is_subtree(node.left.clone(), sub_root.clone())
                    || Self::is_subtree(node.right.clone(), sub_root)
            })
    }
}

fn starts_with(tree: &Tree, top: &Tree) -> bool {
    let (Some(tree), Some(top)) = (tree, top) else { return top.is_none() };
    let (tree, top) = (tree.borrow(), top.borrow());
    tree.val == top.val
        && starts_with(&tree.left, &top.left)
        && starts_with(&tree.right, &top.right)
}
