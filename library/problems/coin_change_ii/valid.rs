//! The count fits in 32 bits. That of a smaller amount need not.

pub fn valid(amount: usize, coins: Vec<usize>) -> bool {
    let mut ways = vec![0u32; amount + 1];
    ways[0] = 1;
    for coin in coins {
        for total in coin..=amount {
            ways[total] = ways[total].saturating_add(ways[total - coin]);
        }
    }
    i32::try_from(ways[amount]).is_ok()
}
