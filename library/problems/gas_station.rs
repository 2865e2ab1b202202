//! If the tank runs dry, no station since the start would do better, as each was reached with fuel
//! to spare or none. So start again after that point. The last start works if there is enough fuel
//! in all.
//!
//! Technique: greedy. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut tank, mut total) = (0, 0, 0);
        for (station, (fuel, used)) in gas.iter().zip(&cost).enumerate() {
            tank += fuel - used;
            total += fuel - used;
            if tank < 0 {
                (start, tank) = (station + 1, 0);
            }
        }
        if total < 0 { -1 } else { start as i32 }
    }
}
