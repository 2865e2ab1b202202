//! Sort each half, and merge the two by relinking their nodes. Each call takes its nodes off the
//! front of the list, so none has to look for the middle.
//!
//! Technique: merge sort. Time O(n log n), memory O(log n).

use std::iter::successors;

use crate::nodes::ListNode;

type List = Option<Box<ListNode>>;

pub struct Solution;

impl Solution {
    pub fn sort_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let len = successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut rest = head;
        take_sorted(&mut rest, len)
    }
}

/// Takes the first `len` nodes off `rest`, and returns them sorted.
fn take_sorted(rest: &mut List, len: usize) -> List {
    if len > 1 {
        return merge(take_sorted(rest, len / 2), take_sorted(rest, len - len / 2));
    }
    let mut node = rest.take()?;
    *rest = node.next.take();
    Some(node)
}

fn merge(mut a: List, mut b: List) -> List {
    let mut merged = None;
    let mut end = &mut merged;
    while let (Some(first_a), Some(first_b)) = (&a, &b) {
        let lesser = if first_a.val <= first_b.val { &mut a } else { &mut b };
        let mut node = lesser.take()?;
        *lesser = node.next.take();
        end = &mut end.insert(node).next;
    }
    *end = a.or(b);
    merged
}
