//! A path's sum is the difference of two sums from the root. So count the sums on the way down to a
//! node, and look up how many are the target less than its own.
//!
//! Technique: prefix sums in a hash map, with depth-first search. Time O(n), memory O(height).

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub struct Solution;

impl Solution {
    pub fn path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> i32 {
        count(&root, 0, target_sum.into(), &mut HashMap::from([(0, 1)]))
    }
}

fn count(tree: &Tree, above: i64, target: i64, sums: &mut HashMap<i64, i32>) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let sum = above + i64::from(node.val);
    let ending_here = sums.get(&(sum - target)).copied().unwrap_or(0);
    let before = sums.get(&sum).copied().unwrap_or(0);
    sums.insert(sum, before + 1);
    let below = count(&node.left, sum, target, sums) + count(&node.right, sum, target, sums);
    // No path of another branch can start below this node.
    if before == 0 {
        sums.remove(&sum);
    } else {
        sums.insert(sum, before);
    }
    ending_here + below
}
