//! `submit` runs cases in one process as the site does: state carries over, and loading is paid once.

use serde_json::json;

use crate::Subject;
use crate::sandbox::Sandbox;

/// The greatest number, starting from the last case's answer unless `RESET` is replaced.
fn keeping_its_best(extension: &str) -> [&'static str; 2] {
    match extension {
        "rs" => [
            "static mut BEST: i32 = 0; impl Solution { pub fn f(nums: Vec<i32>) -> i32 {
                unsafe { RESET; for x in nums { BEST = BEST.max(x) } BEST } } }",
            "BEST = 0",
        ],
        "py" => [
            "class Solution:\n def f(self, nums, best=[0]):\n  RESET\n  best[0] = max(best + nums)\n  return best[0]",
            "best[0] = 0",
        ],
        "cpp" => [
            "int best; class Solution { public: int f(vector<int>& nums) {
                RESET; for (int x : nums) best = max(best, x); return best; } };",
            "best = 0",
        ],
        _ => [
            "class Solution { static int best; public int f(int[] nums) {
                RESET; for (int x : nums) best = Math.max(best, x); return best; } }",
            "best = 0",
        ],
    }
}

/// It doubles a number, after 200 ms of CPU time that a process spends once.
fn slow_to_load(extension: &str) -> &'static str {
    match extension {
        "rs" => {
            r#"unsafe extern "C" { safe fn clock() -> i64; }
            static TWO: std::sync::LazyLock<i32> = std::sync::LazyLock::new(|| { while clock() < 200_000 {} 2 });
            impl Solution { pub fn f(n: i32) -> i32 { n * *TWO } }"#
        }
        "py" => {
            "import time\n@cache\ndef two():\n while time.process_time() < 0.2: pass\n return 2\n\
             class Solution:\n def f(self, n: int) -> int:\n  return n * two()"
        }
        "cpp" => {
            "class Solution { public: int f(int n) {
                static int two = [] { while (clock() < 200000) {} return 2; }(); return n * two; } };"
        }
        _ => {
            "class Solution { static int two = 2; public int f(int n) { return n * two; }
                static { for (long end = System.nanoTime() + 200_000_000; System.nanoTime() < end; ) {} } }"
        }
    }
}

pub fn state_that_outlives_a_case_is_shown_with_both_inputs(subject: &Subject) {
    let (sandbox, [source, reset]) = (Sandbox::new(), keeping_its_best(subject.extension));
    let file = format!("problems/p.{}", subject.extension);
    let cases = [json!({"input": [[2, 7]], "expected": 7})];
    let rules = ["1 <= nums.length <= 2", "0 <= nums[i] <= 7"];
    sandbox.write("fixtures/p.json", json!({"constraints": rules, "cases": cases}).to_string());
    sandbox.write(&file, source.replace("RESET", ""));
    let rows =
        ["WA ", "input     nums = [0]\n", "actual    7", "earlier   nums = [2,7]\n    cause"];
    sandbox.judge(&["submit", "p"]).is(1, &rows);
    sandbox.write(&file, source.replace("RESET", reset));
    sandbox.judge(&["submit", "p"]).is(1, &["UNCHECKED", "72 hidden"]);
}

/// Paid for each test, it would use up the budget of the slowest twelve, and cut the rest short.
pub fn work_that_is_done_once_is_paid_once(subject: &Subject) {
    let sandbox = Sandbox::new();
    let cases = [json!({"input": [1], "expected": 2})];
    let fixture =
        json!({"constraints": ["1 <= n <= 60"], "limits": {"time_ms": 1000}, "cases": cases});
    sandbox.write("fixtures/p.json", fixture.to_string());
    sandbox.write(&format!("problems/p.{}", subject.extension), slow_to_load(subject.extension));
    sandbox.write("problems/p/brute.rs", "impl Solution { pub fn f(n: i32) -> i32 { n + n } }");
    sandbox.judge(&["submit", "p"]).is(0, &["all 60 checked"]);
}

pub fn a_buffer_that_only_large_cases_fill_is_found(subject: &Subject) {
    let source = match subject.extension {
        "rs" => {
            "static mut TOP: usize = 0; impl Solution { pub fn f(a: Vec<i32>) -> i32 {
            unsafe { TOP += a.len(); i32::from(TOP < 90_000) } } }"
        }
        "py" => {
            "class Solution:\n def f(self, a, log=[]):\n  log += a\n  return int(len(log) < 90000)"
        }
        "cpp" => {
            "int top; struct Solution { int f(vector<int>& a) { return (top += a.size()) < 90000; } };"
        }
        _ => {
            "class Solution { static int top; public int f(int[] a) { return (top += a.length) < 90000 ? 1 : 0; } }"
        }
    };
    let (sandbox, cases) = (Sandbox::new(), [json!({"input": [[0]], "expected": 1})]);
    let rules = ["1 <= a.length <= 40000", "0 <= a[i] <= 1"];
    sandbox.write("fixtures/p.json", json!({"constraints": rules, "cases": cases}).to_string());
    sandbox.write(&format!("problems/p.{}", subject.extension), source);
    sandbox.judge(&["submit", "p"]).is(1, &["WA ", "shared a process"]);
}

pub fn the_halves_of_a_round_trip_share_no_process(subject: &Subject) {
    let source = match subject.extension {
        "rs" => {
            "static KEPT: std::sync::Mutex<i32> = std::sync::Mutex::new(0); struct Codec; impl Codec {
            fn encode(n: i32) -> String { *KEPT.lock().unwrap() = n; String::new() }
            fn decode(_: String) -> i32 { *KEPT.lock().unwrap() } }"
        }
        "py" => {
            "class Codec:\n kept = 0\n def encode(self, n: int) -> str:\n  Codec.kept = n\n  return ''\n \
             def decode(self, s: str) -> int:\n  return Codec.kept"
        }
        "cpp" => {
            "int kept; struct Codec { string encode(int n) { kept = n; return {}; } int decode(string) { return kept; } };"
        }
        _ => {
            r#"class Codec { static int kept; public String encode(int n) { kept = n; return ""; }
            public int decode(String s) { return kept; } }"#
        }
    };
    let (sandbox, cases) = (Sandbox::new(), [json!({"input": [0], "expected": 0})]);
    let fixture =
        json!({"wiring": {"setup": "round_trip"}, "constraints": ["0 <= n <= 99"], "cases": cases});
    sandbox.write("fixtures/p.json", fixture.to_string());
    sandbox.write(&format!("problems/p.{}", subject.extension), source);
    sandbox.judge(&["submit", "p"]).is(1, &["WA ", "expected 1, got 0"]);
}
