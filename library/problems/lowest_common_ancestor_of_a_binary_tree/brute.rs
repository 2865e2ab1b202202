//! Note each node's parent, and climb from `q` to the first node that is also on the way up from
//! `p`. Time O(n), memory O(n).

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::iter::successors;
use std::rc::Rc;

use crate::nodes::TreeNode;

pub struct Solution;

impl Solution {
    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let (mut parents, mut stack) = (HashMap::new(), Vec::from_iter(root));
        while let Some(node) = stack.pop() {
            for child in [&node.borrow().left, &node.borrow().right].into_iter().flatten() {
                parents.insert(Rc::as_ptr(child), node.clone());
                stack.push(child.clone());
            }
        }
        let climb = |from| successors(from, |node| parents.get(&Rc::as_ptr(node)).cloned());
        let above_p: HashSet<_> = climb(p).map(|node| Rc::as_ptr(&node)).collect();
        climb(q).find(|node| above_p.contains(&Rc::as_ptr(node)))
    }
}
