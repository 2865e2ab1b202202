//! Short words of few letters, so that patterns often match.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<String> {
    let count = choices.len(1..=10_000);
    let calls = choices.vec(count, |choices| {
        let len = 1 + choices.index(6);
        let mut word = choices.string(len, "abz");
        if choices.flag() {
            return format!("addWord({word:?})");
        }
        for _ in 0..choices.index(3) {
            let at = choices.index(len);
            word.replace_range(at..=at, ".");
        }
        format!("search({word:?})")
    });
    [vec!["WordDictionary()".to_owned()], calls].concat()
}
