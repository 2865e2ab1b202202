//! Asks whether the values in inorder are a palindrome, which ignores the shape. Time O(n), memory
//! O(n).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn is_symmetric(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let mut values = Vec::new();
        in_order(&root, &mut values);
        values.iter().eq(values.iter().rev())
    }
}

fn in_order(tree: &Tree, out: &mut Vec<i32>) {
    if let Some(node) = tree {
        in_order(&node.borrow().left, out);
        out.push(node.borrow().val);
        in_order(&node.borrow().right, out);
    }
}
