//! Each subtree reports the lowest node above whichever of the two it holds. Where both sides of a
//! node report, their ways part. There is no need to look below `p` or `q`: if the other is there,
//! this one is the answer.
//!
//! Technique: depth-first search in postorder. Time O(n), memory O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        find(&root, &[p?.borrow().val, q?.borrow().val])
    }
}

fn find(tree: &Tree, wanted: &[i32]) -> Tree {
    let node = tree.as_ref()?.borrow();
    if wanted.contains(&node.val) {
        return tree.clone();
    }
    match (find(&node.left, wanted), find(&node.right, wanted)) {
        (Some(_), Some(_)) => tree.clone(),
        (left, right) => left.or(right),
    }
}
