//! The shuffled tickets of a random journey. It may move on for good to airports that come earlier
//! in the alphabet, which tempts a solution to go there too soon.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Vec<String>> {
    let count = choices.len(1..=300);
    let size = choices.pick(&[2, 3, 4, 5, 8, 30, count]);
    let early = airports(choices, ["JFK", "LAX"], size, b"BJKLMZ");
    let late = airports(choices, ["AAA", "AMS"], size, b"A");
    let moves_at = if choices.index(4) == 0 { count } else { choices.index(count) };
    let (mut here, mut tickets) = (&early[0], Vec::new());
    for at in 0..count {
        let pool = if at < moves_at { &early } else { &late };
        let onward: Vec<_> = pool.iter().filter(|&airport| airport != here).collect();
        let next = choices.pick(&onward);
        tickets.push(vec![here.clone(), next.clone()]);
        tickets.swap(at, choices.index(at + 1));
        here = next;
    }
    tickets
}

/// The two fixed airports, and random ones with these initials, to make up the size.
fn airports(choices: &mut Choices, fixed: [&str; 2], size: usize, initials: &[u8]) -> Vec<String> {
    let mut names = Vec::from(fixed.map(String::from));
    for _ in 2..size {
        let name = [
            choices.pick(initials),
            b'A' + choices.index(26) as u8,
            b'A' + choices.index(26) as u8,
        ];
        names.push(String::from_iter(name.map(char::from)));
    }
    names
}
