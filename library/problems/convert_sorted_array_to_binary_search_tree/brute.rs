//! Take the shape of a heap, which is balanced, and fill it with the numbers from left to right.
//! Time O(n), memory O(log n) beside the answer.

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn sorted_array_to_bst(nums: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        fill(1, nums.len(), &mut nums.into_iter())
    }
}

/// The children of place i are 2i and 2i + 1, and the places end at `last`.
fn fill(place: usize, last: usize, numbers: &mut impl Iterator<Item = i32>) -> Tree {
    if place > last {
        return None;
    }
    let left = fill(2 * place, last, numbers);
    let val = numbers.next()?;
    let right = fill(2 * place + 1, last, numbers);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
