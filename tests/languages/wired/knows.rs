impl Solution {
    pub fn first_known(&self, n: i32) -> i32 {
        (1..n).find(|&other| self.knows(0, other)).unwrap()
    }
}
