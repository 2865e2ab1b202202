//! Points of a small grid of any spacing, anywhere in the plane, so that squares and copies are
//! common.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<String> {
    let lines = choices.pick(&[2, 2, 3, 4, 20]);
    let gaps = lines as i32 - 1;
    let spacing = choices.int(1..=1000 / gaps);
    let room = 1000 - gaps * spacing;
    let (left, bottom) = (choices.int(0..=room), choices.int(0..=room));
    let count = choices.len(1..=3000);
    let calls = choices.vec(count, |choices| {
        let method = choices.pick(&["add", "add", "count"]);
        let x = left + spacing * choices.index(lines) as i32;
        let y = bottom + spacing * choices.index(lines) as i32;
        format!("{method}([{x}, {y}])")
    });
    [vec!["DetectSquares()".to_owned()], calls].concat()
}
