//! Give each piece of land a number, and let neighbours take the smaller until nothing changes.
//! Then count the commonest number. Time O(cells^2), memory O(cells).

pub struct Solution;

impl Solution {
    pub fn max_area_of_island(grid: Vec<Vec<i32>>) -> i32 {
        let (width, cells) = (grid[0].len(), grid.concat());
        let land: Vec<usize> = (0..cells.len()).filter(|&cell| cells[cell] == 1).collect();
        let (mut labels, mut before) = (Vec::from_iter(0..cells.len()), Vec::new());
        while labels != before {
            before = labels.clone();
            for &cell in &land {
                let earlier = [cell.checked_sub(width), (cell % width > 0).then(|| cell - 1)];
                for other in earlier.into_iter().flatten().filter(|&other| cells[other] == 1) {
                    let least = labels[cell].min(labels[other]);
                    (labels[cell], labels[other]) = (least, least);
                }
            }
        }
        let mut areas = vec![0; cells.len()];
        for cell in land {
            areas[labels[cell]] += 1;
        }
        areas.into_iter().max().unwrap_or(0)
    }
}
