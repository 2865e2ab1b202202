//! Mostly empty rooms with few gates, so that the ways are long. The walls are scattered, or leave
//! one winding corridor.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Vec<i32>> {
    let (rows, columns) = (choices.len(1..=250), choices.len(1..=250));
    let walls = choices.pick(&[0, 0, 15, 30]);
    let cell = |choices: &mut Choices| if choices.index(100) < walls { -1 } else { i32::MAX };
    let mut rooms = choices.vec(rows, |choices| choices.vec(columns, cell));
    if walls == 0 && choices.flag() {
        for (at, row) in rooms.iter_mut().skip(1).step_by(2).enumerate() {
            row.fill(-1);
            row[at % 2 * (columns - 1)] = i32::MAX;
        }
    }
    for _ in 0..choices.pick(&[1, 2, 3, rows]) {
        rooms[choices.index(rows)][choices.index(columns)] = 0;
    }
    rooms
}
