//! `cargo test` and snapshots, by running the real `problems` test binary in a throwaway project.

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use crate::sandbox::{CHECKOUT, DOUBLE, Outcome, Sandbox, finish, path_without_python};
use serde_json::json;

fn harness() -> &'static PathBuf {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    BUILT.get_or_init(|| {
        let arguments =
            ["test", "--offline", "--test", "problems", "--no-run", "--message-format=json"];
        let built =
            finish(Command::new(env!("CARGO")).args(arguments).current_dir(CHECKOUT)).is(0, &[]);
        let mut messages = built
            .stdout
            .lines()
            .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        let artifact = messages.find(|message| message["target"]["kind"][0] == "test").unwrap();
        artifact["executable"].as_str().unwrap().into()
    })
}

pub fn test(sandbox: &Sandbox, variables: &[(&str, &str)], arguments: &[&str]) -> Outcome {
    finish(sandbox.command(harness(), arguments).envs(variables.iter().copied()))
}

const ALWAYS: &[(&str, &str)] = &[("INSTA_UPDATE", "always")];
const CARGO_INSTA: &[(&str, &str)] =
    &[("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "1"), ("INSTA_CARGO_INSTA", "1")];

#[test]
fn each_case_of_each_solution_is_a_test_and_listing_compiles_nothing() {
    let sandbox = Sandbox::uncached();
    sandbox.problem(
        "p",
        DOUBLE,
        r#"{"cases": [{"name": "one", "input": [1]}, {"input": {"n": 9}, "extra": true}]}"#,
    );
    sandbox.write("problems/p/dfs.rs", DOUBLE);
    let listed = test(&sandbox, &[], &["--list", "--format", "terse"]).stdout;
    assert_eq!(listed, "p::one: test\np::n_9: test\np::dfs::one: test\np::dfs::n_9: test\n");
    assert_eq!(
        test(&sandbox, &[], &["--list", "--format", "terse", "--ignored"]).stdout,
        "p::dfs::n_9: test\n"
    );
    assert!(!sandbox.has("target"));
}

#[test]
fn a_broken_file_fails_only_its_own_tests() {
    let sandbox = Sandbox::with(DOUBLE, r#"{"name": "one", "input": [1], "expected": 2}"#);
    sandbox.write("problems/p/typo.rs", "impl Solution {\n  pub fn double(n: i32) -> i32 {\n");
    sandbox.problem("q", DOUBLE, "{");
    test(&sandbox, &[], &[])
        .is(101, &["1 passed; 2 failed", "problems/p/typo.rs:2:", "fixtures/q.json:1:2"]);
    test(&sandbox, &[], &["p::one", "--exact"]).is(0, &["1 passed; 0 failed"]);
    test(&sandbox, &[], &["q::one", "--exact"]).is(101, &["fixtures/q.json"]);
    assert!(!sandbox.has("tests"));
}

#[test]
fn a_case_with_only_input_waits_for_its_snapshot() {
    let sandbox = Sandbox::with(DOUBLE, r#"{"name": "a/b", "input": [4]}"#);
    sandbox.write("problems/p/other.rs", DOUBLE);
    let snapshot = "tests/snapshots/p/a%2Fb.snap";
    test(&sandbox, &[("CI", "true")], &[]).is(101, &["UNCHECKED"]);
    assert!(!sandbox.has("tests"));
    test(&sandbox, &[], &[]).is(101, &["2 failed", "cargo insta review", "INSTA_UPDATE=always"]);
    assert!(sandbox.has(&format!("{snapshot}.new")) && !sandbox.has(snapshot));
    sandbox.judge(&["run"]).is(1, &["UNCHECKED"]);

    test(&sandbox, ALWAYS, &[]).is(0, &["2 passed"]);
    test(&sandbox, &[], &[]).is(0, &["2 passed"]);
    assert_eq!(sandbox.read(snapshot), "---\nsource: tests/problems.rs\n---\n8\n");
    assert!(!sandbox.has(&format!("{snapshot}.new")));
    sandbox.judge(&["run"]).is(0, &[]);

    sandbox.write("problems/p/other.rs", DOUBLE.replace("* 2", "* 3"));
    test(&sandbox, ALWAYS, &[]).is(101, &["1 passed; 1 failed", "expected 8, got 12"]);
    sandbox.judge(&["run"]).is(1, &["differs from the snapshot"]);
}

#[test]
fn a_pending_snapshot_goes_once_it_is_not_the_answer() {
    let sandbox = Sandbox::new();
    let pending = "tests/snapshots/p/c.snap.new";
    let fixture = |rest| format!(r#"{{"cases": [{{"name": "c", "input": [2]{rest}}}]}}"#);
    for (source, by_cargo, status) in [("* 3", true, 0), ("* 3", false, 0), ("* 2", false, 1)] {
        sandbox.problem("p", DOUBLE, &fixture(""));
        test(&sandbox, &[], &[]).is(101, &["UNCHECKED"]);
        sandbox.judge(&["run"]).is(1, &["UNCHECKED"]);
        assert!(sandbox.read(pending).ends_with("\n4\n"));
        sandbox.problem("p", &DOUBLE.replace("* 2", source), &fixture(r#", "expected": 6"#));
        if by_cargo { test(&sandbox, &[], &[]) } else { sandbox.judge(&["run"]) }.is(status, &[]);
        assert!(!sandbox.has(pending));
    }
}

#[test]
fn any_output_comes_back_from_its_snapshot() {
    let echo = "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()); }";
    let outputs = ["a\u{3000}", "a\0b", "\n\na", "---\na", " a\r\nb\rc", "\"a\"", "", "a\u{85}"];
    let cases = |ending: &str| {
        let case =
            |(at, output)| json!({"name": format!("c{at}"), "input": format!("{output}{ending}")});
        json!({"compare": "lines", "cases": outputs.iter().enumerate().map(case).collect::<Vec<_>>()}).to_string()
    };
    let sandbox = Sandbox::new();
    sandbox.problem("p", echo, &cases(""));
    test(&sandbox, ALWAYS, &[]).is(0, &[]);
    test(&sandbox, &[], &[]).is(0, &["8 passed"]);
    sandbox.expect(&[], &[("AC", ""); 8]);
    sandbox.write("fixtures/p.json", cases("\u{3000}"));
    test(&sandbox, &[], &[]).is(101, &["0 passed"]);
    sandbox.expect(&[], &[("WA", "snapshot"); 8]);
    // As the first release wrote it.
    sandbox.write("fixtures/p.json", cases(""));
    sandbox.write("tests/snapshots/p/c1.snap", "---\nsource: tests/problems.rs\n---\na\0b\n");
    sandbox.expect(&[], &[("AC", ""); 8]);
}

#[test]
fn libtests_arguments_are_taken() {
    let cases =
        ["a", "b", "c"].map(|name| format!(r#"{{"name": "{name}", "input": [1], "expected": 2}}"#));
    let sandbox = Sandbox::with(DOUBLE, &cases.join(","));
    test(&sandbox, &[], &["--no-capture", "--test-threads", "1"]).is(0, &["3 passed"]);
    test(&sandbox, &[], &["p::a", "--exact", "p::c"]).is(0, &["2 passed", "p::c"]);
    test(&sandbox, &[], &["::a", "::b", "--skip", "::b"]).is(0, &["1 passed", "p::a"]);
}

#[test]
fn no_insta_setting_passes_a_wrong_answer() {
    let cases = r#"{"name": "right", "input": [1], "expected": 2}, {"name": "wrong", "input": [2], "expected": 5}"#;
    let sandbox = Sandbox::with(DOUBLE, cases);
    for variables in [&[], CARGO_INSTA, ALWAYS, &[("INSTA_UPDATE", "force")]] {
        test(&sandbox, variables, &[]).is(101, &["1 passed; 1 failed", "expected 5, got 4"]);
    }
    assert!(sandbox.has("tests/snapshots/p/right.snap"));
    assert!(
        !sandbox.has("tests/snapshots/p/wrong.snap")
            && !sandbox.has("tests/snapshots/p/wrong.snap.new")
    );
    // Agreeing with `expected` is not enough while a snapshot says otherwise.
    sandbox.write("tests/snapshots/p/right.snap", "\u{feff}---\r\nsource: x\r\n---\r\n3\r\n");
    test(&sandbox, &[], &["right"]).is(101, &["right.snap is out of date"]);
    sandbox.judge(&["run", "--case", "right"]).is(1, &["right.snap is out of date"]);
}

#[test]
fn snapshots_are_sorted_and_compared_as_answers_are() {
    let sandbox = Sandbox::new();
    let source =
        "impl Solution { pub fn f() -> Vec<Vec<f64>> { vec![vec![2.0], vec![1.0, 0.5]] } }";
    sandbox.problem(
        "p",
        source,
        r#"{"compare": "any_order", "cases": [{"name": "c", "input": []}]}"#,
    );
    test(&sandbox, ALWAYS, &[]).is(0, &[]);
    let stored = sandbox.read("tests/snapshots/p/c.snap");
    assert!(stored.ends_with("---\n[\n  [1.0,0.5],\n  [2.0]\n]\n"), "{stored}");
    sandbox.write("problems/p.rs", source.replace("0.5", "0.5000001"));
    test(&sandbox, &[], &[]).is(0, &[]);
    assert_eq!(sandbox.read("tests/snapshots/p/c.snap"), stored);
}

#[test]
fn python_is_ignored_with_a_reason_where_there_is_none() {
    let sandbox = Sandbox::with(DOUBLE, r#"{"input": [1], "expected": 2}"#);
    sandbox.write("problems/p/mine.py", "print(2)");
    let path = path_without_python(&sandbox);
    test(&sandbox, &[("PATH", path.to_str().unwrap())], &[])
        .is(0, &["1 passed; 0 failed; 1 ignored", "no python3"]);
    let judge =
        |arguments| finish(sandbox.command(crate::sandbox::JUDGE, arguments).env("PATH", &path));
    judge(&["run"]).is(0, &["skipped problems/p/mine.py: no python3"]);
    judge(&["run", "--solution", "mine"]).is(2, &["no python3"]);
    // Without its main solution a problem cannot be judged, which is an error in both.
    std::fs::rename(sandbox.root.join("problems/p.rs"), sandbox.root.join("problems/p.py"))
        .unwrap();
    judge(&["run"]).is(2, &["cannot run problems/p.py: no python3"]);
    test(&sandbox, &[("PATH", path.to_str().unwrap())], &[])
        .is(101, &["0 passed; 1 failed; 1 ignored", "cannot run problems/p.py: no python3"]);
}

/// Installs the packaged crate, and tests a practice folder that `init` lays out as the manual says.
#[test]
#[ignore = "builds the judge from scratch; .ci/run includes it"]
fn an_installed_judge_works_in_any_folder() {
    let sandbox = Sandbox::uncached();
    let target = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("installed");
    let cargo = |folder: &PathBuf, arguments: &[&str]| {
        finish(
            sandbox
                .command(env!("CARGO"), arguments)
                .current_dir(folder)
                .env("CARGO_TARGET_DIR", &target),
        )
        .is(0, &[])
    };
    cargo(
        &CHECKOUT.into(),
        &["package", "--allow-dirty", "--no-verify", "--package", "offline-judge"],
    );
    let name = format!("offline-judge-{}", env!("CARGO_PKG_VERSION"));
    let archive = target.join(format!("package/{name}.crate"));
    // Extracted with today's dates, or cargo would take the last run's build for this one.
    finish(&mut sandbox.command("tar", &["-xmf", archive.to_str().unwrap()])).is(0, &[]);
    cargo(&sandbox.root, &["install", "--debug", "--locked", "--path", &name, "--root", "."]);

    let (judge, folder) = (sandbox.root.join("bin/judge"), sandbox.root.join("刷 题"));
    finish(&mut sandbox.command(&judge, &["init", "刷 题"])).is(0, &[]);
    sandbox.write("刷 题/page.txt", "Input: head = [1,2]\nOutput: [1,2]\n");
    finish(sandbox.command(&judge, &["new", "链表", "--from", "page.txt"]).current_dir(&folder))
        .is(0, &[]);
    sandbox.write(
        "刷 题/problems/链表.rs",
        sandbox.read("刷 题/problems/链表.rs").replace("todo!()", "head"),
    );
    finish(sandbox.command(&judge, &["run"]).current_dir(&folder)).is(0, &["AC"]);
    finish(sandbox.command(&judge, &["practice", "n-queens"]).current_dir(&folder)).is(0, &[]);
    cargo(&folder, &["check", "--workspace"]);
    cargo(&folder, &["test", "链表"]).is(0, &["链表::example_1 ... ok"]);

    let manual = std::fs::read_to_string(format!("{CHECKOUT}/docs/testing.md")).unwrap();
    let block = |language: &str| {
        manual.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
    };
    let manifest = sandbox.read("刷 题/Cargo.toml");
    let mut lines = block("toml").lines().filter(|line| !line.contains("path"));
    assert!(lines.all(|line| manifest.contains(line)), "{manifest}");
    assert_eq!(sandbox.read("刷 题/tests/problems.rs"), block("rust"));
}
