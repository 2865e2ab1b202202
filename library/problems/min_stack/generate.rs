//! A run of pushes, and then any calls that the stack allows. Values often come again.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<String> {
    let count = choices.len(1..=30_000);
    let (mut opening, mut stack) = (choices.index(count / 2 + 1), Vec::new());
    let calls = choices.vec(count, |choices| {
        let name = choices.pick(&["push", "push", "pop", "pop", "getMin", "getMin", "top"]);
        if name == "push" || opening > 0 || stack.is_empty() {
            opening = opening.saturating_sub(1);
            let is_repeat = !stack.is_empty() && choices.index(4) == 3;
            let val =
                if is_repeat { choices.pick(&stack) } else { choices.int(i32::MIN..=i32::MAX) };
            stack.push(val);
            return format!("push({val})");
        }
        if name == "pop" {
            stack.pop();
        }
        format!("{name}()")
    });
    [vec!["MinStack()".to_owned()], calls].concat()
}
