//! The files beside a Rust solution that it takes in.

use crate::sandbox::Sandbox;

const CASE: &str = r#"{"input": [1], "expected": 15}"#;
const SUM: &str = r#"mod helper;
#[path = "_shared/two parts.rs"]
pub mod two;
include!("_four.rs");
impl Solution { pub fn f(_: i32) -> i32 {
    helper::inner::ONE + two::TWO + FOUR + include_str!("_eight.txt").len() as i32 * include!("_one.rs")
} }
"#;

fn in_parts() -> Sandbox {
    let sandbox = Sandbox::with(SUM, CASE);
    sandbox.write("problems/helper.rs", "pub mod inner;");
    sandbox.write("problems/helper/inner.rs", "pub const ONE: i32 = 1;");
    sandbox.write("problems/_shared/two parts.rs", "pub const TWO: i32 = 2; // no newline");
    sandbox.write("problems/_four.rs", "const FOUR: i32 = 4;");
    sandbox.write("problems/_eight.txt", "\"eight\"\n");
    sandbox.write("problems/_one.rs", "2 - 1");
    sandbox
}

#[test]
fn they_are_found_and_changing_one_rebuilds() {
    let sandbox = in_parts();
    sandbox.judge(&["run"]).is(0, &["AC"]);
    for (file, text, part) in [
        ("problems/helper/inner.rs", "pub const ONE: i32 = 2;", "got 16"),
        ("problems/_eight.txt", "\"eight\"...", "got 18"),
        (
            "problems/_shared/two parts.rs",
            "pub const TWO: i32 = ();",
            "--> problems/_shared/two parts.rs:1:",
        ),
    ] {
        sandbox.write(file, text);
        sandbox.judge(&["run"]).is(1, &[part]);
    }
    let absolute = format!(
        "#[path = {:?}] mod far; impl Solution {{ pub fn f(_: i32) -> i32 {{ far::N }} }}",
        sandbox.root.join("far.rs")
    );
    sandbox.write("problems/p/other.rs", absolute);
    sandbox.write("far.rs", "pub const N: i32 = 15;");
    sandbox.judge(&["run", "p", "--solution", "other"]).is(0, &[]);
    sandbox.write("far.rs", "broken");
    sandbox.judge(&["run", "p", "--solution", "other"]).is(1, &["CE", "far.rs:1:"]);
}

#[test]
fn a_module_in_a_problems_folder_is_no_solution() {
    let solution = "mod util; impl Solution { pub fn f(_: i32) -> i32 { util::N } }";
    let sandbox = Sandbox::with("impl Solution { pub fn f(_: i32) -> i32 { 15 } }", CASE);
    sandbox.write("problems/p/mine.rs", solution);
    sandbox.write("problems/p/util.rs", "pub const N: i32 = 15;");
    sandbox.judge(&["list"]).is(0, &["main, mine\n"]);
    let _judge = sandbox.spawn(&["run", "--watch", "--solution", "mine"]);
    sandbox.await_log("watching");
    sandbox.write("problems/p/util.rs", "pub const N: i32 = 16;");
    sandbox.await_log("got 16");
}

#[test]
fn export_inlines_them_or_says_that_it_cannot() {
    let sandbox = in_parts();
    let exported = sandbox.judge(&["export", "p"]).is(0, &[]).stdout;
    sandbox.write("elsewhere/alone.rs", exported);
    sandbox.expect(&["p", "--solution", "elsewhere/alone.rs"], &[("AC", "")]);
    sandbox.write("problems/p.rs", SUM.replace("include_str", "include_bytes"));
    sandbox
        .judge(&["export", "p"])
        .is(2, &["cannot export problems/p.rs", "include_bytes!(\"_eight.txt\")"]);
}
