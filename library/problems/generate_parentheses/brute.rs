//! Make every string of 2n brackets, and keep the balanced ones. Time O(n 4^n), memory O(n) beside
//! the answer.

pub struct Solution;

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let spell =
            |bits: u32| (0..2 * n).map(|at| if bits >> at & 1 == 1 { '(' } else { ')' }).collect();
        let step =
            |open: u32, bracket| if bracket == '(' { Some(open + 1) } else { open.checked_sub(1) };
        let is_balanced = |text: &String| text.chars().try_fold(0, step) == Some(0);
        (0..1 << (2 * n)).map(spell).filter(is_balanced).collect()
    }
}
