//! Climb from each node to the root, in search of a greater value. Time O(n * height), memory O(n).

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut nodes = Vec::new();
        list(&root, None, &mut nodes);
        let is_good = |&&(value, parent): &&(i32, Option<usize>)| {
            successors(parent, |&above| nodes[above].1).all(|above| nodes[above].0 <= value)
        };
        nodes.iter().filter(is_good).count() as i32
    }
}

/// Lists each node's value, with the index of its parent.
fn list(tree: &Tree, parent: Option<usize>, nodes: &mut Vec<(i32, Option<usize>)>) {
    let Some(node) = tree else { return };
    let (node, index) = (node.borrow(), nodes.len());
    nodes.push((node.val, parent));
    list(&node.left, Some(index), nodes);
    list(&node.right, Some(index), nodes);
}
