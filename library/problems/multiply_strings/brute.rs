//! For each digit of one number, take the total ten times, and add the other number as often as the
//! digit says. Time O(n (m + n)), memory O(m + n).

pub struct Solution;

impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        // The units come first.
        let mut total = vec![0; num1.len()];
        for digit in num2.bytes() {
            total.insert(0, 0);
            for _ in b'0'..digit {
                let (mut added, mut carry) = (num1.bytes().rev(), 0);
                for place in &mut total {
                    let sum = *place + added.next().map_or(0, |digit| digit - b'0') + carry;
                    (*place, carry) = (sum % 10, sum / 10);
                }
            }
        }
        let digits = total.iter().rev().skip_while(|&&digit| digit == 0);
        let product: String = digits.map(u8::to_string).collect();
        if product.is_empty() { "0".to_owned() } else { product }
    }
}
