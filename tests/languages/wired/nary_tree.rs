use std::{cell::RefCell, rc::Rc};
impl Solution {
    pub fn flip_top(root: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        root.inspect(|root| root.borrow_mut().children.reverse())
    }
}
