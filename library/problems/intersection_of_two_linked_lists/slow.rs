//! Look through all of one list for each node of the other. Time O(mn), memory O(1).

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use crate::site_types::shared_list::ListNode;

pub struct Solution;

impl Solution {
    pub fn get_intersection_node(
        head_a: Option<Rc<RefCell<ListNode>>>,
        head_b: Option<Rc<RefCell<ListNode>>>,
    ) -> Option<Rc<RefCell<ListNode>>> {
        let nodes =
            |head| successors(head, |node: &Rc<RefCell<ListNode>>| node.borrow().next.clone());
        nodes(head_a).find(|a| nodes(head_b.clone()).any(|b| Rc::ptr_eq(a, &b)))
    }
}
