//! `judge submit` on solutions that the examples let through.

use serde_json::{Value, json};

use crate::cargo_test::test;
use crate::sandbox::Sandbox;

const FOLD: &str = "nums.iter().map(|&x| x as i64).max().unwrap()";
const SMALL: [&str; 2] = ["1 <= nums.length <= 40", "-99 <= nums[i] <= 99"];
const LONG: [&str; 2] = ["1 <= nums.length <= 10^5", "0 <= nums[i] <= 9"];
const FROM_ZERO: &str = "nums.iter().fold(0, |best, &x| best.max(x as i64))";

fn source(body: &str) -> String {
    format!("impl Solution {{ pub fn f(nums: Vec<i32>) -> i64 {{ {body} }} }}")
}

/// The greatest number, with these keys beside its one case.
fn problem(body: &str, mut keys: Value) -> Sandbox {
    keys["cases"] = json!([{"name": "one", "input": [[3, 0]], "expected": 3}]);
    let sandbox = Sandbox::new();
    sandbox.problem("p", &source(body), &keys.to_string());
    sandbox
}

fn with_attempt(body: &str, keys: Value) -> Sandbox {
    let sandbox = problem(FOLD, keys);
    sandbox.write("problems/p/attempt.rs", source(body));
    sandbox
}

fn result(sandbox: &Sandbox) -> Value {
    sandbox.judge(&["submit", "p", "--json"]).json()["results"][0].take()
}

#[test]
fn a_wrong_answer_is_shrunk_and_saved() {
    let sandbox = with_attempt(FROM_ZERO, json!({"constraints": SMALL}));
    sandbox.judge(&["run", "p"]).is(0, &["examples alone", "judge submit p"]);
    let rows = ["WA  problems/p/attempt.rs", "nums = [-1]\n", "submit p --solution attempt --save"];
    let first = sandbox.judge(&["submit"]).is(1, &rows).stdout;
    assert_eq!(sandbox.judge(&["submit", "p"]).stdout, first);
    test(&sandbox, &[], &[]).is(101, &["p::attempt::hidden ... FAILED", "3 passed; 1 failed"]);
    sandbox.judge(&["submit", "p", "--save"]).is(1, &["saved     as case"]);
    assert_eq!(sandbox.fixture("p")["cases"][1]["expected"], -1);
    assert_eq!(result(&sandbox)["hidden"]["ran"], 0);
}

#[test]
fn a_pass_says_how_many_answers_were_checked() {
    let sandbox = with_attempt(FOLD, json!({"constraints": SMALL}));
    let hidden = &result(&sandbox)["hidden"];
    assert!(hidden["ran"].as_u64() > Some(100) && hidden["checked"] == hidden["ran"], "{hidden}");
    assert_eq!((&hidden["seed"], &hidden["failure"]), (&json!(1), &Value::Null));
    sandbox.write("problems/p.rs", source("todo!()"));
    sandbox.judge(&["submit", "p"]).is(0, &["were not checked", "brute.rs", "p.rs is not trusted"]);
    sandbox.judge(&["submit", "p", "--against", "main"]).is(2, &["RE on case one"]);
}

#[test]
fn a_small_space_is_tried_whole() {
    let body = format!("{FOLD} + (nums == [1, 2, 0]) as i64");
    let rules = ["2 <= nums.length <= 3", "0 <= nums[i] <= 3"];
    let sandbox = with_attempt(&body, json!({"constraints": rules}));
    sandbox.judge(&["submit", "p"]).is(1, &["nums = [1,2,0]"]);
    let main = sandbox.judge(&["submit", "p", "--solution", "main", "--json"]).json();
    assert_eq!(main["results"][0]["hidden"]["ran"], 4 * 4 + 4 * 4 * 4);
}

