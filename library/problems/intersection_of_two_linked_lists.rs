//! A shared node is equally far from the end of both lists. So skip the nodes that the longer list
//! has to spare, and then walk the two in step until they are on one node.
//!
//! Technique: two pointers. Time O(m + n), memory O(1).

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use crate::site_types::shared_list::ListNode;

type Link = Option<Rc<RefCell<ListNode>>>;

pub struct Solution;

impl Solution {
    pub fn get_intersection_node(
        head_a: Option<Rc<RefCell<ListNode>>>,
        head_b: Option<Rc<RefCell<ListNode>>>,
    ) -> Option<Rc<RefCell<ListNode>>> {
        let (len_a, len_b) = (nodes(&head_a).count(), nodes(&head_b).count());
        let shorter = len_a.min(len_b);
        let (a, b) = (nodes(&head_a).skip(len_a - shorter), nodes(&head_b).skip(len_b - shorter));
        a.zip(b).find(|(a, b)| Rc::ptr_eq(a, b)).map(|(shared, _)| shared)
    }
}

fn nodes(head: &Link) -> impl Iterator<Item = Rc<RefCell<ListNode>>> {
    successors(head.clone(), |node| node.borrow().next.clone())
}
