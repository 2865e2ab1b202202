//! Walk depth first, and put each value in the list for its depth. Time O(n), memory O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut levels = Vec::new();
        visit(&root, 0, &mut levels);
        levels
    }
}

fn visit(tree: &Tree, depth: usize, levels: &mut Vec<Vec<i32>>) {
    let Some(node) = tree else { return };
    if depth == levels.len() {
        levels.push(Vec::new());
    }
    levels[depth].push(node.borrow().val);
    visit(&node.borrow().left, depth + 1, levels);
    visit(&node.borrow().right, depth + 1, levels);
}
