//! Build the mirror image, and compare the tree with it. Time O(n), memory O(n).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn is_symmetric(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        root == mirror_image(&root)
    }
}

fn mirror_image(tree: &Tree) -> Tree {
    let node = tree.as_ref()?.borrow();
    let (left, right) = (mirror_image(&node.right), mirror_image(&node.left));
    Some(Rc::new(RefCell::new(TreeNode { val: node.val, left, right })))
}
