//! Add in every column, as on paper, with a quotient and a remainder. Time O(n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn plus_one(mut digits: Vec<i32>) -> Vec<i32> {
        let (mut sum, mut carry) = (Vec::new(), 1);
        while carry > 0 || !digits.is_empty() {
            let column = digits.pop().unwrap_or(0) + carry;
            sum.push(column % 10);
            carry = column / 10;
        }
        sum.reverse();
        sum
    }
}
