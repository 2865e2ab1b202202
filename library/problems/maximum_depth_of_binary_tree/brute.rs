//! Count the levels, one at a time. Time O(n), memory O(width).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let (mut level, mut depth) = (Vec::from_iter(root), 0);
        while !level.is_empty() {
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
            depth += 1;
        }
        depth
    }
}
