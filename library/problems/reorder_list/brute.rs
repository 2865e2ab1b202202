//! Copy the values out, and take them from the two ends in turn. Time O(n), memory O(n).

use crate::nodes::ListNode;

pub struct Solution;

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let values = |head: &Option<Box<ListNode>>| -> Vec<i32> {
            std::iter::successors(head.as_deref(), |node| node.next.as_deref())
                .map(|node| node.val)
                .collect()
        };
        let all = values(head);
        let value = |at: usize| {
            if at.is_multiple_of(2) { all[at / 2] } else { all[all.len() - 1 - at / 2] }
        };
        *head = (0..all.len())
            .map(value)
            .rev()
            .fold(None, |next, val| Some(Box::new(ListNode { val, next })));
    }
}
