//! Take the cars from the front backwards. One leads a new fleet only if, on an empty road, it
//! would arrive later than the fleet ahead. Of the stack of fleets, only the top and the size
//! matter.
//!
//! Technique: sorting and a monotonic stack. Time O(n log n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i64, i64)> = position
            .into_iter()
            .zip(speed)
            .map(|(at, speed)| (i64::from(target - at), i64::from(speed)))
            .collect();
        cars.sort_unstable();
        let (mut fleets, mut lead_distance, mut lead_speed) = (0, 0, 1);
        for (distance, speed) in cars {
            // Multiplying across compares the two times exactly.
            if distance * lead_speed > lead_distance * speed {
                fleets += 1;
                (lead_distance, lead_speed) = (distance, speed);
            }
        }
        fleets
    }
}
