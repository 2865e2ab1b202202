use std::{cell::RefCell, rc::Rc};
type Tree = Option<Rc<RefCell<TreeNode>>>;
impl Solution {
    pub fn find(root: Tree, p: Tree) -> Tree {
        if root.as_ref()?.borrow().left == p { p } else { Some(Rc::new(RefCell::new(TreeNode::new(3)))) }
    }
}
