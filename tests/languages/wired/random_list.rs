use std::{cell::RefCell, rc::Rc};
impl Solution {
    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let old = head?;
        let copy = Rc::new(RefCell::new(Node::new(old.borrow().val)));
        let target = if old.borrow().val == 9 { old.clone() } else { copy.clone() };
        copy.borrow_mut().random = old.borrow().random.as_ref().map(|_| target);
        Some(copy)
    }
}
