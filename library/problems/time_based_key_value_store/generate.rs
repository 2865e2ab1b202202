//! A few keys, so that their histories are long, and gets at or beside the times of the sets. The
//! largest inputs are left to the rules.

use crate::choices::Choices;

const LATEST: i32 = 10_000_000;

pub fn generate(choices: &mut Choices) -> Vec<String> {
    let count = choices.len(1..=5000);
    // With these keys, a key and a time that are joined with nothing between can be mistaken.
    let keys = &["a", "a1", "b"][..1 + choices.index(3)];
    let step = choices.pick(&[1, 3, LATEST / count as i32]);
    let (mut opening, mut times) = (choices.pick(&[0, count / 2]), vec![0]);
    let calls = choices.vec(count, |choices| {
        let key = choices.pick(keys);
        if opening > 0 || choices.flag() {
            opening = opening.saturating_sub(1);
            let time = times[times.len() - 1] + choices.int(1..=step);
            times.push(time);
            format!(r#"set("{key}", "v{}", {time})"#, times.len() - 1)
        } else {
            let time = choices.pick(&times) + choices.pick(&[0, 1, -1]);
            format!(r#"get("{key}", {})"#, time.clamp(1, LATEST))
        }
    });
    [vec!["TimeMap()".to_owned()], calls].concat()
}
