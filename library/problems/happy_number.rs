//! Every series ends in a cycle, and 1 is a cycle by itself. A walker that takes two steps at a
//! time meets a slower one somewhere on that cycle.
//!
//! Technique: Floyd's cycle detection. Time O(log n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn is_happy(n: i32) -> bool {
        let (mut slow, mut fast) = (n, step(n));
        while slow != fast {
            (slow, fast) = (step(slow), step(step(fast)));
        }
        slow == 1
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
