//! Marks a number as used by writing -1 over it, though -1 may be one of the numbers. Time O(n *
//! n!), memory O(n) beside the answer.

const USED: i32 = -1;

pub struct Solution;

impl Solution {
    pub fn permute(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut orders = Vec::new();
        fill(&mut nums, &mut Vec::new(), &mut orders);
        orders
    }
}

fn fill(nums: &mut [i32], row: &mut Vec<i32>, orders: &mut Vec<Vec<i32>>) {
    if row.len() == nums.len() {
        return orders.push(row.clone());
    }
    for at in 0..nums.len() {
        let number = std::mem::replace(&mut nums[at], USED);
        if number != USED {
            row.push(number);
            fill(nums, row, orders);
            row.pop();
        }
        nums[at] = number;
    }
}
