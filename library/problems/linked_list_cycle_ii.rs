//! When a runner of double speed meets a slow one, it is whole laps ahead, so the slow one has
//! taken whole laps' worth of steps. A third runner that now leaves the head stays that far behind
//! the slow one, and so meets it just as it enters the cycle.
//!
//! Technique: Floyd's cycle detection, with fast and slow pointers. Time O(n), memory O(1).

use std::cell::RefCell;
use std::rc::Rc;

use crate::site_types::shared_list::ListNode;

pub struct Solution;

impl Solution {
    pub fn detect_cycle(head: Option<Rc<RefCell<ListNode>>>) -> Option<Rc<RefCell<ListNode>>> {
        let next = |node: &Rc<RefCell<ListNode>>| node.borrow().next.clone();
        let mut entry = head?;
        let (mut slow, mut fast) = (next(&entry)?, next(&next(&entry)?)?);
        while !Rc::ptr_eq(&slow, &fast) {
            (slow, fast) = (next(&slow)?, next(&next(&fast)?)?);
        }
        while !Rc::ptr_eq(&entry, &slow) {
            (entry, slow) = (next(&entry)?, next(&slow)?);
        }
        Some(entry)
    }
}
