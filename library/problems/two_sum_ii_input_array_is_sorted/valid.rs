//! Exactly one pair makes the target.

use std::collections::HashMap;

pub fn valid(numbers: Vec<i32>, target: i32) -> bool {
    let (mut seen, mut pairs) = (HashMap::new(), 0);
    for number in numbers {
        pairs += seen.get(&(target - number)).unwrap_or(&0);
        *seen.entry(number).or_insert(0) += 1;
    }
    pairs == 1
}
