//! Reverse the first half while walking to the middle. The two halves then both lead outwards from
//! there, and must be equal.
//!
//! Technique: linked list reversal in place. Time O(n), memory O(1).

use std::iter::successors;

use crate::nodes::ListNode;

type List = Option<Box<ListNode>>;

pub struct Solution;

impl Solution {
    pub fn is_palindrome(head: Option<Box<ListNode>>) -> bool {
        let len = values(&head).count();
        let (mut rest, mut reversed) = (head, None);
        for _ in 0..len / 2 {
            let mut node = rest.expect("the list has len nodes");
            rest = std::mem::replace(&mut node.next, reversed);
            reversed = Some(node);
        }
        // The middle node of an odd list has no partner.
        values(&reversed).eq(values(&rest).skip(len % 2))
    }
}

fn values(list: &List) -> impl Iterator<Item = i32> {
    successors(list.as_deref(), |node| node.next.as_deref()).map(|node| node.val)
}
