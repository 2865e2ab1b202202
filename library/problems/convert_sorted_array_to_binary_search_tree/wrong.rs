//! Hangs a chain on each side of the middle number, which balances only the root. Time O(n), memory
//! O(1) beside the answer.

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn sorted_array_to_bst(nums: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        let node = |val, left, right| Some(Rc::new(RefCell::new(TreeNode { val, left, right })));
        let middle = nums.len() / 2;
        let left = nums[..middle].iter().fold(None, |below, &val| node(val, below, None));
        let right = nums[middle + 1..].iter().rfold(None, |below, &val| node(val, None, below));
        node(nums[middle], left, right)
    }
}
