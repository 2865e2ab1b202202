//! Letters and nested brackets, with counts that keep the text within 10^5 letters.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> String {
    // Few strings under a dozen characters nest, so small tests get longer ones too.
    let width = choices.len(1..=30).max(choices.pick(&[1, 12, 20, 30]));
    let most = if choices.index(16) == 15 { 300 } else { choices.pick(&[3, 3, 12]) };
    part(choices, width, 100_000, most).0
}

/// Makes `width` characters whose text has at most `room` letters, and gives that text's length.
/// `room` is never less than `width`.
fn part(choices: &mut Choices, width: usize, room: usize, most: usize) -> (String, usize) {
    let (mut code, mut length) = (String::new(), 0);
    while code.len() < width {
        let left = width - code.len();
        if left < 4 || choices.index(3) == 0 {
            code += &choices.string(1, "abcdefghijklmnopqrstuvwxyz");
            length += 1;
            continue;
        }
        let inner_width = 1 + choices.index(left - 3);
        // Whatever follows needs room for one letter a character.
        let spare = room - length - (left - inner_width - 3);
        let widest_count = [9, 99, 300][(left - inner_width - 3).min(2)];
        let count = choices.int(1..=most.min(widest_count).min(spare / inner_width) as i32);
        let (inner, inner_length) = part(choices, inner_width, spare / count as usize, most);
        code += &format!("{count}[{inner}]");
        length += count as usize * inner_length;
    }
    (code, length)
}
