//! Remember every node that was passed, until one comes again. Time O(n), memory O(n).

use std::cell::RefCell;
use std::collections::HashSet;
use std::iter::successors;
use std::rc::Rc;

use crate::site_types::shared_list::ListNode;

pub struct Solution;

impl Solution {
    pub fn detect_cycle(head: Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        let mut seen = HashSet::new();
        successors(head, |node| node.borrow().next.clone())
            .find(|node| !seen.insert(Rc::as_ptr(node)))
    }
}
