//! Follow every path down from every node. Time O(n * height), memory O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> i32 {
        let Some(node) = &root else { return 0 };
        let node = node.borrow();
        starting_at(&root, target_sum.into())
            + Self::path_sum(node.left.clone(), target_sum)
            + Self::path_sum(node.right.clone(), target_sum)
    }
}

fn starting_at(tree: &Tree, target: i64) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let rest = target - i64::from(node.val);
    i32::from(rest == 0) + starting_at(&node.left, rest) + starting_at(&node.right, rest)
}
