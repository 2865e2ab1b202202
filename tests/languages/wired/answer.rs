impl Solution {
    pub fn move_all(a: &mut Vec<i32>, c: &mut Vec<i32>) {
        c.append(a);
    }
}
