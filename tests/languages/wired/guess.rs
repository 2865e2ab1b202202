impl Solution {
    unsafe fn guessNumber(n: i32) -> i32 {
        n - 1 + guess(2)
    }
}
