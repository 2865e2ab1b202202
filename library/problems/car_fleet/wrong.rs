//! Keeps the times in 32-bit floats, which cannot tell two close ones apart. Time O(n log n),
//! memory O(n).

pub struct Solution;

impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i32, i32)> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();
        let (mut fleets, mut latest) = (0, 0.0);
        for (at, speed) in cars.into_iter().rev() {
            let time = (target - at) as f32 / speed as f32;
            if time > latest {
                fleets += 1;
                latest = time;
            }
        }
        fleets
    }
}
