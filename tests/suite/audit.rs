//! `judge submit PATH`, on files that are in no practice folder.

use crate::collections::{RIGHT, WRONG, all_files, solution, with_collection};
use crate::sandbox::{JUDGE, Outcome, Sandbox, finish};

const OLD: &str = "../old";
const STAIRS: &str = "impl Solution { pub fn climb_stairs(n: i32) -> i32 { (0..n).fold((0, 1), |(a, b), _| (b, a + b)).1 } }";

fn submit_in_old(sandbox: &Sandbox, arguments: &[&str]) -> Outcome {
    finish(
        sandbox
            .command(JUDGE, &[&["submit"], arguments].concat())
            .current_dir(sandbox.root.join(OLD)),
    )
}

#[test]
fn a_folder_gets_a_table_and_a_count_of_what_is_no_solution() {
    let sandbox = with_collection(&[RIGHT]);
    let right = solution(&format!("{RIGHT} + 0"));
    for (name, text) in [
        ("0070-climbing-stairs.rs", STAIRS),
        ("Tall Posts/solution.rs", &right),
        ("9001-2.rs", &solution(WRONG)),
        ("70.rs", "struct Solution; // The 70th of some other list."),
        ("9002-short-posts.rs", &right),
        ("build.rs", "fn main() {}"),
        ("9001.go", "package main"),
    ] {
        sandbox.write(&format!("{OLD}/{name}"), text);
    }
    let before = all_files(&sandbox, OLD);
    submit_in_old(&sandbox, &["."]).is(1, &[
        "AC   0070-climbing-stairs.rs  45 answers checked",
        "WA   9001-2.rs                expected 0, got 1",
        "3 solutions: 2 AC, 1 WA",
        "passed over 4 files: 1 in other languages, 2 with no solution, 1 naming no known problem",
    ]);
    let report = submit_in_old(&sandbox, &[".", "--json"]).is(1, &[]).json();
    assert_eq!(report["results"].as_array().unwrap().len(), 3);
    assert_eq!(all_files(&sandbox, OLD), before);
}

#[test]
fn one_file_gets_its_verdict_or_the_reason_that_it_has_none() {
    let sandbox = with_collection(&[RIGHT]);
    sandbox.write(
        &format!("{OLD}/a.rs"),
        format!("// https://leetcode.com/problems/tall-posts/\n{}", solution(WRONG)),
    );
    sandbox.write(&format!("{OLD}/b.rs"), solution(WRONG));
    let shown = submit_in_old(&sandbox, &["a.rs"]).is(1, &["WA  a.rs", "judge practice 9001"]);
    assert!(!shown.stdout.contains("--save"));
    submit_in_old(&sandbox, &["a.rs", "--save"]).is(2, &["need a problem of a practice folder"]);
    submit_in_old(&sandbox, &["b.rs"]).is(2, &["b.rs names no problem"]);
    submit_in_old(&sandbox, &["c.rs"]).is(2, &["c.rs: No such file"]);
}

#[test]
fn a_file_of_the_practice_folder_is_judged_as_its_problem() {
    let sandbox = Sandbox::new();
    sandbox.judge(&["practice", "70"]).is(0, &[]);
    sandbox.write("problems/climbing_stairs.rs", STAIRS);
    sandbox.judge(&["submit", "problems/climbing_stairs.rs"]).is(0, &["solved"]);
}
