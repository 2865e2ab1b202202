//! List all the values. Time O(n), memory O(n).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, k: i32) -> i32 {
        let mut values = Vec::new();
        in_order(&root, &mut values);
        values[k as usize - 1]
    }
}

fn in_order(tree: &Tree, out: &mut Vec<i32>) {
    if let Some(node) = tree {
        in_order(&node.borrow().left, out);
        out.push(node.borrow().val);
        in_order(&node.borrow().right, out);
    }
}
