//! The crates that LeetCode provides.

use std::path::Path;

use crate::sandbox::{DOUBLE, JUDGE, Sandbox, finish};

const CASE: &str = r#"{"input": [2], "expected": 4}"#;
const WITH_CRATES: &str = r#"use itertools::Itertools;
use rand::Rng;
pub struct Solution;
impl Solution {
    pub fn double(n: i32) -> i32 {
        let text = [n, rand::thread_rng().gen_range(n..=n)].iter().join("+");
        let digits = regex::Regex::new(r"\d+").unwrap();
        digits.find_iter(&text).map(|found| found.as_str().parse::<i32>().unwrap()).sum()
    }
}
"#;

#[test]
fn with_no_network_only_a_solution_that_uses_one_is_held_up() {
    let sandbox = Sandbox::with(WITH_CRATES, CASE);
    let run = || {
        let mut command = sandbox.command(JUDGE, &["run"]);
        command.env("CARGO_NET_OFFLINE", "true").env("CARGO_HOME", sandbox.root.join("cargo"));
        finish(command.env("XDG_CACHE_HOME", sandbox.root.join("caches")))
    };
    run().is(2, &["problems/p.rs", "the crate `itertools`", "cargo fetch"]);
    let own = "// rand::random\nmod regex { pub const X: i32 = 0; }\nconst X: i32 = regex::X;\n";
    sandbox.write("problems/p.rs", format!("{own}{DOUBLE}"));
    run().is(0, &[]);
}

#[test]
#[ignore = "downloads and builds three crates"]
fn they_build_once_and_resolve_in_the_editor() {
    let sandbox = Sandbox::with(WITH_CRATES, CASE);
    let caches = Path::new(env!("CARGO_TARGET_TMPDIR")).join("user-caches");
    finish(sandbox.command(JUDGE, &["run"]).env("XDG_CACHE_HOME", &caches)).is(0, &[]);
    let other = Sandbox::uncached();
    other.problem("p", WITH_CRATES, &format!("{{\"cases\": [{CASE}]}}"));
    let mut without_cargo = other.command(JUDGE, &["run"]);
    finish(without_cargo.env("XDG_CACHE_HOME", &caches).env("CARGO", "false")).is(0, &[]);
    sandbox.judge(&["init"]).is(0, &[]);
    sandbox.write("page.txt", "Make a deep copy.\nInput: adjList = [[2],[1]]\nOutput: [[2],[1]]\n");
    sandbox.judge(&["new", "graph", "--from", "page.txt"]).is(0, &[]);
    finish(&mut sandbox.command("cargo", &["check", "--quiet"])).is(0, &[]);
}
