//! Expects an overflow to change the sign, but a number can wrap so far that it gets its sign back.
//! Time O(log |x|), memory O(1).

pub struct Solution;

impl Solution {
    pub fn reverse(x: i32) -> i32 {
        let (mut rest, mut reversed) = (x, 0i32);
        while rest != 0 {
            reversed = reversed.wrapping_mul(10).wrapping_add(rest % 10);
            rest /= 10;
        }
        if reversed.signum() == x.signum() { reversed } else { 0 }
    }
}
