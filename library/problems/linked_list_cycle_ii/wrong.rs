//! Returns the node where the runners meet, which need not be the cycle's first. Time O(n), memory
//! O(1).

use std::cell::RefCell;
use std::rc::Rc;

use crate::site_types::shared_list::ListNode;

pub struct Solution;

impl Solution {
    pub fn detect_cycle(head: Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        let next = |node: &Rc<RefCell<ListNode>>| node.borrow().next.clone();
        let head = head?;
        let (mut slow, mut fast) = (next(&head)?, next(&next(&head)?)?);
        while !Rc::ptr_eq(&slow, &fast) {
            (slow, fast) = (next(&slow)?, next(&next(&fast)?)?);
        }
        Some(slow)
    }
}
