//! List every link, and take them from the cheapest up, skipping those within one piece. Time
//! O(n^2 log n), memory O(n^2).

pub struct Solution;

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut links = Vec::new();
        for (a, first) in points.iter().enumerate() {
            for (b, second) in points[..a].iter().enumerate() {
                links.push(((first[0] - second[0]).abs() + (first[1] - second[1]).abs(), a, b));
            }
        }
        links.sort_unstable_by_key(|link| link.0);
        let (mut labels, mut total) = (Vec::from_iter(0..points.len()), 0);
        for (cost, a, b) in links {
            let (kept, dropped) = (labels[a], labels[b]);
            if kept != dropped {
                total += cost;
                labels
                    .iter_mut()
                    .filter(|label| **label == dropped)
                    .for_each(|label| *label = kept);
            }
        }
        total
    }
}
