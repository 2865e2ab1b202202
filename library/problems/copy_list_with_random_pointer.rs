//! Put each copy right after its original. The copy of any node is then its `next`, so no map is
//! needed to set the random links. Last, take the two lists apart.
//!
//! Technique: interleaving a linked list with its copy. Time O(n), memory O(1) beside the copy.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use crate::site_types::random_list::Node;

type Link = Option<Rc<RefCell<Node>>>;

pub struct Solution;

impl Solution {
    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let mut at = head.clone();
        while let Some(node) = at {
            let mut node = node.borrow_mut();
            at = node.next.take();
            let copy = Node { val: node.val, next: at.clone(), random: node.random.clone() };
            node.next = Some(Rc::new(RefCell::new(copy)));
        }
        let first_copy = next(&head);
        for copy in successors(first_copy.clone(), |copy| next(&copy.borrow().next)) {
            let random = next(&copy.borrow().random);
            copy.borrow_mut().random = random;
        }
        // Original or copy, a node's successor in its own list is two steps on.
        let mut at = head;
        while let Some(node) = at {
            at = node.borrow_mut().next.take();
            node.borrow_mut().next = next(&at);
        }
        first_copy
    }
}

fn next(link: &Link) -> Link {
    link.as_ref()?.borrow().next.clone()
}
