//! Take each node as the highest, and search its subtrees again. Time O(n^2), memory O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return i32::MIN };
        let node = node.borrow();
        let here = downward(&node.left) + node.val + downward(&node.right);
        here.max(Self::max_path_sum(node.left.clone())).max(Self::max_path_sum(node.right.clone()))
    }
}

fn downward(tree: &Tree) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    (node.val + downward(&node.left).max(downward(&node.right))).max(0)
}
