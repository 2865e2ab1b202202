//! Lets any spare star close a bracket that is left open, even one that comes after it. Time O(n),
//! memory O(1).

pub struct Solution;

impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        let (mut open, mut stars) = (0, 0);
        for symbol in s.chars() {
            match symbol {
                '(' => open += 1,
                '*' => stars += 1,
                _ if open > 0 => open -= 1,
                _ if stars > 0 => stars -= 1,
                _ => return false,
            }
        }
        open <= stars
    }
}
