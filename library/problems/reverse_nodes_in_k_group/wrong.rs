//! Takes a group to be full only if a node follows it, so it leaves a last full group as it is.
//! Time O(n), memory O(n / k).

use std::iter::successors;

use crate::nodes::ListNode;

pub struct Solution;

impl Solution {
    pub fn reverse_k_group(head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let (mut rest, mut group) = (head, None);
        if successors(rest.as_deref(), |node| node.next.as_deref()).nth(k as usize).is_none() {
            return rest;
        }
        for _ in 0..k {
            let mut node = rest?;
            rest = std::mem::replace(&mut node.next, group);
            group = Some(node);
        }
        let mut end = &mut group;
        while let Some(node) = end {
            end = &mut node.next;
        }
        *end = Self::reverse_k_group(rest, k);
        group
    }
}
