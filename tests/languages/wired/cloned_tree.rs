use std::{cell::RefCell, rc::Rc};
type Tree = Option<Rc<RefCell<TreeNode>>>;
impl Solution {
    pub fn get_target_copy(original: Tree, cloned: Tree, target: Tree) -> Tree {
        if original == target { target } else { cloned.unwrap().borrow().left.clone() }
    }
}
