//! Leaves out the gaps, and with them the shape. Time O(n), memory O(n).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn is_same_tree(
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> bool {
        let (mut first, mut second) = (Vec::new(), Vec::new());
        preorder(&p, &mut first);
        preorder(&q, &mut second);
        first.iter().flatten().eq(second.iter().flatten())
    }
}

fn preorder(tree: &Tree, out: &mut Vec<Option<i32>>) {
    out.push(tree.as_ref().map(|node| node.borrow().val));
    if let Some(node) = tree {
        preorder(&node.borrow().left, out);
        preorder(&node.borrow().right, out);
    }
}
