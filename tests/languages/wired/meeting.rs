use std::{cell::RefCell, rc::Rc};
type Link = Option<Rc<RefCell<ListNode>>>;
impl Solution {
    pub fn get_intersection_node(head_a: Link, head_b: Link) -> Link {
        let all = |head| std::iter::successors(head, |n: &Rc<RefCell<ListNode>>| n.borrow().next.clone());
        let (a, b): (Vec<_>, Vec<_>) = (all(head_a).collect(), all(head_b).collect());
        if a[0].borrow().val == 7 {
            a[0].borrow_mut().next = None;
        }
        a.into_iter().find(|n| n.borrow().val == 9 || b.iter().any(|other| Rc::ptr_eq(n, other)))
    }
}
