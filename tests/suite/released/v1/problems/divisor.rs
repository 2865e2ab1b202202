impl Solution {
    pub fn divisor(n: i32) -> i32 {
        (2..n).rfind(|d| n % d == 0).unwrap()
    }
}
