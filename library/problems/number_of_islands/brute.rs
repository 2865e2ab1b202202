//! Give each piece of land a number, and let neighbours take the smaller until nothing changes.
//! Time O(cells^2), memory O(cells).

pub struct Solution;

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let width = grid[0].len();
        let is_land: Vec<bool> = grid.concat().iter().map(|&cell| cell == '1').collect();
        let (mut labels, mut before) = (Vec::from_iter(0..is_land.len()), Vec::new());
        while labels != before {
            before = labels.clone();
            for cell in (0..labels.len()).filter(|&cell| is_land[cell]) {
                let earlier = [cell.checked_sub(width), (cell % width > 0).then(|| cell - 1)];
                for other in earlier.into_iter().flatten().filter(|&other| is_land[other]) {
                    let least = labels[cell].min(labels[other]);
                    (labels[cell], labels[other]) = (least, least);
                }
            }
        }
        (0..labels.len()).filter(|&cell| is_land[cell] && labels[cell] == cell).count() as i32
    }
}
