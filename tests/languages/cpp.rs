//! What is particular to C++ solutions.

mod samples;

use serde_json::json;

use crate::Subject;
use crate::sandbox::{JUDGE, Sandbox, finish, modes};

pub const CPP: Subject = Subject {
    extension: "cpp",
    probe: &["g++", "--version"],
    samples: samples::SAMPLES,
    tests: tests![
        undefined_behaviour_in_a_function_is_re_at_the_users_line,
        sanitizers_cause_no_tle_or_mle,
        a_program_gets_the_plain_builds_verdict_and_a_note,
        without_sanitizers_it_says_what_is_not_checked,
        what_the_site_compiles_is_not_blamed_on_the_solution,
        a_header_beside_it_takes_effect_at_once,
        two_programs_and_a_generator_give_the_smallest_size,
        a_command_is_not_charged_for_its_compile,
    ],
};

fn with(source: &str, cases: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("problems/p.cpp", source);
    sandbox.write("fixtures/p.json", format!("{{\"cases\": [{cases}]}}"));
    sandbox
}

const UNDEFINED: &str = r#"struct Solution { int f(string mode) {
    vector<int> items(3), none;
    if (mode == "bounds") return items[3];
    if (mode == "overflow") return INT_MAX - 7 + (int) mode.size();
    if (mode == "empty") return none[0];
    if (mode == "throw") return items.at(3);
    if (mode == "deep") return f(mode) + f(mode);
    if (mode == "divide") return 1 / items[0];
    return 1;
} };"#;

fn undefined_behaviour_in_a_function_is_re_at_the_users_line(_: &Subject) {
    let cases = modes(&["bounds", "overflow", "empty", "throw", "deep", "divide", "fine"], "1");
    let expected = [
        ("RE", "(heap-buffer-overflow)\n            problems/p.cpp:3: if (mode == \"bounds\")"),
        ("RE", "type 'int'\n            problems/p.cpp:4:"),
        ("RE", "problems/p.cpp:5:"),
        ("RE", "problems/p.cpp:6:"),
        ("RE", ""),
        ("RE", "division by zero"),
        ("AC", ""),
    ];
    with(UNDEFINED, &cases).expect(&["--memory-limit", "32"], &expected);
}

fn sanitizers_cause_no_tle_or_mle(_: &Subject) {
    let source = r#"struct Solution {
        int depth(int n) { char pad[16] = {}; return n ? 1 + depth(n - 1) + pad[0] : 0; }
        int f(string mode) {
            vector<int> items(1000, 1);
            if (mode == "time") for (int round = 0; round < 60000; round++) items[0] = accumulate(items.begin(), items.end(), 0) > 0;
            if (mode == "memory") return list<char>(600000).size() > 0;
            return mode == "stack" ? depth(1500000) > 0 : items[0];
        } };"#;
    with(source, &modes(&["time", "memory", "stack"], "1"))
        .expect(&["--time-limit", "400", "--memory-limit", "32"], &[("AC", ""); 3]);
}

