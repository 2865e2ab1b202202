//! List the values from left to right, and see whether they rise. Time O(n), memory O(n).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let mut values = Vec::new();
        in_order(&root, &mut values);
        values.is_sorted_by(|a, b| a < b)
    }
}

fn in_order(tree: &Tree, out: &mut Vec<i32>) {
    if let Some(node) = tree {
        in_order(&node.borrow().left, out);
        out.push(node.borrow().val);
        in_order(&node.borrow().right, out);
    }
}
