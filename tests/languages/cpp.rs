//! What is particular to C++ solutions.

mod compilers;
mod samples;

use compilers::{a_precompiled_header_follows_its_compiler, clang_with_libcxx_is_like_the_site};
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
        a_light_case_is_checked_as_closely_after_heavy_ones,
        a_case_that_the_sanitizers_cannot_finish_gets_a_note,
        the_largest_hidden_tests_run_under_the_sanitizers,
        an_answer_that_depends_on_uninitialised_memory_is_wrong,
        a_program_gets_the_plain_builds_verdict_and_a_note,
        a_cc_file_finds_the_users_own_contest_libraries,
        without_sanitizers_it_says_what_is_not_checked,
        what_the_site_compiles_is_not_blamed_on_the_solution,
        what_the_site_refuses_to_compile_is_ce,
        a_precompiled_header_follows_its_compiler,
        clang_with_libcxx_is_like_the_site,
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

fn a_light_case_is_checked_as_closely_after_heavy_ones(_: &Subject) {
    let source = r#"struct Solution { int f(string mode) {
        vector<int> items(1000, 1);
        for (int round = 0; mode != "light" && round < 120000; round++) items[0] = accumulate(items.begin(), items.end(), 0) > 0;
        int unused = INT_MAX - 4 + (int) mode.size();
        return items[0];
    } };"#;
    with(source, &modes(&["a", "b", "c", "light"], "1"))
        .expect(&[], &[("AC", ""), ("AC", ""), ("AC", ""), ("RE", "overflow")]);
}

fn a_case_that_the_sanitizers_cannot_finish_gets_a_note(_: &Subject) {
    let source = "struct Solution { int f() {
        #ifdef __SANITIZE_ADDRESS__
        throw bad_alloc();
        #endif
        return 1;
    } };";
    with(source, r#"{"input": [], "expected": 1}"#).expect(&[], &[("AC", "was not checked")]);
}

fn the_largest_hidden_tests_run_under_the_sanitizers(_: &Subject) {
    // Only the largest input is slow, and only it reads past the end.
    let source = "struct Solution { int f(int n) {
        vector<int> items(1000, 1);
        for (int round = 0; n == 1000 && round < 200000; round++) items[0] = accumulate(items.begin(), items.end(), 0) > 0;
        return n + items[n] - items[0] > 0 || items[0];
    } };";
    let sandbox = Sandbox::new();
    let cases = json!([{"input": [1], "expected": 1}]);
    sandbox.write(
        "fixtures/p.json",
        json!({"constraints": ["998 <= n <= 1000"], "cases": cases}).to_string(),
    );
    sandbox.write("problems/p/brute.rs", "impl Solution { pub fn f(_: i32) -> i32 { 1 } }");
    sandbox.write("problems/p.cpp", source);
    sandbox.judge(&["submit", "p"]).is(1, &["RE", "heap-buffer-overflow", "problems/p.cpp:4"]);
}

const UNINITIALISED: &str = r#"struct Counter { int count; Counter() {} };
struct Solution { int zeroed; int f(string mode) {
    int n = mode.size(), most, least, copies[100000], row[n], grid[n][n];
    bool is_found;
    double best;
    if (mode == "most") return max(most, 1);
    if (mode == "least") return min(least, 1);
    if (mode == "bool") return !is_found;
    if (mode == "double") return max(best, 1.0);
    if (mode == "array") return ++copies[n];
    if (mode == "row") return row[1] <= 0;
    if (mode == "captured") return [&] { return grid[1][1] <= 0; }();
    if (mode == "new") return (new int[100000])[99999] <= 0;
    if (mode == "malloc") return ((char*) malloc(100000))[99999] <= 0;
    if (mode == "member") return (new Counter())->count <= 0;
    if (mode == "harmless") { int sum = most + least + is_found; sum = 1; return sum; }
    return zeroed + 1;
} };"#;

fn an_answer_that_depends_on_uninitialised_memory_is_wrong(_: &Subject) {
    let lucky =
        ["most", "least", "bool", "double", "array", "row", "captured", "new", "malloc", "member"];
    let cases = modes(&[&lucky[..], &["harmless", "zeroed"]].concat(), "1");
    let expected = [vec![("WA", "never initialised"); lucky.len()], vec![("AC", ""); 2]];
    with(UNINITIALISED, &cases).expect(&[], &expected.concat());
}

