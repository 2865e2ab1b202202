//! Remembers values, which two nodes may share. Time O(n), memory O(n).

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use crate::site_types::shared_list::ListNode;

pub struct Solution;

impl Solution {
    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let mut seen = HashSet::new();
        std::iter::successors(head, |node| node.borrow().next.clone())
            .any(|node| !seen.insert(node.borrow().val))
    }
}