fn a_program_gets_the_plain_builds_verdict_and_a_note(_: &Subject) {
    // A global `size` is fine only in the older standard.
    let source = "#include <cstdio>\n#include <vector>\nusing namespace std;\nint size = 3;
        int main() { vector<int> items(size);\n volatile int past = items[size]; printf(\"%d\", past | 1 ? 1 : 0); }";
    let case = json!({"input": "", "expected": "1"}).to_string();
    let sandbox = with(source, &case);
    sandbox.expect(&[], &[("AC", "undefined behaviour")]);
    sandbox.expect(&[], &[("AC", "problems/p.cpp:6")]);
    sandbox.expect(&[], &[("AC", "only as C++11")]);
}

fn without_sanitizers_it_says_what_is_not_checked(_: &Subject) {
    let sandbox = with(SUM, &json!({"input": "1 2", "expected": "2"}).to_string());
    let shim = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("plain-g++");
    let script = "case \"$*\" in *-fsanitize*) exit 1;; esac; exec g++ \"$@\"";
    std::fs::write(&shim, script).unwrap();
    let run = |compiler: &str| finish(sandbox.command(JUDGE, &["run"]).env("CXX", compiler));
    run(&format!("sh '{}'", shim.display())).is(0, &["sanitizers are not installed"]);
    run("no-such-compiler").is(2, &["$CXX is `no-such-compiler`"]);
    sandbox.write("problems/p.rs", "fn main() { print!(\"2\") }");
    run("no-such-compiler").is(0, &["skipped problems/p.cpp"]);
}

fn what_the_site_compiles_is_not_blamed_on_the_solution(_: &Subject) {
    let sandbox = with("", r#"{"input": [3], "expected": 6}"#);
    let recursive = "auto sum = [&](this auto&& sum, int i) -> int { return i ? i + sum(i - 1) : 0; }; return sum(n);";
    for (body, status, part) in [
        (recursive, 0, "AC"),
        (
            "int a[n][n][2], b[n]; memset(a, -1, sizeof a); iota(b, b + n, 1); return [&](auto i) { return b[i] * (1 - a[i][i][1]); }(2);",
            0,
            "AC",
        ),
        ("return isBadVersion(n);", 2, "`isBadVersion`, a hidden API"),
        ("\n  return m;", 1, "problems/p.cpp:2:10: error"),
        ("vector<int> v; v.push_back(\"\"); return 1;", 1, "problems/p.cpp:1:"),
    ] {
        sandbox
            .write("problems/p.cpp", format!("struct Solution {{ int f(int n) {{ {body} }} }};"));
        let outcome = sandbox.judge(&["run"]).is(status, &[part]);
        assert!(
            !outcome.stdout.contains("judge_") && outcome.stdout.lines().count() < 20,
            "{}",
            outcome.stdout
        );
    }
}

fn a_header_beside_it_takes_effect_at_once(_: &Subject) {
    let source = "#include \"p/k.h\"\nstruct ListNode { int val; };\nstruct Solution { int f() { return K; } };\nint main() {}\n";
    let sandbox = with(source, r#"{"input": [], "expected": 1}"#);
    for (value, verdict) in [(1, "AC"), (2, "WA")] {
        sandbox.write("problems/p/k.h", format!("const int K = {value};"));
        sandbox.expect(&[], &[(verdict, "")]);
    }
    sandbox.judge(&["export", "p"]).is(2, &["it includes k.h"]);
    sandbox.write("problems/p.cpp", source.split_once('\n').unwrap().1);
    assert_eq!(
        sandbox.judge(&["export", "p"]).stdout,
        "struct Solution { int f() { return K; } };\n"
    );
}

const SUM: &str = "#include <cstdio>\nint main() { int n, sum = 0; scanf(\"%d\", &n);
    for (int x; n-- && scanf(\"%d\", &x);) sum += x;\n printf(\"%d\", sum); }";

fn two_programs_and_a_generator_give_the_smallest_size(_: &Subject) {
    let sandbox = with(SUM, &json!({"input": "1\n2", "expected": "2"}).to_string());
    sandbox.write("problems/p/mine.cpp", SUM.replace("sum += x", "sum += n < 2 || x < 9 ? x : 0"));
    let generator =
        "#include <cstdio>\n#include <cstdlib>\nint main(int, char** argv) { srand(atoi(argv[1]));
        int n = atoi(argv[2]); printf(\"%d\\n\", n); while (n--) printf(\"%d \", rand() % 10); }";
    sandbox.write("problems/p/generate.cpp", generator);
    sandbox
        .judge(&["stress", "p", "--seed", "1", "--runs", "8"])
        .is(1, &["problems/p/mine.cpp", "input     3\n"]);
}

fn a_command_is_not_charged_for_its_compile(_: &Subject) {
    let sandbox = with(SUM, &json!({"input": "1\n2", "expected": "2"}).to_string());
    sandbox.write("a.cpp", format!("#include <iostream>\n{SUM}"));
    sandbox.write("problems/p/generate.cpp", "#include <cstdio>\nint main() { puts(\"2 3 4\"); }");
    let command = ["--command", "g++ a.cpp && ./a.out", "--time-limit", "100"];
    for (start, part) in [
        (&["run", "p"][..], "AC"),
        (&["solve", "p", "2 3 4"], "7"),
        (&["stress", "p", "--runs", "3"], "agrees"),
        (&["submit", "p"], "AC"),
    ] {
        sandbox.judge(&[start, &command].concat()).is(0, &[part]);
    }
    sandbox.write("a.cpp", "int main() { oops }");
    sandbox.judge(&[&["run", "p"][..], &command].concat()).is(1, &["CE", "oops"]);
}
