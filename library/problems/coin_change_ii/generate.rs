//! Coins that are mostly small enough to be used, without any that would make the count too large.
//! Sometimes all are even, so that an odd amount has no way while its neighbours have very many.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (usize, Vec<usize>) {
    let amount = choices.len(0..=5000).saturating_sub(choices.index(2));
    let (count, step) = (choices.len(1..=300), choices.pick(&[1, 1, 2]));
    let least = choices.pick(&[1, 1, 1 + amount / 16]);
    let span = choices.pick(&[amount, count]).clamp(3, 5000 / step - least);
    let mut ways = vec![0u32; amount + 1];
    ways[0] = 1;
    let mut coins = Vec::new();
    for coin in choices.vec(count, |choices| step * (least + choices.index(span))) {
        let with_coin: u64 = ways.iter().rev().step_by(coin).map(|&ways| u64::from(ways)).sum();
        if !coins.contains(&coin) && i32::try_from(with_coin).is_ok() {
            coins.push(coin);
            for total in coin..=amount {
                ways[total] = ways[total].saturating_add(ways[total - coin]);
            }
        }
    }
    (amount, coins)
}
