//! The tokens are one expression, of numbers from -200 to 200, that never overflows or divides by
//! zero.

pub fn valid(tokens: Vec<String>) -> bool {
    let mut values = Vec::new();
    tokens.iter().all(|token| step(&mut values, token).is_some()) && values.len() == 1
}

fn step(values: &mut Vec<i32>, token: &str) -> Option<()> {
    let value = if let Ok(number) = token.parse::<i32>() {
        ((-200..=200).contains(&number) && number.to_string() == token).then_some(number)
    } else {
        let (right, left) = (values.pop()?, values.pop()?);
        match token {
            "+" => left.checked_add(right),
            "-" => left.checked_sub(right),
            "*" => left.checked_mul(right),
            "/" => left.checked_div(right),
            _ => None,
        }
    };
    values.push(value?);
    Some(())
}
