//! What is particular to Rust solutions.

mod samples;

use crate::Subject;
use crate::sandbox::Sandbox;

pub const RUST: Subject = Subject {
    extension: "rs",
    probe: &["rustc", "-V"],
    samples: samples::SAMPLES,
    tests: tests![what_only_the_site_has_is_not_blamed_on_the_solution],
};

fn what_only_the_site_has_is_not_blamed_on_the_solution(_: &Subject) {
    let sandbox = Sandbox::with("", r#"{"input": [1], "expected": 1}"#);
    for (source, status, part) in [
        (
            "impl Solution { pub fn f(n: Vec<Employee>) -> i32 { 1 } }",
            2,
            "p.rs:1: the type `Vec<Employee>` of `f` is not supported",
        ),
        (
            "impl Solution { pub fn f(&self, n: i32) -> i32 { self.isBadVersion(n) as i32 } }",
            2,
            "`isBadVersion`, a hidden API",
        ),
        ("impl Solution { unsafe fn f(n: i32) -> i32 { guess(n) } }", 2, "`guess`, a hidden API"),
        ("impl Solution { pub fn f() -> i32 { rand7() } }", 2, "define `rand7` in the file"),
        ("impl Solution { pub fn f(n: Strng) -> i32 { 1 } }", 1, "cannot find type `Strng`"),
        ("\nimpl Solution { pub fn f(n: i32) -> i32 { \"\" } }", 1, "--> problems/p.rs:2:43"),
        ("", 1, "nothing to call"),
        ("impl Solution {}\nstruct Unfinished", 1, "--> problems/p.rs:2:"),
        (
            "struct Solution(i32); impl Solution { fn f(&self, n: i32) -> i32 { n } }",
            2,
            "compiles, but calling it",
        ),
    ] {
        sandbox.write("problems/p.rs", source);
        sandbox.judge(&["run"]).is(status, &[part]);
    }
}
