//! Each cell is at least its neighbours above and to the left. The target is in a cell or beside
//! one's number.

use crate::choices::Choices;

const MOST: i32 = 1_000_000_000;

pub fn generate(choices: &mut Choices) -> (Vec<Vec<i32>>, i32) {
    let (height, width) = (choices.len(1..=300), choices.len(1..=300));
    let longest_path = (height + width - 1) as i32;
    let step = choices.pick(&[2, 9, 99, 2 * MOST / longest_path]);
    let mut row = vec![choices.int(-MOST..=MOST - step * longest_path); width];
    let matrix = choices.vec(height, |choices| {
        let mut left = -MOST;
        for cell in &mut row {
            *cell = left.max(*cell) + choices.index(step as usize + 1) as i32;
            left = *cell;
        }
        row.clone()
    });
    let near = matrix[choices.index(height)][choices.index(width)];
    (matrix, (near + choices.pick(&[0, 0, 1, -1])).clamp(-MOST, MOST))
}
