//! Play out each minute on a copy of the whole grid. Time O(cells^2), memory O(cells).

pub struct Solution;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut minutes = 0;
        while grid.concat().contains(&1) {
            let before = grid.clone();
            let is_rotten =
                |r: usize, c: usize| before.get(r).and_then(|row| row.get(c)) == Some(&2);
            for (r, row) in grid.iter_mut().enumerate() {
                for (c, cell) in row.iter_mut().enumerate() {
                    let touches = is_rotten(r + 1, c)
                        || is_rotten(r, c + 1)
                        || (r > 0 && is_rotten(r - 1, c))
                        || (c > 0 && is_rotten(r, c - 1));
                    if *cell == 1 && touches {
                        *cell = 2;
                    }
                }
            }
            if grid == before {
                return -1;
            }
            minutes += 1;
        }
        minutes
    }
}
