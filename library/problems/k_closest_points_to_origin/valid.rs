//! The point after the k nearest is strictly farther away.

pub fn valid(points: Vec<Vec<i64>>, k: usize) -> bool {
    let mut squares: Vec<i64> = points.iter().map(|at| at[0].pow(2) + at[1].pow(2)).collect();
    squares.sort_unstable();
    squares.get(k) != squares.get(k - 1)
}
