use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<String> {
    let mut calls = vec![format!("Counter({})", choices.int(0..=9))];
    let count = choices.len(1..=9);
    calls.extend(choices.vec(count, |choices| format!("add({})", choices.long(0..=9))));
    calls
}
