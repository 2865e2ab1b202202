//! `judge new` on disk. How pages are read is tested beside the reader, in `src/import/tests.rs`.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_page_becomes_a_stub_that_runs_whatever_its_names() {
    let sandbox = Sandbox::new();
    let pages = [
        (
            "keywords",
            "Input: box = [[\"#\"]], type = 1, gen = 2, self = 3, A = 4, a = 5\nOutput: 2.5\n",
        ),
        ("受伤的皇后", "输入格式\n一个整数。\n样例输入\n4\n样例输出\n2\n"),
        ("3Sum", "Input: root = {1,#,2}, head = 1->2->null\nOutput: {1}\n"),
        ("design", "Input\n[\"Bag\",\"add\",\"type\"]\n[[],[\"a\"],[]]\nOutput\n[null,null,3]\n"),
    ];
    for (name, page) in pages {
        sandbox.write("page.txt", page);
        sandbox.judge(&["new", name, "--from", "page.txt"]).is(0, &["1 example", "judge run"]);
    }
    assert_eq!(sandbox.results(&[]).len(), pages.len());
    sandbox.expect(&[], &[("RE", "not yet implemented")]);
}

#[test]
fn nothing_is_written_over_or_outside() {
    let sandbox = Sandbox::uncached();
    sandbox.write("page.txt", "Input: n = 1\nOutput: 1\n");
    for name in ["../x", "/tmp/x", "lib", "LIB", "nodes", "", "???", &"x".repeat(300)] {
        sandbox.judge(&["new", name, "--from", "page.txt"]).is(2, &["name"]);
    }
    sandbox.write("prose.txt", "Just words.\n");
    sandbox
        .judge(&["new", "x", "--from", "prose.txt"])
        .is(2, &["prose.txt: no examples", "`Input:`", "样例输入"]);
    sandbox.write("huge.txt", " ".repeat(5 << 20));
    sandbox.judge(&["new", "x", "--from", "huge.txt"]).is(2, &["4 MiB"]);
    for folder in ["problems", "fixtures"] {
        assert_eq!(sandbox.root.join(folder).read_dir().unwrap().count(), 0);
    }
    sandbox.write("fixtures/x.json", "mine");
    sandbox.judge(&["new", "x", "--from", "page.txt"]).is(2, &["fixtures/x.json already exists"]);
    assert!(sandbox.read("fixtures/x.json") == "mine" && !sandbox.has("problems/x.rs"));
}

#[test]
fn many_right_answers_call_for_a_checker() {
    let sandbox = Sandbox::uncached();
    sandbox.write(
        "page.txt",
        "If several fit, return any of them.\nInput: s = \"ab\"\nOutput: \"a\"\n",
    );
    let advice =
        ["needs a checker", "problems/x/check.rs", "pub fn check(s: String, answer: String)"];
    sandbox.judge(&["new", "x", "--from", "page.txt"]).is(0, &advice);
}

#[test]
fn a_folder_of_tests_makes_a_program_however_it_is_laid_out() {
    let sandbox = Sandbox::uncached();
    let layouts = [
        ("SUM#.IN", "sum#.Out"),
        ("in/#.txt", "out/#.txt"),
        ("In/a#.in", "Out/a#.out"),
        ("input/input0#.txt", "output/output0#.txt"),
        ("input#.txt", "expected_output#.txt"),
        ("in#.txt", "ans#.txt"),
        ("sum.in.#", "sum.out.#"),
        ("sum.in#", "sum.out#"),
        ("tests/#", "tests/#.a"),
        ("I.#", "O.#"),
        ("#/input.txt", "#/output.txt"),
        ("fill_in_#.in", "fill_in_#.ans"),
        ("sample_input_#.txt", "sample_output_#.txt"),
    ];
    for (at, (input, answer)) in layouts.into_iter().enumerate() {
        let name = format!("p{at}");
        for number in ["10", "2"] {
            let path = |pattern: &str| format!("{name}/{}", pattern.replace('#', number));
            sandbox.write(&path(input), format!("{number} 0\n"));
            sandbox.write(&path(answer), number);
        }
        sandbox.write(&format!("{name}/input.py"), "print(1)");
        sandbox.judge(&["new", &name, "--from", &name]).is(0, &["a program", "2 examples"]);
        let fixture = sandbox.fixture(&name);
        let cases = fixture["cases"].as_array().unwrap().iter();
        let pairs: Vec<_> = cases.map(|case| json!([case["input"], case["expected"]])).collect();
        assert_eq!(pairs, [json!(["2 0\n", "2"]), json!(["10 0\n", "10"])], "{input}");
    }
    sandbox.judge(&["new", "x", "--from", "problems"]).is(2, &["no tests found"]);
}

#[test]
fn a_programs_rules_are_written_and_shown() {
    let sandbox = Sandbox::uncached();
    let page =
        "输入文件：odd.in\n输出文件：odd.out\n答案不区分大小写。\n输入 #1\n3\n输出 #1\nYes\n";
    sandbox.write("page.txt", page);
    let shown = ["read from odd.in and write to odd.out", "line by line", "any letter case"];
    sandbox.judge(&["new", "odd", "--from", "page.txt"]).is(0, &shown);
    let expected = json!({
        "compare": "lines",
        "ignore_case": true,
        "files": {"input": "odd.in", "output": "odd.out"},
        "cases": [{"name": "example_1", "input": "3\n", "expected": "Yes\n"}],
    });
    assert_eq!(sandbox.fixture("odd"), expected);
}

#[test]
fn a_page_gives_its_rules_and_the_allowance_for_python() {
    let sandbox = Sandbox::uncached();
    let page = "Return any one of them.\nInput: n = 2\nOutput: 1\n\n\
                Constraints:\n1 <= n <= 105\nn is a prime.\n";
    sandbox.write("page.txt", page);
    let said = ["rules", "1 <= n <= 10^5", "unread", "n is a prime.", "judge submit p"];
    sandbox.judge(&["new", "p", "--from", "page.txt"]).is(0, &said);
    let fixture: serde_json::Value =
        serde_json::from_str(&sandbox.read("fixtures/p.json")).unwrap();
    assert_eq!(fixture["constraints"], json!(["1 <= n <= 10^5"]));
    assert_eq!(fixture["unread"], json!(["n is a prime."]));
    assert_eq!(fixture["many_answers"], json!(true));
    assert_eq!(fixture["limits"]["languages"]["py"]["time_ms"], json!(10_000));
}
