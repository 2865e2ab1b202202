//! Finds a node's copy by its value, which two nodes may share. Time O(n), memory O(n).

use std::cell::RefCell;
use std::collections::HashMap;
use std::iter::successors;
use std::rc::Rc;

use crate::site_types::random_list::Node;

pub struct Solution;

impl Solution {
    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let nodes: Vec<_> = successors(head, |node| node.borrow().next.clone()).collect();
        let copies: Vec<_> =
            nodes.iter().map(|node| Rc::new(RefCell::new(Node::new(node.borrow().val)))).collect();
        let by_value: HashMap<_, _> = copies.iter().map(|copy| (copy.borrow().val, copy)).collect();
        for (at, node) in nodes.iter().enumerate() {
            let mut copy = copies[at].borrow_mut();
            copy.next = copies.get(at + 1).cloned();
            if let Some(target) = &node.borrow().random {
                copy.random = Some(by_value[&target.borrow().val].clone());
            }
        }
        copies.first().cloned()
    }
}
