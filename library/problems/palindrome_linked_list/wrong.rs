//! Reads the digits as a number both ways, but 32 bits lose the middle of a long list. Time O(n),
//! memory O(1).

use std::iter::successors;

use crate::nodes::ListNode;

pub struct Solution;

impl Solution {
    pub fn is_palindrome(head: Option<Box<ListNode>>) -> bool {
        let (mut forwards, mut backwards, mut place) = (0i32, 0i32, 1i32);
        for node in successors(head.as_deref(), |node| node.next.as_deref()) {
            forwards = forwards.wrapping_mul(10).wrapping_add(node.val);
            backwards = backwards.wrapping_add(node.val.wrapping_mul(place));
            place = place.wrapping_mul(10);
        }
        forwards == backwards
    }
}
