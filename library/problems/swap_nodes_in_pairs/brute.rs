//! Copy the values out, and swap each pair of them. Time O(n), memory O(n).

use std::iter::successors;

use crate::nodes::ListNode;

type List = Option<Box<ListNode>>;

pub struct Solution;

impl Solution {
    pub fn swap_pairs(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut all = values(&head);
        all.chunks_mut(2).for_each(<[i32]>::reverse);
        list_of(all)
    }
}

fn values(list: &List) -> Vec<i32> {
    successors(list.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect()
}

fn list_of(values: Vec<i32>) -> List {
    values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
}
