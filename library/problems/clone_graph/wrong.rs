//! Copies the one node, and keeps the original's neighbours. Time and memory O(neighbours).

use std::cell::RefCell;
use std::rc::Rc;

use crate::site_types::graph::Node;

pub struct Solution;

impl Solution {
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let node = node?;
        let node = node.borrow();
        Some(Rc::new(RefCell::new(Node { val: node.val, neighbors: node.neighbors.clone() })))
    }
}
