//! Add each unit of the second number to the first, as an odometer counts. Time O((m + n)^2) at
//! most, memory O(m + n).

use std::iter::successors;

use crate::nodes::ListNode;

type List = Option<Box<ListNode>>;

pub struct Solution;

impl Solution {
    pub fn add_two_numbers(
        l1: Option<Box<ListNode>>,
        l2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let (mut digits, other) = (values(&l1), values(&l2));
        digits.resize(digits.len().max(other.len()) + 1, 0);
        for (place, &units) in other.iter().enumerate() {
            for _ in 0..units {
                let nines = digits[place..].iter().take_while(|&&digit| digit == 9).count();
                digits[place..place + nines].fill(0);
                digits[place + nines] += 1;
            }
        }
        digits.pop_if(|digit| *digit == 0);
        list_of(digits)
    }
}

fn values(list: &List) -> Vec<i32> {
    successors(list.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect()
}

fn list_of(values: Vec<i32>) -> List {
    values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
}