fn a_cc_file_finds_the_users_own_contest_libraries(_: &Subject) {
    let sandbox = Sandbox::new();
    sandbox.write("fixtures/p.json", r#"{"cases": [{"input": "", "expected": "7"}]}"#);
    let source = "#include <atcoder/all>\n#include <cstdio>\nint main() { printf(\"%d\", seven); }";
    sandbox.write("problems/p.cc", source);
    sandbox.judge(&["run", "p"]).is(2, &["github.com/atcoder/ac-library"]);
    sandbox.write("ac-library/atcoder/all", "const int seven = 7;");
    sandbox.write("problems/p/again.cxx", source);
    sandbox.judge(&["run", "p"]).is(0, &["AC  problems/p.cc", "AC  problems/p/again.cxx"]);
    sandbox.write(
        "problems/p/check.cpp",
        "#include \"testlib.h\"\nint main(int, char** argv) { return quit(argv); }",
    );
    sandbox.judge(&["run", "p"]).is(2, &["github.com/MikeMirzayanov/testlib"]);
    sandbox.write("testlib.h", "int quit(char**) { return 1; }");
    sandbox.expect(&[], &[("WA", "the checker rejects it")]);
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
    let lucky =
        "#include <cstdio>\nint main() { int counts[50000]; printf(\"%d\", counts[7] + 1); }";
    sandbox.write("problems/p.cpp", lucky);
    let case = &sandbox.results(&[])[0]["cases"][0];
    assert!(case["message"].as_str().unwrap().contains("never initialised"), "{case:#}");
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
        ("print(n); return n;", 1, "'print'"),
        ("retrun n;", 1, "'retrun'"),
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
    // Each is AC with a compiler as new as the site's, and gets a message with an older one.
    for (header, body) in [
        ("", "return stoi(format(\"{}\", 2 * n));"),
        ("#include <format>", "return 2 * n;"),
        ("", "println(\"{}\", n); return 2 * n;"),
        ("", "return [](this auto&& go, int i) -> int { return i ? 2 + go(i - 1) : 0; }(n);"),
        ("", "return [](int x) static { return 2 * x; }(n);"),
        ("", "return __builtin_rotateleft32(n, 1);"),
    ] {
        let source = format!("{header}\nstruct Solution {{ int f(int n) {{ {body} }} }};");
        sandbox.write("problems/p.cpp", source);
        let outcome = sandbox.judge(&["run"]);
        assert!(outcome.status == 0 || outcome.stderr.contains("newer compiler"), "{body}");
    }
}

/// Each line was put to clang 19 with `-Werror=return-type`.
const REFUSED: [&str; 9] = [
    "template <class T> bool used(T& a) { a++; } void user(int n) { used(n); }",
    "int loop(int n) { for (int i = 0; i < n; i++) if (i == 2) return i; }",
    "int empty(int n) {}",
    "int lambda(int n) { return [&] { if (n) return 1; }(); }",
    "int partial(Side side) { switch (side) { case LEFT: return 1; } }",
    "int zero(int n) { int a[n] = {0}; return a[0]; }",
    "int braces(int n) { int b[n]{}; return b[0]; }",
    "\tint rows(int n) { int a[2] = {}, b[2][n] = {}; return b[0][0]; }",
    "const int SIZE = 2; int member() { int a[SIZE] = {}; return a[0]; }",
];
const TAKEN: [&str; 9] = [
    "int folded() { const double k = 1e1; int a[(int) k] = {0}; return a[0]; }",
    "template <class T> bool unused(T& a) { a++; }",
    "int endless(int n) { while (true) if (n++ > 2) return n; }",
    "int comma(int n) { while (n++, true) if (n > 2) return n; }",
    "int whole(Side side) { switch (side) { case LEFT: { return 1; } case RIGHT: return 2; } }",
    "int certain(int n) { string s; if (true) return n; }",
    "int throws(int n) { if (n) return n; throw n; }",
    "int constant(int n) { const int k = 2; int a[k] = {0}; return a[0]; }",
    "int later(int n) { { int a[1] = {}; a[0] = 1; } int a[n]; a[0] = 1; return a[0]; }",
];

/// The members start on line 2.
fn with_members(members: &[&str]) -> String {
    let start = "struct Solution { int f() { return 1; } private: enum Side { LEFT, RIGHT };";
    format!("{start}\n{}\n}};\nint main() {{}}", members.join("\n"))
}

fn what_the_site_refuses_to_compile_is_ce(_: &Subject) {
    let sandbox = with(&with_members(&TAKEN), r#"{"input": [], "expected": 1}"#);
    sandbox.expect(&[], &[("AC", "")]);
    sandbox.write("problems/p.cpp", with_members(&REFUSED));
    let outcome = sandbox.judge(&["run"]).is(1, &["CE", "without returning", "variable-sized"]);
    for line in 2..2 + REFUSED.len() {
        assert!(outcome.stdout.contains(&format!("p.cpp:{line}: error")), "{}", outcome.stdout);
    }
    let program = "#include <cstdio>\nint one(int n) { int a[n] = {1}; if (n) return a[0]; }
        int main() { int n; scanf(\"%d\", &n); printf(\"%d\", one(n)); }";
    with(program, r#"{"input": "2", "expected": "1"}"#).expect(&[], &[("AC", "")]);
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
