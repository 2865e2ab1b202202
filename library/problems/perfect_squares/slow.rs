//! Try every way to write the total as squares in descending order, remembering nothing. Time
//! exponential, memory O(sqrt(n)).

pub struct Solution;

impl Solution {
    pub fn num_squares(n: i32) -> i32 {
        fewest(n, n.isqrt())
    }
}

fn fewest(total: i32, root: i32) -> i32 {
    if root == 1 {
        return total;
    }
    let square = root * root;
    (0..=total / square)
        .map(|count| count + fewest(total - count * square, root - 1))
        .fold(total, i32::min)
}
