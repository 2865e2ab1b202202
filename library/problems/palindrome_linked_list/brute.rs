//! Copy the values out, and read them both ways. Time O(n), memory O(n).

use std::iter::successors;

use crate::nodes::ListNode;

type List = Option<Box<ListNode>>;

pub struct Solution;

impl Solution {
    pub fn is_palindrome(head: Option<Box<ListNode>>) -> bool {
        let all = values(&head);
        all.iter().eq(all.iter().rev())
    }
}

fn values(list: &List) -> Vec<i32> {
    successors(list.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect()
}
