//! An expression, evaluated as it is made. An operator that would overflow or divide by zero gives
//! way to another.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<String> {
    // The first mix is even, the second makes large values, and the third never loses a value.
    let operators = choices.pick(&["+-*/", "+-*****/", "+-"]).as_bytes();
    let (mut unwritten, depth) = (choices.len(1..=5000), choices.pick(&[5000, 2, 4]));
    let (mut tokens, mut values) = (Vec::new(), Vec::<i32>::new());
    let numbers_come_first = choices.index(4) == 3;
    while unwritten > 0 || values.len() > 1 {
        let has_room = unwritten > 0 && values.len() < depth;
        if has_room && (values.len() < 2 || numbers_come_first || choices.flag()) {
            let number = choices.int(-200..=200);
            unwritten -= 1;
            tokens.push(number.to_string());
            values.push(number);
            continue;
        }
        let (right, left) = (values.pop().unwrap(), values.pop().unwrap());
        let apply = |operator| {
            let value = match operator {
                b'+' => left.checked_add(right),
                b'-' => left.checked_sub(right),
                b'*' => left.checked_mul(right),
                _ => left.checked_div(right),
            };
            Some((operator, value?))
        };
        // A sum and a difference cannot both overflow.
        let (operator, value) =
            [choices.pick(operators), b'/', b'+', b'-'].into_iter().find_map(apply).unwrap();
        tokens.push(char::from(operator).to_string());
        values.push(value);
    }
    tokens
}
