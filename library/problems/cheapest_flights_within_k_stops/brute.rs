//! Try every journey that is short enough and visits no city twice. Time exponential, memory
//! O(n + flights).

pub struct Solution;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut onward = vec![Vec::new(); n as usize];
        for flight in flights {
            onward[flight[0] as usize].push((flight[1] as usize, flight[2]));
        }
        cheapest(&onward, &mut vec![false; n as usize], src as usize, dst as usize, k + 1)
            .unwrap_or(-1)
    }
}

fn cheapest(
    onward: &[Vec<(usize, i32)>],
    on_path: &mut [bool],
    city: usize,
    goal: usize,
    flights_left: i32,
) -> Option<i32> {
    if city == goal {
        return Some(0);
    }
    if flights_left == 0 || on_path[city] {
        return None;
    }
    on_path[city] = true;
    let totals = onward[city].iter().filter_map(|&(next, price)| {
        Some(price + cheapest(onward, on_path, next, goal, flights_left - 1)?)
    });
    let least = totals.min();
    on_path[city] = false;
    least
}
