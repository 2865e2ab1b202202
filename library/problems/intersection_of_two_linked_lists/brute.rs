//! Remember the nodes of one list, and look for them along the other. Time O(m + n), memory O(m).

use std::cell::RefCell;
use std::collections::HashSet;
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
        let in_a: HashSet<_> = nodes(&head_a).map(|node| Rc::as_ptr(&node)).collect();
        nodes(&head_b).find(|node| in_a.contains(&Rc::as_ptr(node)))
    }
}

fn nodes(head: &Link) -> impl Iterator<Item = Rc<RefCell<ListNode>>> {
    successors(head.clone(), |node| node.borrow().next.clone())
}
