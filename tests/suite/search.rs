//! What the hidden tests find that a site's fixed ones would not, and that they always find the same.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// A right solution, and an attempt that has `wrong` in its place. Both have this signature.
fn problem(signature: &str, [right, wrong]: [&str; 2], rules: &[&str], case: Value) -> Sandbox {
    let source = |body| format!("impl Solution {{ pub fn f{signature} {{ {body} }} }}");
    let (sandbox, cases) = (Sandbox::new(), json!([{"input": case[0], "expected": case[1]}]));
    sandbox.problem(
        "p",
        &source(right),
        &json!({"constraints": rules, "cases": cases}).to_string(),
    );
    sandbox.write("problems/p/attempt.rs", source(wrong));
    sandbox
}

fn hidden(sandbox: &Sandbox) -> Value {
    sandbox.judge(&["submit", "p", "--json"]).json()["results"][0]["hidden"].take()
}

const NUMBERS: [&str; 2] = ["1 <= nums.length <= 30", "-10^9 <= nums[i] <= 10^9"];

#[test]
fn five_thousand_inputs_are_checked_and_the_same_ones_each_time() {
    let bodies = ["nums.len()", "nums.iter().count()"];
    let sandbox = problem("(nums: Vec<i32>) -> usize", bodies, &NUMBERS, json!([[[4]], 1]));
    let first = hidden(&sandbox);
    assert!(first["checked"].as_u64() >= Some(5000) && first["failure"].is_null(), "{first}");
    assert_eq!(hidden(&sandbox)["checked"], first["checked"]);
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn a_trusted_solution_that_is_slow_on_long_inputs_still_checks_five_thousand_short_ones() {
    let slow = "while nums.len() > 120 { std::hint::black_box(&nums); } nums.len()";
    let rules = ["1 <= nums.length <= 400", NUMBERS[1]];
    let sandbox =
        problem("(nums: Vec<i32>) -> usize", [slow, "nums.len()"], &rules, json!([[[4]], 1]));
    let hidden = hidden(&sandbox);
    assert!(hidden["checked"].as_u64() >= Some(5000) && hidden["failure"].is_null(), "{hidden}");
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn every_string_is_tried_where_there_are_just_few_enough() {
    let rules = ["1 <= s.length <= 4", "s consists of [2-9]"];
    let sandbox = problem(
        "(s: String) -> usize",
        ["s.len()", "s.bytes().count()"],
        &rules,
        json!([["2"], 1]),
    );
    assert_eq!(hidden(&sandbox)["checked"], 8 + 64 + 512 + 4096);
}

#[test]
fn a_number_that_the_source_names_is_tried() {
    let wrong = "let unset = -7_654_321; nums.iter().filter(|&&x| x != unset + 1).count()";
    let sandbox =
        problem("(nums: Vec<i32>) -> usize", ["nums.len()", wrong], &NUMBERS, json!([[[4]], 1]));
    assert_eq!(hidden(&sandbox)["failure"]["input"], json!({"nums": [-7_654_320]}));
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn a_text_that_the_source_names_is_tried_only_where_the_rules_allow_it() {
    let bodies = ["words.len()", r#"words.join("zq7").split("zq7").count()"#];
    for (letters, failure) in [("[a-z0-9]", json!({"words": ["zq7"]})), ("[a-z]", Value::Null)] {
        let letters = format!("words consist of {letters}");
        let rules = ["1 <= words.length <= 9", "0 <= words[i].length <= 9", &letters];
        let sandbox = problem("(words: Vec<String>) -> usize", bodies, &rules, json!([[["a"]], 1]));
        assert_eq!(hidden(&sandbox)["failure"]["input"], failure);
    }
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn arguments_that_nearly_agree_are_tried() {
    let keys = [
        // Counts that are kept in a byte.
        (
            "let [mut a, mut b] = [a, b]; a.sort(); b.sort(); a == b",
            "|v: &[i32]| (1..=99).map(|x| v.iter().filter(|&&y| y == x).count() as u8).collect::<Vec<_>>()",
        ),
        // Numbers that are joined with no separator.
        ("a == b", "|v: &[i32]| v.iter().map(i32::to_string).collect::<String>()"),
    ];
    for (right, key) in keys {
        let wrong = format!("let key = {key}; a.len() == b.len() && key(&a) == key(&b)");
        let rules = ["1 <= a.length, b.length <= 300", "1 <= a[i], b[i] <= 99"];
        let case = json!([[[5, 6], [5, 6]], true]);
        let failure =
            &hidden(&problem("(a: Vec<i32>, b: Vec<i32>) -> bool", [right, &wrong], &rules, case))
                ["failure"];
        assert_eq!(
            (&failure["expected"], &failure["actual"]),
            (&json!(false), &json!(true)),
            "{key}"
        );
    }
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn a_sum_that_meets_its_target_only_in_32_bits_is_tried() {
    // Four terms reach only a negative target, and five reach any.
    for (terms, targets) in [(4, "-10^9 <= target <= 10^9"), (5, "-1000 <= target <= 1000")] {
        let count = |ty| {
            let sum = format!("run.iter().fold(0, |sum: {ty}, &x| sum.wrapping_add(x.into()))");
            format!("nums.windows({terms}).filter(|run| {sum} == {ty}::from(target)).count()")
        };
        let (signature, rules) =
            ("(nums: Vec<i32>, target: i32) -> usize", [NUMBERS[0], NUMBERS[1], targets]);
        let sandbox =
            problem(signature, [&count("i64"), &count("i32")], &rules, json!([[[4], 4], 0]));
        assert_eq!(hidden(&sandbox)["failure"]["verdict"], "WA", "{terms}");
    }
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn large_numbers_are_tried_together() {
    let wrong = "[a, b, c, d, e, f].iter().all(|x| (600_000..990_000).contains(&(x / 1000)))";
    let signature = "(a: i32, b: i32, c: i32, d: i32, e: i32, f: i32, s: String) -> bool";
    let rules = ["0 <= a, b, c, d, e, f <= 10^9", "0 <= s.length <= 9"];
    let case = json!([[1, 1, 1, 1, 1, 1, "ab"], false]);
    assert_eq!(
        hidden(&problem(signature, ["false", wrong], &rules, case))["failure"]["verdict"],
        "WA"
    );
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn a_tree_that_forks_far_below_its_root_is_tried() {
    // It is wrong only for a single fork that is ten nodes down, with two long arms.
    let wrong = "let mut widths = vec![]; let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            widths.push(level.len());
            level = level.iter().flat_map(|it| [it.borrow().left.clone(), it.borrow().right.clone()]).flatten().collect();
        }
        widths.starts_with(&[1; 10]) && widths.iter().filter(|&&width| width == 2).count() > 20";
    let signature = "(root: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>) -> bool";
    let rules = ["1 <= root.length <= 1000", "0 <= root.val <= 9"];
    let sandbox = problem(signature, ["false", wrong], &rules, json!([[[4]], false]));
    assert_eq!(hidden(&sandbox)["failure"]["verdict"], "WA");
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn the_longest_way_through_a_graph_is_tried() {
    let distance = |infinity| {
        format!(
            "let mut best = vec![{infinity}; n]; best[from] = 0;
            for _ in 0..n {{ for e in &edges {{ best[e[1]] = best[e[1]].min(best[e[0]] + e[2]) }} }}
            if best[to] == {infinity} {{ 0 }} else {{ best[to] }}"
        )
    };
    let signature = "(n: usize, edges: Vec<Vec<usize>>, from: usize, to: usize) -> usize";
    let rules = [
        "2 <= n <= 60",
        "0 <= edges.length <= 500",
        "edges[i] == [u, v, w]",
        "0 <= u, v, from, to < n",
        "1 <= w <= 1000",
    ];
    let case = json!([[2, [[0, 1, 5]], 0, 1], 5]);
    let sandbox = problem(signature, [&distance(59_001), &distance(59_000)], &rules, case);
    assert_eq!(hidden(&sandbox)["failure"]["expected"], 59_000);
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn a_design_class_gets_mixed_calls_with_one_key() {
    // It is wrong only once both methods have been given the same key very often.
    let log = |most: u32| {
        format!(
            "#[derive(Default)] pub struct Log(std::collections::HashMap<(bool, String), u32>);
            impl Log {{
                pub fn new() -> Self {{ Self::default() }}
                pub fn put(&mut self, key: String) {{ *self.0.entry((true, key)).or_default() += 1 }}
                pub fn ask(&mut self, key: String) -> bool {{
                    *self.0.entry((false, key.clone())).or_default() += 1;
                    [true, false].iter().all(|&it| self.0.get(&(it, key.clone())) > Some(&{most}))
                }}
            }}"
        )
    };
    let rules = ["calls <= 10^4", "5 <= key.length <= 9", "key consists of [a-z]"];
    let calls = json!([["Log", "put", "ask"], [[], ["abcde"], ["abcde"]]]);
    let cases = json!([{"input": calls, "expected": [null, null, false]}]);
    let sandbox = Sandbox::new();
    sandbox.problem("p", &log(10_000), &json!({"constraints": rules, "cases": cases}).to_string());
    sandbox.write("problems/p/attempt.rs", log(4500));
    assert_eq!(hidden(&sandbox)["failure"]["verdict"], "WA");
}

#[test]
fn a_long_argument_is_tried_beside_a_short_one_and_a_block_many_times_over() {
    let rules = ["1 <= a.length <= 5000", "1 <= b.length <= 5000", "0 <= a[i], b[i] <= 99"];
    let wrong = "a.len() / 9 / 9 > b.len()";
    let sandbox = problem(
        "(a: Vec<i32>, b: Vec<i32>) -> bool",
        ["false", wrong],
        &rules,
        json!([[[4], [4]], false]),
    );
    assert_eq!(hidden(&sandbox)["failure"]["verdict"], "WA");

    let wrong = "a.len() / 2 == 23 && a[0] != a[1] && a[2..] == a[..a.len() - 2]";
    let rules = [rules[0], "0 <= a[i] <= 99"];
    let sandbox = problem("(a: Vec<i32>) -> bool", ["false", wrong], &rules, json!([[[4]], false]));
    assert_eq!(hidden(&sandbox)["failure"]["verdict"], "WA");
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn a_climb_finds_a_slow_shape_that_no_listed_one_is() {
    // It is quadratic only where the greatest number fills the first half, and the rest are in order.
    let wrong = "let (start, end) = nums.split_at(nums.len() / 2);
        if start.iter().all(|&x| x == 1_000_000) && end.is_sorted_by(|a, b| a < b) {
            for _ in 0..20 * nums.len() { for x in &nums { std::hint::black_box(x); } }
        }
        nums.len()";
    let rules = ["1 <= nums.length <= 50000", "0 <= nums[i] <= 10^6"];
    let sandbox =
        problem("(nums: Vec<i32>) -> usize", ["nums.len()", wrong], &rules, json!([[[4]], 1]));
    let rows = ["TLE", "first half all the greatest; second half ", ", at size 50,000"];
    sandbox.judge(&["submit", "p", "--time-limit", "500"]).is(1, &rows);
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn growth_is_that_of_the_input_that_was_slowest() {
    // Only the problem's own generator makes the inputs on which it is quadratic.
    let wrong = "if nums.iter().all(|&x| x == 777) { for _ in 0..nums.len() { for x in &nums { std::hint::black_box(x); } } }
        nums.len()";
    let rules = ["1 <= nums.length <= 20000", "0 <= nums[i] <= 10^6"];
    let sandbox =
        problem("(nums: Vec<i32>) -> usize", ["nums.len()", wrong], &rules, json!([[[4]], 1]));
    let generator = "pub fn generate(choices: &mut crate::choices::Choices) -> Vec<i32> { vec![777; choices.len(1..=20000)] }";
    sandbox.write("problems/p/generate.rs", generator);
    // A busy machine may leave the rate unnamed, but never misnamed.
    let growth = &hidden(&sandbox)["growth"];
    assert!(growth.is_null() || growth == "n^2", "{growth}");
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn a_tle_is_plotted_beside_the_trusted_solution() {
    let slow = "nums.iter().for_each(|_| nums.iter().for_each(|x| _ = std::hint::black_box(x))); nums.len()";
    let rules = ["1 <= nums.length <= 400000", "0 <= nums[i] <= 9"];
    let sandbox =
        problem("(nums: Vec<i32>) -> usize", ["nums.len()", slow], &rules, json!([[[4]], 1]));
    let message = hidden(&sandbox)["failure"]["message"].as_str().unwrap().to_owned();
    let plot = message.lines().skip_while(|line| !line.ends_with("trusted")).skip(1);
    let rows: Vec<_> = plot.take_while(|line| line.starts_with(' ')).collect();
    let size = |row: &&str| {
        row.split_whitespace().next().unwrap().replace(',', "").parse::<u32>().unwrap()
    };
    assert!(rows.len() >= 3 && rows.iter().map(size).is_sorted(), "{message}");
    // Each row has a time of each solution's.
    assert!(
        rows.iter().all(|row| row.matches('s').count() == 2 && row.chars().count() <= 66),
        "{message}"
    );
}

#[test]
#[ignore = "takes several seconds; .ci/run includes it"]
fn a_promise_about_calls_is_kept_where_the_trusted_solution_shows_it() {
    let stack = |pop: &str, top: &str| {
        format!(
            "struct Stack(Vec<i32>); impl Stack {{ fn new() -> Self {{ Self(vec![]) }}
            fn push(&mut self, x: i32) {{ self.0.push(x) }} fn pop(&mut self) {{ {pop}; }}
            fn top(&self) -> i32 {{ {top} }} }}"
        )
    };
    let calls = json!([["Stack", "push", "top", "pop"], [[], [3], [], []]]);
    let fixture = json!({
        "constraints": ["0 <= x <= 9", "calls <= 40"],
        "unread": ["pop and top are only called on a stack that is not empty."],
        "cases": [{"input": calls, "expected": [null, null, 3, null]}],
    });
    // The trusted solution puts up with a `pop` of nothing, and the attempt does not.
    let (sandbox, last, strict) =
        (Sandbox::new(), "self.0[self.0.len() - 1]", "self.0.pop().unwrap()");
    sandbox.problem("p", &stack("self.0.pop()", last), &fixture.to_string());
    sandbox.write("problems/p/attempt.rs", stack(strict, last));
    sandbox.judge(&["submit", "p"]).is(0, &["AC "]);
    sandbox.write("problems/p/attempt.rs", stack(strict, "self.0[0]"));
    sandbox.judge(&["submit", "p"]).is(1, &["WA ", "call 4, top(): expected 1, got 0"]);
}

#[test]
fn a_trusted_solution_that_keeps_state_blames_nobody() {
    let trusted = "static mut SEEN: usize = 0; unsafe { SEEN += nums.len(); SEEN }";
    let rules = ["1 <= nums.length <= 3", "0 <= nums[i] <= 2"];
    let sandbox =
        problem("(nums: Vec<i32>) -> usize", [trusted, "nums.len()"], &rules, json!([[[1]], 1]));
    sandbox.judge(&["submit", "p"]).is(0, &["all 39 checked"]);
}
