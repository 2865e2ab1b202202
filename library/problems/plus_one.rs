//! From the right, each 9 becomes 0 and passes the carry on, and the first other digit takes it in.
//! If there is no other digit, the carry becomes a new first one.
//!
//! Technique: column addition. Time O(n), memory O(1) beyond the answer.

pub struct Solution;

impl Solution {
    pub fn plus_one(mut digits: Vec<i32>) -> Vec<i32> {
        for digit in digits.iter_mut().rev() {
            if *digit < 9 {
                *digit += 1;
                return digits;
            }
            *digit = 0;
        }
        digits.insert(0, 1);
        digits
    }
}
