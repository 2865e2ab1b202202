use crate::nodes::TreeNode;
use std::{cell::RefCell, rc::Rc};

pub struct Solution;

impl Solution {
    pub fn mirror(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let TreeNode { val, left, right } = Rc::try_unwrap(root?).unwrap().into_inner();
        let (left, right) = (Self::mirror(right), Self::mirror(left));
        Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
    }
}
