//! Try both steps from every stair, remembering nothing. Time O(1.62^n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        if n <= 0 {
            return i32::from(n == 0);
        }
        (1..=2).map(|step| Self::climb_stairs(std::hint::black_box(n - step))).sum()
    }
}
