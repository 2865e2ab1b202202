//! The middle number as the root leaves two halves whose sizes differ by at most one. Built in the
//! same way, their heights do too.
//!
//! Technique: divide and conquer. Time O(n), memory O(log n) beside the answer.

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn sorted_array_to_bst(nums: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        build(&nums)
    }
}

fn build(nums: &[i32]) -> Tree {
    let middle = nums.len() / 2;
    let val = *nums.get(middle)?;
    let (left, right) = (build(&nums[..middle]), build(&nums[middle + 1..]));
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
