//! Counting from the right, the digits in places i and j add their product to place i + j. Sum all
//! of those first, and carry once at the end.
//!
//! Technique: long multiplication. Time O(m * n), memory O(m + n).

pub struct Solution;

impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        let mut places = vec![0; num1.len() + num2.len()];
        for (i, a) in num1.bytes().rev().enumerate() {
            for (j, b) in num2.bytes().rev().enumerate() {
                places[i + j] += u32::from(a - b'0') * u32::from(b - b'0');
            }
        }
        let mut carry = 0;
        for place in &mut places {
            let sum = *place + carry;
            (*place, carry) = (sum % 10, sum / 10);
        }
        while places.len() > 1 && places.ends_with(&[0]) {
            places.pop();
        }
        places.iter().rev().map(|&digit| char::from(b'0' + digit as u8)).collect()
    }
}
