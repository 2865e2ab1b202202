//! Short words of few letters, so that they often share a start.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<String> {
    let count = choices.len(1..=30_000);
    let calls = choices.vec(count, |choices| {
        let (method, len) =
            (choices.pick(&["insert", "search", "startsWith"]), 1 + choices.index(5));
        format!("{method}({:?})", choices.string(len, "abz"))
    });
    [vec!["Trie()".to_owned()], calls].concat()
}
