//! `judge stress` on planted bugs of the usual kinds: each is found, and shrunk to a minimal input.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, eventually};
use crate::shipped::injured_queen;

/// A problem with a right solution, and a `bug` that is the same but for one replacement.
fn planted(signature: &str, body: &str, (right, wrong): (&str, &str), fixture: Value) -> Sandbox {
    assert!(body.contains(right));
    let sandbox = Sandbox::new();
    let source = |body: &str| {
        format!(
            "type Tree = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;\nimpl Solution {{ pub fn f{signature} {{ {body} }} }}"
        )
    };
    sandbox.problem("p", &source(body), &fixture.to_string());
    sandbox.write("problems/p/bug.rs", source(&body.replace(right, wrong)));
    sandbox
}

/// Checks that every seed ends at this input.
#[track_caller]
fn shrinks_to(sandbox: &Sandbox, input: &str) {
    let lines = input.replace('\n', "\n              ");
    for seed in ["1", "2", "3"] {
        sandbox
            .judge(&["stress", "p", "--solution", "bug", "--seed", seed])
            .is(1, &[&format!("input     {lines}\n")]);
    }
}

fn cases(inputs: Value) -> Value {
    json!({"cases": inputs.as_array().unwrap().iter().map(|input| json!({"input": input})).collect::<Vec<_>>()})
}

fn bounded(generate: Value) -> Value {
    json!({"generate": generate, "cases": []})
}

