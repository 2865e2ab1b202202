impl Solution {
    pub fn find_in_mountain_array(target: i32, mountain_arr: &MountainArray) -> i32 {
        (0..=mountain_arr.length()).find(|&at| mountain_arr.get(at) == target).unwrap()
    }
}
