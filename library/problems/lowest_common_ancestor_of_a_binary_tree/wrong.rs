//! Sees the ways part only where `p` is on the left and `q` on the right. Time O(n * height),
//! memory O(height).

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
        let (mut node, p, q) = (root?, p?.borrow().val, q?.borrow().val);
        loop {
            let (left, right) = (node.borrow().left.clone(), node.borrow().right.clone());
            if [p, q].contains(&node.borrow().val) || holds(&left, p) && holds(&right, q) {
                return Some(node);
            }
            node = if holds(&left, p) { left? } else { right? };
        }
    }
}

fn holds(tree: &Tree, value: i32) -> bool {
    let Some(node) = tree else { return false };
    let node = node.borrow();
    node.val == value || holds(&node.left, value) || holds(&node.right, value)
}