#[test]
fn a_slow_solution_is_shown_by_its_shape_and_its_input_can_be_written() {
    let body = format!("while nums.len() > 99_999 {{ std::hint::black_box(0); }} {FOLD}");
    let sandbox = problem(&body, json!({"constraints": LONG, "limits": {"time_ms": 300}}));
    let rows = ["TLE", "random, at size 100,000", "too large", "written   big.json"];
    sandbox.judge(&["submit", "p", "--save", "--write-input", "big.json"]).is(1, &rows);
    let written: Value = serde_json::from_str(&sandbox.read("big.json")).unwrap();
    assert_eq!(written["nums"].as_array().unwrap().len(), 100_000);
    assert_eq!(sandbox.fixture("p")["cases"].as_array().unwrap().len(), 1);
}

#[test]
fn cases_that_each_fit_the_limit_share_a_budget() {
    // By its own CPU clock, so that a busy machine changes nothing.
    let body = format!(
        "unsafe extern \"C\" {{ safe fn clock() -> i64; }} while nums.len() == 40 && clock() < 120_000 {{}} {FOLD}"
    );
    let sandbox = problem(&body, json!({"constraints": SMALL, "limits": {"time_ms": 300}}));
    sandbox.judge(&["submit", "p"]).is(1, &["TLE", "over the budget of 600"]);
}

#[test]
fn crashes_and_overflow_need_no_trusted_solution() {
    let sandbox = problem("nums[0].max(nums[1]) as i64", json!({"constraints": SMALL}));
    sandbox.judge(&["submit", "p"]).is(1, &["RE ", "nums = [0]\n"]);
    let rules = ["1 <= nums.length <= 40", "0 <= nums[i] <= 10^9"];
    let sandbox = problem("nums.iter().sum::<i32>() as i64", json!({"constraints": rules}));
    sandbox.judge(&["submit", "p"]).is(1, &["SUSPECT", "overflow"]);
    let rules = json!({"constraints": ["1 <= nums.length <= 40", "-2^31 <= nums[i] < 2^31"]});
    let below_zero = |of: &str| format!("std::hint::black_box({of}); {FOLD}");
    let sandbox = problem(&below_zero("nums.len() - 2"), rules.clone());
    sandbox.judge(&["submit", "p"]).is(0, &["note      problems/p.rs:1:", "subtract"]);
    problem(&below_zero("nums[0] - 9"), rules).judge(&["submit", "p"]).is(1, &["SUSPECT"]);
}

#[test]
fn inputs_that_the_trusted_solution_or_a_promise_rules_out_are_dropped() {
    let sandbox =
        with_attempt(FROM_ZERO, json!({"constraints": [SMALL[0], SMALL[1], "answer >= 0"]}));
    sandbox.judge(&["submit", "p"]).is(0, &[]);
    let sandbox = with_attempt(FROM_ZERO, json!({"constraints": SMALL}));
    sandbox.write("problems/p.rs", source(&format!("assert!(nums[0] >= 0); {FOLD}")));
    sandbox.judge(&["submit", "p"]).is(0, &["on which the trusted solution failed (RE"]);
}

#[test]
fn an_unread_rule_makes_a_failure_suspect_until_valid_stands_in_for_it() {
    let rule = "Some number is positive.";
    let sandbox = with_attempt(FROM_ZERO, json!({"constraints": SMALL, "unread": [rule]}));
    for command in ["submit", "stress"] {
        sandbox.judge(&[command, "p"]).is(1, &["SUSPECT", rule, "nums = [-1]", "valid.rs"]);
    }
    test(&sandbox, &[], &[]).is(0, &["SUSPECT: expected -1", "1 ignored"]);
    let valid = |body: &str| format!("pub fn valid(nums: Vec<i32>) -> bool {{ {body} }}");
    sandbox.write("problems/p/valid.rs", valid("nums.iter().any(|&x| x > 0)"));
    sandbox.judge(&["submit", "p"]).is(0, &[]);
    sandbox.judge(&["stress", "p", "--runs", "100"]).is(0, &[]);
    sandbox.write("problems/p/valid.rs", valid("nums.len() > 2"));
    sandbox.judge(&["submit", "p"]).is(1, &["WA ", "nums = [-1,-1,-1]"]);
    sandbox.write("problems/p/valid.rs", valid("nums.is_empty()"));
    sandbox.judge(&["submit", "p"]).is(2, &["no hidden test of p could run"]);
}

