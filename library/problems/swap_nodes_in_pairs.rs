//! Take two nodes off the list at a time, and put them at the end of the answer the other way
//! round.
//!
//! Technique: linked list relinking in place. Time O(n), memory O(1).

use crate::nodes::ListNode;

pub struct Solution;

impl Solution {
    pub fn swap_pairs(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut rest, mut swapped) = (head, None);
        let mut end = &mut swapped;
        while let Some(mut first) = rest.take() {
            if let Some(mut second) = first.next.take() {
                rest = second.next.take();
                end = &mut end.insert(second).next;
            }
            end = &mut end.insert(first).next;
        }
        swapped
    }
}
