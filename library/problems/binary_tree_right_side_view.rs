//! Go down a level at a time, with its nodes in order from left to right. The last of them hides
//! the others.
//!
//! Technique: breadth-first search. Time O(n), memory O(width) beside the answer.

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let (mut view, mut level) = (Vec::new(), Vec::from_iter(root));
        while let Some(last) = level.last() {
            view.push(last.borrow().val);
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
        }
        view
    }
}
