//! Put each node in its place among those before it, by insertion sort. Time O(n^2), memory O(1).

use crate::nodes::ListNode;

pub struct Solution;

impl Solution {
    pub fn sort_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut rest, mut sorted) = (head, None::<Box<ListNode>>);
        while let Some(mut node) = rest {
            let mut place = &mut sorted;
            while place.as_ref().is_some_and(|other| other.val < node.val) {
                place = &mut place.as_mut()?.next;
            }
            rest = std::mem::replace(&mut node.next, place.take());
            *place = Some(node);
        }
        sorted
    }
}
