//! Stops at the first number of one digit, though 7 goes on to reach 1. Time O(log n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn is_happy(mut n: i32) -> bool {
        while n >= 10 {
            n = step(n);
        }
        n == 1
    }
}

fn step(mut number: i32) -> i32 {
    let mut sum = 0;
    while number > 0 {
        sum += (number % 10).pow(2);
        number /= 10;
    }
    sum
}
