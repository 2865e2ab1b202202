//! `judge debug`, with the debugger's commands on standard input.

use std::fs::File;

use crate::sandbox::{JUDGE, Sandbox, finish};

const CASES: &str =
    r#"{"cases": [{"input": [2], "expected": 4}, {"input": [37], "expected": 74}]}"#;

#[test]
#[ignore = "needs gdb, g++ and python3; .ci/run includes it"]
fn the_debugger_stops_in_the_first_case_that_fails() {
    for (extension, code, printed) in [
        (
            "rs",
            "impl Solution {\n    pub fn twice(n: i32) -> i32 {\n        n * n\n    }\n}\n",
            "= 1037",
        ),
        (
            "cpp",
            "class Solution {\npublic:\n    int twice(int n) {\n        return n * n;\n    }\n};\n",
            "= 1037",
        ),
        (
            "py",
            "class Solution:\n    def twice(self, n: int) -> int:\n        return n * n\n",
            "1037",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("problems/p.{extension}"), code);
        sandbox.write("fixtures/p.json", CASES);
        sandbox.write("typed", "p n + 1000\nlist\nc\nq\n");
        let typed = File::open(sandbox.root.join("typed")).unwrap();
        finish(sandbox.command(JUDGE, &["debug", "p"]).stdin(typed)).is(0, &[printed, "n * n"]);
    }
}
