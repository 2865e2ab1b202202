//! List the nodes in preorder, and then link each to the next. Time O(n), memory O(n).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn flatten(root: &mut Option<Rc<RefCell<TreeNode>>>) {
        let mut nodes = Vec::new();
        preorder(root, &mut nodes);
        for (at, node) in nodes.iter().enumerate() {
            node.borrow_mut().left = None;
            node.borrow_mut().right = nodes.get(at + 1).cloned();
        }
    }
}

fn preorder(tree: &Tree, out: &mut Vec<Rc<RefCell<TreeNode>>>) {
    if let Some(node) = tree {
        out.push(node.clone());
        preorder(&node.borrow().left, out);
        preorder(&node.borrow().right, out);
    }
}
