//! What is particular to Java solutions.

mod samples;

use serde_json::json;

use crate::Subject;
use crate::sandbox::{Sandbox, modes};

pub const JAVA: Subject = Subject {
    extension: "java",
    probe: &["javac", "-version"],
    samples: samples::SAMPLES,
    tests: tests![
        each_case_has_fresh_statics_a_deep_stack_and_its_garbage_free,
        a_trace_has_only_the_users_frames,
        a_program_may_have_any_name_and_is_exported_as_main,
        compile_errors_quote_the_users_lines,
    ],
};

fn with(source: &str, cases: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("problems/p.java", source);
    sandbox.write("fixtures/p.json", format!("{{\"cases\": [{cases}]}}"));
    sandbox
}

fn each_case_has_fresh_statics_a_deep_stack_and_its_garbage_free(_: &Subject) {
    let source = r#"class Solution {
        static int calls;
        static Object kept;
        int depth(int n) { return n == 0 ? 1 : Math.min(depth(n - 1), 1); }
        public int f(String mode) throws Exception {
            if (mode.equals("garbage")) for (int i = 0; i < 400; i++) kept = new byte[1 << 20];
            if (mode.equals("large")) kept = new byte[60 << 20];
            if (mode.equals("too_large")) kept = new byte[80 << 20];
            if (mode.equals("sleep")) Thread.sleep(100000);
            if (mode.equals("exit")) System.exit(0);
            return depth(mode.equals("deep") ? 300000 : mode.equals("endless") ? -1 : 0) * new Pair<>(++calls, 0).getKey();
        } }"#;
    let cases =
        modes(&["garbage", "large", "deep", "endless", "too_large", "sleep", "exit", "again"], "1");
    let failures =
        [("RE", "stack overflow"), ("MLE", "64 MB"), ("TLE", "slept"), ("RE", "before returning")];
    let expected = [&[("AC", ""); 3][..], &failures, &[("AC", "")]].concat();
    with(source, &cases).expect(&["--jobs", "1", "--memory-limit", "64"], &expected);
}

fn a_trace_has_only_the_users_frames(_: &Subject) {
    let source = "class Solution {\n public int f(String mode) { return Helper.first(); } }\n\
        class Helper {\n static int first() { return new ArrayList<Integer>().get(0); } }";
    let results = with(source, &modes(&["any"], "1")).results(&[]);
    let message = results[0]["cases"][0]["message"].as_str().unwrap();
    let frames: Vec<_> = message.lines().skip(1).take_while(|line| line.starts_with(' ')).collect();
    assert_eq!(frames.len(), 2, "{message}");
    assert!(frames[0].contains("problems/p.java:4, in first: static int first()"), "{message}");
    assert!(
        message.contains("IndexOutOfBoundsException") && frames[1].contains(":2, in f:"),
        "{message}"
    );
}

fn a_program_may_have_any_name_and_is_exported_as_main(_: &Subject) {
    let source = "package 蓝桥.queens;\n\npublic class 皇后 {\n public static void main(String... args) { System.out.println(皇后.NAME); }\n static String NAME = \"皇后\"; }\n";
    let sandbox = with(source, &json!({"input": "", "expected": "皇后"}).to_string());
    sandbox.expect(&[], &[("AC", "")]);
    let exported = sandbox.judge(&["export", "p"]).stdout;
    assert!(
        exported.starts_with("public class Main {")
            && exported.contains("Main.NAME")
            && exported.contains("\"皇后\"")
    );
}

fn compile_errors_quote_the_users_lines(_: &Subject) {
    let sandbox = with("public class Solution { int f(int n) { return m; } }", r#"{"input": [1]}"#);
    let outcome = sandbox.judge(&["run"]).is(1, &["problems/p.java:1: error: cannot find symbol"]);
    let mut lines =
        outcome.stdout.lines().skip_while(|line| !line.trim().starts_with("public class Solution"));
    assert_eq!(lines.next().unwrap().find("m;"), lines.next().unwrap().find('^'));
}
