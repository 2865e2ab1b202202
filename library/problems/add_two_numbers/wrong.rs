//! Adds the numbers in 64 bits, which hold only 19 digits. Time O(m + n), memory O(m + n).

use crate::nodes::ListNode;

type List = Option<Box<ListNode>>;

pub struct Solution;

impl Solution {
    pub fn add_two_numbers(
        l1: Option<Box<ListNode>>,
        l2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let sum = number(&l1).wrapping_add(number(&l2));
        sum.to_string().bytes().fold(None, |next, digit| {
            Some(Box::new(ListNode { val: i32::from(digit - b'0'), next }))
        })
    }
}

fn number(list: &List) -> u64 {
    let Some(node) = list else { return 0 };
    number(&node.next).wrapping_mul(10).wrapping_add(node.val as u64)
}
