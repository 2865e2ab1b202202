//! Programs on standard input and output, and `--command`.

use serde_json::json;

use crate::sandbox::{DOUBLE, Sandbox};

const RUST: &str = "use std::io::*;
fn main() { stdin().read_line(&mut String::new()); copy(&mut stdin(), &mut stdout()); }";

#[test]
fn whole_numbers_are_exact_under_a_tolerance() {
    let sandbox = Sandbox::new();
    let cases = ["1000000000 0.5000001", "1000000001 0.5"]
        .map(|printed| json!({"input": format!("echo\n{printed}"), "expected": "1000000000 0.5"}));
    sandbox.problem("p", RUST, &json!({"tolerance": 1e-6, "cases": cases}).to_string());
    sandbox.expect(&[], &[("AC", ""), ("WA", "line 1: expected \"1000000000\"")]);
}

#[test]
fn a_program_has_a_checker_of_texts() {
    let sandbox = Sandbox::with(RUST, r#"{"input": "echo\nyes"}, {"input": "echo\nno"}"#);
    let check = "pub fn check(input: &str, answer: &str) -> Result<(), String> {
        if input.ends_with(answer) && answer.trim() == \"yes\" { Ok(()) } else { Err(answer.into()) } }";
    sandbox.write("problems/p/check.rs", check);
    sandbox.expect(&[], &[("AC", ""), ("WA", "says: no")]);
}

#[test]
fn a_command_is_judged_on_a_functions_fixture() {
    let sandbox = Sandbox::with(DOUBLE, r#"{"input": {"n": 21}, "expected": 42}"#);
    let run = |command, verdict, part| {
        sandbox.expect(&["p", "--time-limit", "200", "--command", command], &[(verdict, part)])
    };
    run("read n; echo $((n * 2))", "AC", "");
    run("echo 42.0", "WA", "--command 'echo 42.0'");
    run("(while :; do :; done); echo 42", "TLE", "200 ms");
    run("yes", "OLE", "");
    run("kill -s SEGV $$", "RE", "segmentation fault");
    sandbox.judge(&["run", "p", "--command", "./no-such-program"]).is(2, &["no-such-program"]);
}
