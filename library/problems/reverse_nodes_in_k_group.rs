//! Count the nodes, to know how many groups are full. Moving k nodes one by one to the same place
//! reverses them, since each goes in front of the one before.
//!
//! Technique: linked list reversal in place. Time O(n), memory O(1).

use std::iter::successors;

use crate::nodes::ListNode;

pub struct Solution;

impl Solution {
    pub fn reverse_k_group(head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let len = successors(head.as_deref(), |node| node.next.as_deref()).count();
        let (mut rest, mut done) = (head, None);
        let mut end = &mut done;
        for _ in 0..len / k as usize {
            for _ in 0..k {
                let mut node = rest.expect("the group is full");
                rest = std::mem::replace(&mut node.next, end.take());
                *end = Some(node);
            }
            while let Some(node) = end {
                end = &mut node.next;
            }
        }
        *end = rest;
        done
    }
}