#[test]
fn ordinary_queens_and_a_missed_diagonal() {
    let sandbox = Sandbox::new();
    injured_queen(
        &sandbox,
        &[("bug", "shift.abs() == rows"), ("diagonal", "shift == rows && rows < 3")],
    );
    sandbox.write("fixtures/p.json", cases(json!([[1], [4], [10]])).to_string());
    shrinks_to(&sandbox, "n = 6");
    sandbox
        .judge(&["stress", "p", "--solution", "diagonal"])
        .is(1, &["input     n = 2\n", r#""n": {"range": [1, "#]);
}

#[test]
fn a_maximum_that_starts_from_zero_is_saved_as_a_case() {
    let body = "let (mut best, mut run) = (i32::MIN, 0); for x in nums { run = x.max(run + x); best = best.max(run) } best";
    let fixture = json!({"cases": [{"input": [[-2, 1, -3, 4, -1, 2, 1]], "expected": 6}, {"input": [[1]], "expected": 1}]});
    let sandbox = planted("(nums: Vec<i32>) -> i32", body, ("i32::MIN", "0"), fixture);
    shrinks_to(&sandbox, "nums = [-1]");
    let run = || sandbox.judge(&["stress", "p", "--seed", "9"]).stdout;
    assert_eq!(run(), run());
    sandbox.judge(&["stress", "p", "--save"]).is(1, &["saved"]);
    let verdicts: Vec<_> =
        sandbox.results(&[]).iter().map(|result| result["verdict"].clone()).collect();
    assert_eq!(verdicts, ["AC", "WA"]);
    assert_eq!(sandbox.fixture("p")["cases"][2], json!({"input": {"nums": [-1]}, "expected": -1}));
}

#[test]
fn an_off_by_one_in_a_search_of_a_sorted_array() {
    let body = "assert!(nums.is_sorted_by(|a, b| a < b)); nums[..nums.len()].binary_search(&target).is_ok()";
    let fixture = cases(json!([[[1, 3, 5, 7, 9, 12], 9], [[4], 2]]));
    let sandbox =
        planted("(nums: Vec<i32>, target: i32) -> bool", body, ("len()]", "len() - 1]"), fixture);
    shrinks_to(&sandbox, "nums = [2], target = 2");
}

#[test]
fn an_empty_list() {
    let fixture = bounded(json!({"head": {"len": [0, 50]}}));
    let sandbox = planted(
        "(head: Option<Box<ListNode>>) -> i32",
        "head.map(|n| n.val).unwrap_or(0)",
        ("_or(0)", "()"),
        fixture,
    );
    shrinks_to(&sandbox, "head = []");
}

#[test]
fn duplicates() {
    let body = "nums.sort(); nums.dedup(); nums.len()";
    let fixture = bounded(json!({"nums": {"range": [-1_000_000, 1_000_000], "len": [1, 100]}}));
    shrinks_to(
        &planted("(mut nums: Vec<i32>) -> usize", body, ("nums.dedup();", ""), fixture),
        "nums = [0,0]",
    );
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn an_overflowing_sum() {
    let body = "nums.iter().map(|&x| x as i64).sum::<i64>()";
    let fixture = bounded(json!({"nums": {"range": [0, 1_000_000_000], "len": [1, 1000]}}));
    let sandbox = planted(
        "(nums: Vec<i32>) -> i64",
        body,
        ("map(|&x| x as i64).sum::<i64>()", "sum::<i32>() as i64"),
        fixture,
    );
    shrinks_to(&sandbox, "nums = [147483648,1000000000,1000000000]");
}

#[test]
fn a_grid_taken_to_be_square() {
    let body = "assert!(grid.iter().all(|row| row.len() == grid[0].len()));
        (0..grid.len()).map(|r| (0..grid[0].len().min(99)).filter(|&c| grid[r][c] == '1').count()).sum()";
    let fixture = cases(json!([
        [[["0"]]],
        [[["1", "0", "1", "1"], ["0", "0", "1", "0"], ["1", "1", "1", "0"]]]
    ]));
    let sandbox =
        planted("(grid: Vec<Vec<char>>) -> usize", body, ("min(99)", "min(grid.len())"), fixture);
    shrinks_to(&sandbox, r#"grid = [["0","1"]]"#);
}

#[test]
fn a_tree_whose_right_side_is_forgotten() {
    let body = "root.map_or(0, |n| { let n = n.borrow(); 1 + Self::f(n.left.clone()).max(Self::f(n.right.clone())) })";
    let fixture = bounded(json!({"root": {"len": [0, 40], "range": [0, 99]}}));
    shrinks_to(
        &planted("(root: Tree) -> i32", body, ("n.right", "n.left"), fixture),
        "root = [0,null,0]",
    );
}

#[test]
fn a_palindrome_check_that_skips_the_middle() {
    let body = "let s = s.as_bytes(); (0..s.len() / 2).all(|i| s[i] == s[s.len() - 1 - i])";
    let fixture = cases(json!([["abcba"], ["c"], ["abcabcab"]]));
    shrinks_to(
        &planted("(s: String) -> bool", body, ("0..s.len() / 2", "0..(s.len() - 1) / 2"), fixture),
        r#"s = "ab""#,
    );
}

#[test]
fn an_endless_loop() {
    let sandbox = planted(
        "(n: i32) -> i32",
        "while n > 99 && false {} n",
        ("false", "true"),
        bounded(json!({"n": {"range": [90, 101]}})),
    );
    sandbox.judge(&["stress", "p", "--time-limit", "50"]).is(1, &["TLE", "input     n = 100\n"]);
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn a_generator_keeps_its_rules_while_shrinking() {
    let body = "assert!(k < nums.len()); nums.sort(); nums[k]";
    let sandbox = planted(
        "(mut nums: Vec<i32>, k: usize) -> i32",
        body,
        ("nums.sort();", "nums[1..].sort();"),
        cases(json!([])),
    );
    let generate = "pub fn generate(c: &mut Choices) -> (Vec<i32>, usize) {
        let n = c.len(1..=30);
        let mut nums = Vec::new();
        for _ in 0..n { nums.push(c.int(5..=99)) }
        (nums, c.index(n))
    }";
    sandbox.write("problems/p/generate.rs", generate);
    shrinks_to(&sandbox, "nums = [6,5], k = 0");
    sandbox.write("problems/p/generate.rs", generate.replace("5..=99", "5..=4"));
    sandbox.judge(&["stress", "p"]).is(2, &["problems/p/generate.rs:4:", "empty range"]);
    let redrawing = "while nums.len() < n + 3 { let x = c.int(5..=99); if !nums.contains(&x) { nums.push(x) } }";
    let redrawing = generate.replace("for _ in 0..n { nums.push(c.int(5..=99)) }", redrawing);
    sandbox.write("problems/p/generate.rs", redrawing);
    sandbox.judge(&["stress", "p", "--seed", "1"]).is(1, &["WA "]);
    sandbox.write("problems/p/valid.rs", "pub fn valid(_: Vec<i32>, _: usize) -> bool { false }");
    sandbox.judge(&["stress", "p", "--runs", "9"]).is(2, &["p/generate.rs", "p/valid.rs"]);
}

#[test]
fn a_design_class_needs_a_generator_and_shrinks_its_calls() {
    let right = "struct Stack(Vec<i32>); impl Stack { fn new() -> Self { Self(vec![]) }
        fn push(&mut self, x: i32) { self.0.push(x) } fn min(&self) -> i32 { *self.0.iter().min().unwrap_or(&-1) } }";
    let sandbox = Sandbox::with(right, r#"{"input": [["Stack"], [[]]]}"#);
    sandbox.write("problems/p/bug.rs", right.replace("iter().min()", "last()"));
    sandbox.judge(&["stress", "p"]).is(2, &["problems/p/generate.rs", "pub fn generate"]);
    let generate = r#"use crate::choices::Choices;
    pub fn generate(c: &mut Choices) -> Vec<String> {
        let n = c.len(1..=30);
        let calls = c.vec(n, |c| if c.flag() { format!("push({})", c.int(0..=9)) } else { "min()".into() });
        [vec!["Stack()".to_owned()], calls].concat()
    }"#;
    sandbox.write("problems/p/generate.rs", generate);
    shrinks_to(&sandbox, "[\"Stack\",\"push\",\"push\",\"min\"]\n[[],[0],[1],[]]");
}

#[test]
fn the_trusted_solutions_failure_is_not_the_users() {
    let sandbox = planted(
        "(n: i32) -> i32",
        "assert!(n != 3); n",
        ("assert!(n != 3);", ""),
        cases(json!([[1], [5]])),
    );
    let parts = [
        "agrees with problems/p.rs on 4 different inputs",
        "trusted solution problems/p.rs failed on 1 input",
        "n = 3",
    ];
    sandbox.judge(&["stress", "p"]).is(2, &parts);
    for (bounds, part) in [
        (json!({"m": {}}), "`m` is not a parameter"),
        (json!({"n": {"range": [0, 1e10]}}), "i32 holds only"),
        (json!({"n": {"range": [2, 1]}}), "the smaller first"),
    ] {
        sandbox.write("fixtures/p.json", bounded(bounds).to_string());
        sandbox.judge(&["stress", "p"]).is(2, &["fixtures/p.json:1:", part]);
    }
}

#[test]
fn every_type_is_generated_within_its_bounds() {
    let body = "fn walk(t: &Tree, out: &mut Vec<i32>) { if let Some(n) = t { let n = n.borrow(); walk(&n.left, out); out.push(n.val); walk(&n.right, out) } }
        let mut keys = vec![]; walk(&tree, &mut keys);
        assert!(keys.is_sorted_by(|a, b| a < b) && (1..=9).contains(&keys.len()) && keys.iter().all(|k| (1..=9).contains(k)));
        assert!((-0.5..=2.25).contains(&x) && big >= 1 << 40);
        assert!(words.is_sorted_by(|a, b| a < b) && words.iter().all(|w| w.len() <= 3 && w.chars().all(|c| \"xy\".contains(c))));
        assert!(square.iter().all(|row| row.len() == square.len()));
        true";
    let generate = json!({
        "tree": {"range": [1, 9], "len": [1, 20], "sorted": true, "distinct": true},
        "x": {"range": [-0.5, 2.25]},
        "big": {"range": [1u64 << 40, u64::MAX]},
        "words": {"alphabet": "xy", "len": [0, 4], "inner_len": [0, 3], "sorted": true, "distinct": true, "shape": "ragged"},
        "square": {"len": [1, 4], "inner_len": [1, 4], "shape": "square"},
    });
    let signature =
        "(tree: Tree, x: f64, big: u64, words: Vec<String>, square: Vec<Vec<bool>>) -> bool";
    let sandbox = planted(signature, body, ("true", "!false"), bounded(generate));
    sandbox.judge(&["stress", "p", "--seed", "1", "--runs", "300"]).is(0, &["agrees"]);
}

#[test]
fn an_interrupt_while_shrinking_shows_the_best_so_far() {
    // Only shrinking comes so near to the least failure, and then it hangs.
    let wrong = "if (500_000_001..500_000_099).contains(&n) { std::fs::write(\"shrinking\", \"\"); loop {} } n.min(500_000_000)";
    let sandbox = planted(
        "(n: i64) -> i64",
        "n + 0",
        ("n + 0", wrong),
        bounded(json!({"n": {"range": [1000, 1_000_000_000]}})),
    );
    let mut judge = sandbox.spawn(&["stress", "p", "--seed", "1", "--time-limit", "600000"]);
    assert!(eventually(|| sandbox.written_by_case("shrinking").is_some()));
    judge.signal("INT");
    sandbox.await_log("the best so far");
    assert_eq!(judge.0.wait().unwrap().code(), Some(1));
}
