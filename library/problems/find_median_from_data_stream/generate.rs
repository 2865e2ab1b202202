//! An add, and then adds and medians in any order.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<String> {
    let add = |choices: &mut Choices| format!("addNum({})", choices.int(-100_000..=100_000));
    let (first, count) = (add(choices), choices.len(1..=49_999));
    let calls =
        choices.vec(
            count,
            |choices| if choices.flag() { add(choices) } else { "findMedian()".to_owned() },
        );
    [vec!["MedianFinder()".to_owned(), first], calls].concat()
}
