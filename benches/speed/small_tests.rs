//! How many small tests the judge checks in a second, against Hypothesis on the same property: that
//! two solutions agree on the best sum of a run, in lists of up to twelve numbers.

use std::path::Path;
use std::process::Command;

use crate::measure::{Figures, JUDGE, Scratch, output, ratio, seconds};

pub const FIGURES: [Figures; 1] = [("small tests", small_tests)];

const FIXTURE: &str = r#"{"constraints": ["1 <= nums.length <= 12", "-1000 <= nums[i] <= 1000"],
    "cases": [{"input": [[1, -2, 3]], "expected": 3}]}"#;
const RUST: [&str; 2] = [
    "impl Solution { pub fn f(nums: Vec<i32>) -> i32 {
        nums.iter().scan(0, |run, &x| { *run = x.max(*run + x); Some(*run) }).max().unwrap() } }",
    "impl Solution { pub fn f(nums: Vec<i32>) -> i32 {
        (0..nums.len()).flat_map(|at| nums[at..].iter().scan(0, |sum, x| { *sum += x; Some(*sum) })).max().unwrap() } }",
];
const PYTHON: [&str; 2] = [
    "from itertools import accumulate
class Solution:
    def f(self, nums: list[int]) -> int:
        return max(accumulate(nums, lambda run, x: max(x, run + x)))
",
    "from itertools import accumulate
class Solution:
    def f(self, nums: list[int]) -> int:
        return max(max(accumulate(nums[at:])) for at in range(len(nums)))
",
];
/// It prints its tests a second, without the time that it takes to start.
const HYPOTHESIS: &str = "import time
from hypothesis import given, seed, settings, strategies
import plain, quick
tests = 0
@seed(1)
@settings(max_examples=3000, database=None, deadline=None)
@given(strategies.lists(strategies.integers(-1000, 1000), min_size=1, max_size=12))
def agree(nums):
    global tests
    tests += 1
    assert quick.Solution().f(nums) == plain.Solution().f(nums)
started = time.perf_counter()
agree()
print(tests / (time.perf_counter() - started))
";

fn small_tests() {
    let packages = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hypothesis");
    if !packages.join("bin/hypothesis").exists() {
        output(Command::new("python3").args(["-m", "venv"]).arg(&packages));
        output(Command::new(packages.join("bin/pip")).args(["install", "--quiet", "hypothesis"]));
    }
    for (language, extension, [quick, plain]) in [("Rust", "rs", RUST), ("Python", "py", PYTHON)] {
        let scratch = Scratch::new();
        scratch.write("fixtures/p.json", FIXTURE);
        scratch.write(&format!("problems/p.{extension}"), quick);
        scratch.write(&format!("problems/p/plain.{extension}"), plain);
        for (name, text) in
            [("quick.py", PYTHON[0]), ("plain.py", PYTHON[1]), ("agree.py", HYPOTHESIS)]
        {
            scratch.write(name, text);
        }
        // Only the different inputs count, and the time is that of the whole command.
        let judge = || {
            let (mut stress, mut printed) =
                (scratch.command(JUDGE, &["stress", "p", "--runs", "300000"]), String::new());
            let time = seconds(|| printed = output(&mut stress));
            let count = printed.rsplit(" on ").next().unwrap().split(' ').next().unwrap();
            count.parse::<f64>().unwrap() / time
        };
        let hypothesis = || {
            output(&mut scratch.command(packages.join("bin/python"), &["agree.py"]))
                .trim()
                .parse()
                .unwrap()
        };
        output(&mut scratch.command(JUDGE, &["stress", "p"]));
        ratio(&format!("{language}: checked a second / Hypothesis's"), 5, judge, hypothesis);
    }
}
