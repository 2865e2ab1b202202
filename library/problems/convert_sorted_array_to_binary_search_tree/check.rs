//! Read from left to right, the tree is `nums`, and each of its nodes is balanced.

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub fn check(nums: Vec<i32>, answer: Tree) -> Result<(), String> {
    let mut values = Vec::new();
    height(&answer, &mut values)?;
    if values.len() != nums.len() {
        return Err(format!("its number of nodes is {}, and must be {}", values.len(), nums.len()));
    }
    match values.iter().zip(&nums).find(|(value, number)| value != number) {
        Some((value, number)) => {
            Err(format!("read from left to right, it has {value} where nums has {number}"))
        }
        None => Ok(()),
    }
}

/// The height of a tree that is balanced. Lists its values from left to right.
fn height(tree: &Tree, values: &mut Vec<i32>) -> Result<u32, String> {
    let Some(node) = tree else { return Ok(0) };
    let node = node.borrow();
    let left = height(&node.left, values)?;
    values.push(node.val);
    let right = height(&node.right, values)?;
    if left.abs_diff(right) > 1 {
        return Err(format!("the subtrees of {} have heights {left} and {right}", node.val));
    }
    Ok(1 + left.max(right))
}
