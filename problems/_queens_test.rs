//! Every rung of the queens ladders against published counts, with overflow checks on.

use std::panic::catch_unwind;

use problems::n_queens_count::quadrants;
use problems::{injured_queen, n_queens, n_queens_count};

/// From n = 0, which counts as 0 here. OEIS A000170.
const QUEENS: [i64; 19] = [
    0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
    95815104, 666090624,
];
/// From n = 0. A subset table and an inclusion-exclusion count, written apart, agree on these.
const INJURED: [i64; 22] = [
    0,
    1,
    0,
    0,
    2,
    10,
    32,
    164,
    1290,
    10404,
    93566,
    971256,
    11230254,
    141645552,
    1935993604,
    28498370740,
    449077050122,
    7538223190980,
    134244525340518,
    2527396958407380,
    50148298072678244,
    1045816256261329304,
];

/// Checks the counts up to `tested`, and that the solution refuses what lies outside `0..=allowed`.
fn check(count: fn(i32) -> i64, known: &[i64], tested: i32, allowed: i32) {
    for n in 0..=tested {
        assert_eq!(count(n), known[n as usize], "n = {n}");
    }
    for n in [-1, allowed + 1, 64, i32::MIN, i32::MAX] {
        let message = catch_unwind(|| count(n)).unwrap_err().downcast::<String>().unwrap();
        assert_eq!(*message, format!("n must be 0 to {allowed}, not {n}"));
    }
}

#[test]
fn counters_give_the_known_counts() {
    use n_queens_count::{Solution, bitmasks, dfs};
    check(|n| dfs::Solution::total_n_queens(n).into(), &QUEENS, 11, 18);
    check(|n| bitmasks::Solution::total_n_queens(n).into(), &QUEENS, 13, 18);
    check(|n| Solution::total_n_queens(n).into(), &QUEENS, 15, 18);
    check(|n| quadrants::Solution::total_n_queens(n).into(), &QUEENS, 18, 18);
}

#[test]
fn the_portable_path_agrees() {
    for n in 0..=16 {
        assert_eq!(quadrants::count_portably(n), QUEENS[n as usize] as u64, "n = {n}");
    }
}

#[test]
#[ignore = "takes many minutes"]
fn quadrants_counts_past_32_bits() {
    assert_eq!(quadrants::count(19), 4968057848);
    assert_eq!(quadrants::count(20), 39029188884);
}

#[test]
fn injured_queens_give_the_known_counts() {
    use injured_queen::{Solution, bitmasks, dfs, table};
    check(dfs::Solution::count_placements, &INJURED, 11, 21);
    check(bitmasks::Solution::count_placements, &INJURED, 12, 21);
    check(table::Solution::count_placements, &INJURED, 16, 16);
    check(Solution::count_placements, &INJURED, 21, 21);
}

#[test]
fn boards_come_in_the_order_of_a_plain_search() {
    check(|n| n_queens::Solution::solve_n_queens(n).len() as i64, &QUEENS, 13, 14);
    check(|n| n_queens::dfs::Solution::solve_n_queens(n).len() as i64, &QUEENS, 10, 14);
    let four = [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]];
    assert_eq!(n_queens::Solution::solve_n_queens(4), four);
    for n in 0..=11 {
        assert_eq!(
            n_queens::Solution::solve_n_queens(n),
            n_queens::dfs::Solution::solve_n_queens(n)
        );
    }
}

#[test]
fn one_placement_is_found_for_every_size() {
    use problems::n_queens_any::{Solution, check::check};
    for n in 1..=1000 {
        assert_eq!(check(n, Solution::place_queens(n)), Ok(()), "n = {n}");
    }
    assert!(check(4, vec![0, 1, 2, 3]).is_err());
    assert!(check(4, Vec::new()).is_err());
}
