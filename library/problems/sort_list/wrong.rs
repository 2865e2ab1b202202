//! A quicksort that keeps the lesser and the greater nodes, and loses those equal to the pivot.
//! Time O(n^2) at worst, memory O(n).

use crate::nodes::ListNode;

pub struct Solution;

impl Solution {
    pub fn sort_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut pivot = head?;
        let (mut rest, mut lesser, mut greater) = (pivot.next.take(), None, None);
        while let Some(mut node) = rest {
            rest = node.next.take();
            if node.val != pivot.val {
                let side = if node.val < pivot.val { &mut lesser } else { &mut greater };
                node.next = side.take();
                *side = Some(node);
            }
        }
        pivot.next = Self::sort_list(greater);
        let mut sorted = Self::sort_list(lesser);
        let mut end = &mut sorted;
        while let Some(node) = end {
            end = &mut node.next;
        }
        *end = Some(pivot);
        sorted
    }
}
