//! Grow one tree, always by the cheapest link to a point outside it. Each outside point keeps its
//! cheapest link, which only the point that has just joined can lower.
//!
//! Technique: minimum spanning tree by Prim's algorithm. Time O(n^2), memory O(n).

pub struct Solution;

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut outside: Vec<_> =
            points[1..].iter().map(|it| (distance(&points[0], it), it)).collect();
        let mut total = 0;
        while let Some(nearest) = (0..outside.len()).min_by_key(|&at| outside[at].0) {
            let (cost, joined) = outside.swap_remove(nearest);
            total += cost;
            for (cheapest, point) in &mut outside {
                *cheapest = distance(joined, point).min(*cheapest);
            }
        }
        total
    }
}

fn distance(a: &[i32], b: &[i32]) -> i32 {
    (a[0] - b[0]).abs() + (a[1] - b[1]).abs()
}
