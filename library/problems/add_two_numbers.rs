//! The lists start at the ones, which is where addition on paper starts. Go on while either list
//! has a digit or something is carried.
//!
//! Technique: column addition with a carry. Time O(m + n), memory O(1) beside the answer.

use crate::nodes::ListNode;

pub struct Solution;

impl Solution {
    pub fn add_two_numbers(
        l1: Option<Box<ListNode>>,
        l2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let (mut lists, mut carry, mut sum) = ([l1, l2], 0, None);
        let mut end = &mut sum;
        while carry > 0 || lists.iter().any(Option::is_some) {
            let mut column = carry;
            for list in &mut lists {
                if let Some(node) = list.take() {
                    column += node.val;
                    *list = node.next;
                }
            }
            end = &mut end.insert(Box::new(ListNode::new(column % 10))).next;
            carry = column / 10;
        }
        sum
    }
}
