//! Search for each root, and copy the two parts. Time and memory O(n^2).

use std::cell::RefCell;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        let val = *preorder.first()?;
        let at = inorder.iter().position(|&other| other == val)?;
        let left = Self::build_tree(preorder[1..=at].to_vec(), inorder[..at].to_vec());
        let right = Self::build_tree(preorder[at + 1..].to_vec(), inorder[at + 1..].to_vec());
        Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
    }
}
