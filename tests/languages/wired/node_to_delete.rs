use std::{cell::RefCell, rc::Rc};
impl Solution {
    pub fn delete_node(node: Option<Rc<RefCell<ListNode>>>) {
        let node = node.unwrap();
        let next = node.borrow_mut().next.take().unwrap();
        node.swap(&next);
    }
}
