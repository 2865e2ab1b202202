//! Goes down while one subtree holds both nodes, and searches for them afresh at each step. Time
//! O(n * height), memory O(height).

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
            let children = [node.borrow().left.clone(), node.borrow().right.clone()];
            match children.into_iter().find(|child| holds(child, p) && holds(child, q)) {
                Some(child) => node = child?,
                None => return Some(node),
            }
        }
    }
}

fn holds(tree: &Tree, value: i32) -> bool {
    let Some(node) = tree else { return false };
    let node = node.borrow();
    node.val == value || holds(&node.left, value) || holds(&node.right, value)
}
