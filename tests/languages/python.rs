//! What is particular to Python solutions.

mod samples;

use crate::Subject;
use crate::sandbox::{Sandbox, modes};

pub const PYTHON: Subject = Subject {
    extension: "py",
    probe: &["python3", "-V"],
    samples: samples::SAMPLES,
    tests: tests![
        the_sites_names_and_deep_recursion_work,
        faults_get_the_same_verdicts_as_in_rust,
        errors_show_only_the_users_frames,
        without_rust_the_types_come_from_annotations_or_docstrings,
        a_script_may_work_in_a_thread,
        a_rust_program_against_a_python_brute_force,
        a_broken_main_solution_leaves_the_contract_to_another,
    ],
};

fn python_only(source: &str, cases: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("problems/p.py", source);
    sandbox.write("fixtures/p.json", format!("{{\"cases\": [{cases}]}}"));
    sandbox
}

const MISBEHAVING: &str = r#"print("at import")
CALLS = []
class Solution:
    def actOut(self, mode: str) -> int:
        if mode == "names":
            return Counter("a")["a"] * bisect_left([0], inf) * pow(1, 2, 3) * len(collections.deque([0]))
        if mode == "deep": return self.depth(1_000_000) // 1_000_000
        if mode == "cached":
            down = cache(lambda n: n and down(n - 1) + 1)
            return down(400) // 400
        if mode == "endless": return self.depth(-1)
        if mode == "raise": return self.inner()
        if mode == "exit": sys.exit(0)
        if mode == "float": return 1.0
        if mode == "none": return None
        if mode == "object": return object()
        while mode == "loop": pass
        while mode == "allocate": CALLS.append(b"x" * 10**6)
        while mode == "flood": print("x" * 10**5)
        CALLS.append(0)
        return len(CALLS)
    def depth(self, n):
        return n and self.depth(n - 1) + 1
    def inner(self):
        return json.loads("{")
"#;

fn the_sites_names_and_deep_recursion_work(_: &Subject) {
    let sandbox =
        python_only(MISBEHAVING, &modes(&["names", "deep", "cached", "fresh", "again"], "1"));
    sandbox.expect(&[], &[("AC", ""); 5]);
}

fn faults_get_the_same_verdicts_as_in_rust(_: &Subject) {
    let cases = modes(&["endless", "exit", "float", "none", "object", "flood"], "1");
    let sandbox = python_only(MISBEHAVING, &cases);
    let expected = [
        ("RE", "stack overflow"),
        ("RE", "before returning"),
        ("WA", "the answer is 1.0"),
        ("WA", "the answer is null"),
        ("WA", "no answer can hold"),
        ("OLE", ""),
    ];
    sandbox.expect(&["--memory-limit", "96"], &expected);
    sandbox.write(
        "fixtures/p.json",
        format!("{{\"cases\": [{}]}}", modes(&["loop", "allocate"], "1")),
    );
    sandbox.expect(
        &["--time-limit", "400", "--memory-limit", "24"],
        &[("TLE", "printed   at import"), ("MLE", "")],
    );
}

fn errors_show_only_the_users_frames(_: &Subject) {
    let sandbox = python_only(MISBEHAVING, &modes(&["raise"], "1"));
    let frames = [
        "JSONDecodeError",
        "problems/p.py:12, in actOut",
        "problems/p.py:25, in inner: return json.loads",
    ];
    let printed = sandbox.judge(&["run"]).is(1, &frames).stdout;
    assert!(!printed.contains("driver") && !printed.contains("decoder.py"), "{printed}");
    sandbox.write("problems/p.py", "class Solution:\n  def f(self, n)\n");
    sandbox.judge(&["run"]).is(1, &["CE", "\"problems/p.py\", line 2", "SyntaxError"]);
    sandbox
        .write("problems/p.py", "class Solution:\n  def f(self, n):\n    return isBadVersion(n)\n");
    sandbox.judge(&["run"]).is(2, &["hidden API"]);
}

fn without_rust_the_types_come_from_annotations_or_docstrings(_: &Subject) {
    let sandbox = python_only("", "");
    for (method, input, expected) in [
        (
            "def f(self, tree: Optional[TreeNode]) -> Optional[TreeNode]: return tree.right",
            "[1,2]",
            "[]",
        ),
        (
            "def f(self, a):\n  ''':type a: ListNode\n  :rtype: ListNode'''\n  return a.next",
            "[1,2]",
            "[2]",
        ),
        ("def f(self, root): return root.left", "[1,2,null,null,3]", "[2,null,3]"),
        ("def f(self, nums: List[int]) -> None: nums.sort()", "[2,1]", "[1,2]"),
        ("def f(self, nums: list[int]) -> int: return 1", "[2,1]", "[2]"),
        (
            "def f(self, n): return (2 ** n, {1})",
            "200",
            "[1606938044258990275541962092341162602522202993782792835301376,[1]]",
        ),
    ] {
        sandbox.write("problems/p.py", format!("class Solution:\n {method}\n"));
        sandbox.write(
            "fixtures/p.json",
            format!(r#"{{"cases": [{{"input": [{input}], "expected": {expected}}}]}}"#),
        );
        sandbox.expect(&[], &[("AC", "")]);
    }
}

fn a_script_may_work_in_a_thread(_: &Subject) {
    let source = "import threading\nclass Helper: pass\ndef main(): print(int(input()) + int(input()))\n\
        if __name__ == '__main__': threading.Thread(target=main).start()\n";
    let sandbox = python_only(source, r#"{"input": {"a": 1, "b": 2}, "expected": 3}"#);
    sandbox.expect(&[], &[("AC", "")]);
}

fn a_rust_program_against_a_python_brute_force(_: &Subject) {
    let program = "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!(\"{}\", text.split_whitespace().skip(1).filter(|word| word.len() == 1).count()) }";
    let sandbox = Sandbox::with(program, r#"{"input": "1\n5", "expected": "1"}"#);
    sandbox.write(
        "problems/p/brute.py",
        "input()\nprint(sum(int(word) <= 10 for word in input().split()))\n",
    );
    let generate = r#"pub fn generate(c: &mut Choices) -> String {
        let n = c.len(1..=9);
        format!("{n}\n{}\n", c.vec(n, |c| c.int(1..=20).to_string()).join(" "))
    }"#;
    sandbox.write("problems/p/generate.rs", generate);
    sandbox
        .judge(&["stress", "p", "--against", "brute", "--seed", "1"])
        .is(1, &["input     1\n              10\n"]);
}

fn a_broken_main_solution_leaves_the_contract_to_another(_: &Subject) {
    let sandbox =
        python_only("class Solution:\n  def f(", r#"{"input": {"b": 1, "a": 3}, "expected": 2}"#);
    sandbox.write(
        "problems/p/mine.py",
        "class Solution:\n  def f(self, a, b) -> float: return a - b + 1e-9\n",
    );
    sandbox.expect(&["--solution", "mine"], &[("AC", "")]);
}
