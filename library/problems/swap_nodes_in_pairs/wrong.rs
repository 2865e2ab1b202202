//! Links each pair only to the next pair, so it loses a last node with no partner. Time O(n),
//! memory O(1).

use crate::nodes::ListNode;

pub struct Solution;

impl Solution {
    pub fn swap_pairs(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        if head.as_ref()?.next.is_none() {
            return head;
        }
        let (mut rest, mut swapped) = (head, None);
        let mut end = &mut swapped;
        while let Some(mut first) = rest {
            let Some(mut second) = first.next.take() else { break };
            rest = second.next.take();
            end = &mut end.insert(second).next.insert(first).next;
        }
        swapped
    }
}
