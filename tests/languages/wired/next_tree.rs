use std::{cell::RefCell, rc::Rc};
impl Solution {
    pub fn connect(root: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        root.inspect(|root| root.borrow().left.as_ref().unwrap().borrow_mut().next = root.borrow().right.clone())
    }
}
