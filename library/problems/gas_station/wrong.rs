//! Starts at the station that gains the most fuel. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        if gas.iter().sum::<i32>() < cost.iter().sum() {
            return -1;
        }
        (0..gas.len()).max_by_key(|&station| gas[station] - cost[station]).unwrap() as i32
    }
}
