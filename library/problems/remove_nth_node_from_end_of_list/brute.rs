//! Copy the values out, remove one, and build a new list. Time O(len), memory O(len).

use crate::nodes::ListNode;

pub struct Solution;

impl Solution {
    pub fn remove_nth_from_end(head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        let values = |head: &Option<Box<ListNode>>| -> Vec<i32> {
            std::iter::successors(head.as_deref(), |node| node.next.as_deref())
                .map(|node| node.val)
                .collect()
        };
        let mut all = values(&head);
        all.remove(all.len() - n as usize);
        all.into_iter().rev().fold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}
