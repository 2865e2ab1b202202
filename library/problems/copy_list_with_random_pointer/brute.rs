//! Search the list for the index that each random link points to. Time O(n^2), memory O(n).

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use crate::site_types::random_list::Node;

pub struct Solution;

impl Solution {
    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let nodes: Vec<_> = successors(head, |node| node.borrow().next.clone()).collect();
        let copies: Vec<_> =
            nodes.iter().map(|node| Rc::new(RefCell::new(Node::new(node.borrow().val)))).collect();
        for (at, node) in nodes.iter().enumerate() {
            let mut copy = copies[at].borrow_mut();
            copy.next = copies.get(at + 1).cloned();
            if let Some(target) = &node.borrow().random {
                let index = nodes.iter().position(|other| Rc::ptr_eq(other, target))?;
                copy.random = Some(copies[index].clone());
            }
        }
        copies.first().cloned()
    }
}
