//! Rows that rise in turn, and a target in a cell or beside one's number.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<Vec<i32>>, i32) {
    let (height, width) = (choices.len(1..=100), choices.len(1..=100));
    let cells = (height * width) as i32;
    let step = choices.pick(&[2, 5, 20_000]).min(20_000 / cells);
    let mut number = choices.int(-10_000..=10_001 - cells * step) - 1;
    let matrix = choices.vec(height, |choices| {
        // Only the first number of a row must rise.
        let mut least = 1;
        choices.vec(width, |choices| {
            number += least + choices.index((step - least + 1) as usize) as i32;
            least = 0;
            number
        })
    });
    let near = matrix[choices.index(height)][choices.index(width)];
    (matrix, (near + choices.pick(&[0, 0, 1, -1])).clamp(-10_000, 10_000))
}
