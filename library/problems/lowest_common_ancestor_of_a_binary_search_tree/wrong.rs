//! Takes p to be the smaller of the two. Time O(height), memory O(height).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let (node, low, high) = (root?, p.as_ref()?.borrow().val, q.as_ref()?.borrow().val);
        let value = node.borrow().val;
        if value > high {
            Self::lowest_common_ancestor(node.borrow().left.clone(), p, q)
        } else if value < low {
            Self::lowest_common_ancestor(node.borrow().right.clone(), p, q)
        } else {
            Some(node)
        }
    }
}
