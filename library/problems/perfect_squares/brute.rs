//! Try every sum of one square, then of two, and so on. Four are always enough, by Lagrange's
//! theorem. Time O(n * sqrt(n)), memory O(1).

pub struct Solution;

impl Solution {
    pub fn num_squares(n: i32) -> i32 {
        (1..=n).find(|&count| is_sum(n, count)).unwrap()
    }
}

fn is_sum(total: i32, count: i32) -> bool {
    if count == 1 {
        return total.isqrt().pow(2) == total;
    }
    (1..=total.isqrt()).any(|root| is_sum(total - root * root, count - 1))
}
