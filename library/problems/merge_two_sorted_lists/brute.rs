//! Copy the values out, sort them, and build a new list. Time O(n log n), memory O(n).

use crate::nodes::ListNode;

pub struct Solution;

impl Solution {
    pub fn merge_two_lists(
        list1: Option<Box<ListNode>>,
        list2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let values = |head: &Option<Box<ListNode>>| -> Vec<i32> {
            std::iter::successors(head.as_deref(), |node| node.next.as_deref())
                .map(|node| node.val)
                .collect()
        };
        let mut all = [values(&list1), values(&list2)].concat();
        all.sort();
        all.into_iter().rev().fold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}
