//! Drive from every station until the tank runs dry. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let gets_round = |start: usize| {
            let mut tank = 0;
            (start..start + gas.len()).all(|step| {
                let station = step % gas.len();
                tank += gas[station] - cost[station];
                tank >= 0
            })
        };
        (0..gas.len()).position(gets_round).map_or(-1, |start| start as i32)
    }
}