#[test]
fn a_solution_that_is_kept_to_fail_must_fail() {
    let sandbox = problem(FOLD, json!({"constraints": SMALL, "verdicts": {"greedy": "WA"}}));
    for body in [FROM_ZERO, "0"] {
        sandbox.write("problems/p/greedy.rs", source(body));
        test(&sandbox, &[], &["greedy"]).is(0, &["p::greedy::hidden", "1 passed"]);
        sandbox.judge(&["run"]).is(0, &[]);
    }
    sandbox.write("problems/p/greedy.rs", source(FOLD));
    test(&sandbox, &[], &["greedy"])
        .is(101, &["AC problems/p/greedy.rs, but the fixture declares WA"]);
}

#[test]
fn another_of_many_answers_is_unchecked() {
    let sandbox = with_attempt("nums[1] as i64", json!({"many_answers": true}));
    sandbox.expect(&["--solution", "attempt"], &[("UNCHECKED", "check.rs")]);
    sandbox.expect(&["--solution", "main"], &[("AC", "")]);
    let sandbox = with_attempt(FROM_ZERO, json!({"constraints": SMALL, "many_answers": true}));
    sandbox.judge(&["submit", "p"]).is(1, &["UNCHECKED", "actual    0", "check.rs"]);
}

#[test]
fn constraints_outlive_the_renaming_of_parameters() {
    let sandbox = Sandbox::new();
    let page = "Input: nums = [1], k = 1\nOutput: 1\nConstraints:\n1 <= k <= nums.length <= 3\n1 <= nums[i] <= 2\n";
    let design = "Input\n[\"A\", \"f\"]\n[[2], [1]]\nOutput\n[null, 1]\nConstraints:\n1 <= key <= size <= 3\n\
        At most 2 calls will be made.\nimpl A {\nfn new(size: i32) -> Self {\n}\nfn f(&self, key: i32) -> i32 {\n}\n}";
    let solutions = [
        "impl Solution { pub fn p(a: Vec<i32>, n: i32) -> i32 { a[n as usize - 1] } }",
        "struct A(i32); impl A { fn new(n: i32) -> Self { A(n) } fn f(&self, k: i32) -> i32 { assert!(k <= self.0); k } }",
    ];
    for (name, page, solution) in [("p", page, solutions[0]), ("q", design, solutions[1])] {
        sandbox.write("page.txt", page);
        sandbox.judge(&["new", name, "--from", "page.txt"]).is(0, &[]);
        sandbox.write(&format!("problems/{name}.rs"), solution);
        sandbox.judge(&["submit", name]).is(0, &[" hidden "]);
    }
}

#[test]
fn bad_constraints_get_a_message_or_a_stated_cap() {
    let submit =
        |rules: &[&str]| problem(FOLD, json!({"constraints": rules})).judge(&["submit", "p"]);
    submit(&[SMALL[0], "nums.length > 50"]).is(2, &["fixtures/p.json:1:", "contradicts"]);
    submit(&["nums.length >= 10^12"]).is(2, &["more than the judge makes"]);
    submit(&[SMALL[0], "1 <= nums[i] <= 9"])
        .is(0, &["case one breaks the constraint `1 <= nums[i]"]);
    submit(&[SMALL[0]]).is(0, &["no constraint bounds nums"]);
    problem(FOLD, json!({"constraints": ["numz.length < 9"]})).judge(&["run"]).is(2, &["`numz`"]);
}

#[test]
fn with_no_constraints_it_says_what_it_cannot_know() {
    let sandbox = problem(FOLD, json!({}));
    sandbox.judge(&["submit", "p"]).is(0, &["no larger than the stored cases"]);
    let cases = json!({"cases": [{"input": "1\n", "expected": "1\n"}]});
    sandbox.problem("q", "fn main() { println!(\"1\"); }", &cases.to_string());
    sandbox.judge(&["submit", "q"]).is(1, &["UNCHECKED", "nothing to make hidden tests from"]);
}
