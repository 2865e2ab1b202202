//! The single steps of practice: `hint`, `show`, `edit`, `mark`, `run --input` and the filters.

use crate::practice::{PROGRESS, RIGHT, STAIRS, listed, submitted};
use crate::sandbox::{DOUBLE, JUDGE, Sandbox, finish};

#[test]
fn hints_come_one_at_a_time_and_start_again_with_a_review() {
    let sandbox = Sandbox::new();
    sandbox.judge(&["hint"]).is(2, &["judge next"]);
    assert!(!sandbox.judge(&["practice", "1"]).is(0, &["judge hint"]).stdout.contains("hash"));
    assert!(!sandbox.read("fixtures/two_sum.json").contains("hash"));
    assert!(!sandbox.judge(&["hint"]).is(0, &["hash map", "2 hints left"]).stdout.contains("O(n)"));
    assert!(!sandbox.judge(&["show"]).is(0, &["Two Sum", "hash map"]).stdout.contains("O(n)"));
    sandbox.judge(&["hint"]).is(0, &["hash map", "O(n)"]);
    (0..2).for_each(|_| drop(sandbox.judge(&["hint"]).is(0, &["hint 3/3", "judge reveal"])));
    let standing = listed(&sandbox, "two_sum");
    assert!(standing["hints"] == 3 && standing["due"].is_string());
    sandbox.judge(&["practice", "--again"]).is(0, &[]);
    sandbox.judge(&["hint"]).is(0, &["2 hints left"]);
}

#[test]
fn a_fixtures_own_hints_are_shown_as_text() {
    let sandbox = Sandbox::with(DOUBLE, r#"{"input": [1]}"#);
    sandbox.judge(&["hint", "p"]).is(2, &["no hints", "fixtures/p.json"]);
    assert!(!sandbox.has(PROGRESS));
    sandbox.write("fixtures/p.json", r#"{"hints": ["Add \u001b[2J it."], "cases": []}"#);
    sandbox.judge(&["hint", "p"]).is(0, &[r"Add \x1b[2J it."]);
}

#[test]
fn with_no_name_every_command_means_the_problem_taken_up_last() {
    let sandbox = Sandbox::new();
    for name in ["70", "1", "70"] {
        sandbox.judge(&["practice", name]).is(0, &[]);
    }
    sandbox.judge(&["show", "322"]).is(0, &["Coin Change"]);
    assert!(!sandbox.has("problems/coin_change.md"));
    for command in ["show", "hint", "export", "reveal"] {
        let printed = sandbox.judge(&[command]).is(0, &[]).stdout;
        assert!(printed.to_lowercase().contains("stairs"), "{command}: {printed}");
    }
    let edit = |editor: &str| {
        finish(sandbox.command(JUDGE, &["edit"]).env("VISUAL", "").env("EDITOR", editor))
    };
    sandbox.write("right", RIGHT);
    edit("cp right").is(0, &[]);
    assert_eq!(sandbox.read(STAIRS), RIGHT);
    edit("no-such-editor").is(2, &["mend $VISUAL or $EDITOR"]);
    sandbox.judge(&["run", "--input", "5"]).is(0, &["actual    8"]);
    sandbox.judge(&["submit"]).is(0, &["solved    climbing_stairs", "speed"]);
}

#[test]
fn marks_decide_what_comes_next() {
    let sandbox = Sandbox::new();
    sandbox.judge(&["mark", "two-sum", "solved"]).is(0, &[]);
    sandbox.judge(&["next"]).is(0, &["Contains Duplicate"]);
    sandbox.judge(&["reveal"]).is(0, &[]);
    sandbox.judge(&["mark", "last", "skipped"]).is(0, &[]);
    let skipped = listed(&sandbox, "contains_duplicate");
    assert!(skipped["status"] == "skipped" && skipped["due"].is_null());
    sandbox.judge(&["next"]).is(0, &["Valid Anagram"]);
    sandbox
        .judge(&["list", "--list", "blind75"])
        .is(0, &["solved easy 1 two_sum", "1 of 75 solved"]);
    sandbox.judge(&["mark", "1", "new"]).is(0, &[]);
    sandbox.judge(&["next"]).is(0, &["Two Sum"]);
    sandbox.judge(&["mark", "two_sun", "new"]).is(2, &["did you mean `two_sum`"]);
}

#[test]
fn a_list_has_its_own_order_and_filters_combine() {
    let sandbox = Sandbox::new();
    sandbox.judge(&["next", "--list", "blind75"]).is(0, &["217. Contains Duplicate"]);
    sandbox
        .judge(&["next", "--list", "hot100", "--difficulty", "Hard"])
        .is(0, &["42. Trapping Rain Water"]);
    let random = ["next", "--random", "--topic", "trees", "--difficulty", "easy"];
    let titles = (0..12).map(|_| sandbox.judge(&random).stdout.lines().next().unwrap().to_owned());
    assert!(titles.collect::<std::collections::HashSet<_>>().len() > 1);
    let started = sandbox.judge(&["list", "--json", "--topic", "trees"]).json();
    assert!(started["problems"].as_array().unwrap().iter().all(|it| it["difficulty"] == "easy"));
}

#[test]
fn an_input_of_ones_own_is_accepted_only_if_something_checked_it() {
    let sandbox = Sandbox::new();
    let fixture = r#"{"constraints": ["0 <= n <= 99"], "cases": [{"input": [1], "expected": 2}]}"#;
    sandbox.problem("p", &DOUBLE.replace("n * 2", "assert!(n < 100); n * 2 + n / 50"), fixture);
    let run = |input: &str| sandbox.judge(&["run", "p", "--input", input]);
    run("7").is(1, &["UNCHECKED", "actual    14", "judge trust p"]);
    run("n = 1").is(0, &["AC", "the stored case"]);
    sandbox.write("problems/p/trusted.rs", DOUBLE);
    run("7").is(0, &["AC", "expected  14", "actual    14", "trusted.rs"]);
    run("50").is(1, &["WA", "expected  100", "actual    101"]);
    run("100").is(1, &["SUSPECT", "breaks the constraint"]);
    run("seven").is(2, &[]);
    let case = &sandbox.results(&["p", "--input", "7"])[0]["cases"][0];
    assert!(case["verdict"] == "AC" && case["actual"] == 14 && case["expected"] == 14);
    assert!(sandbox.read("fixtures/p.json") == fixture && !sandbox.has(PROGRESS));
}

#[test]
fn a_number_or_a_link_finds_an_imported_problem_and_its_blank_solution() {
    let examples = "Add one.\n\nExample 1:\nInput: n = 1\nOutput: 2\n";
    for (title, link, number) in [
        ("739. Made Up", "https://leetcode.com/problems/made-up/description/", "739"),
        ("56 · Made Up", "https://www.lintcode.com/problem/56/", "56"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("page.txt", format!("{title}\n{examples}"));
        sandbox.judge(&["new", "mine", "--from", "page.txt"]).is(0, &[]);
        for typed in [number, link] {
            sandbox.judge(&["practice", typed]).is(0, &["kept      problems/mine.rs"]);
        }
    }
}

#[test]
fn a_stub_gives_way_to_another_language_but_work_does_not() {
    let sandbox = Sandbox::new();
    sandbox.judge(&["practice", "70", "--language", "java"]).is(0, &[]);
    sandbox.judge(&["practice", "70", "--language", "rs"]).is(0, &[STAIRS]);
    assert!(!sandbox.has("problems/climbing_stairs.java") && !sandbox.has(".judge/attempts"));
    sandbox.write(STAIRS, sandbox.read(STAIRS) + "// an idea\n");
    sandbox.judge(&["practice", "70", "--language", "java"]).is(0, &["attempt.java"]);
    sandbox.judge(&["practice", "70", "--language", "rs"]).is(0, &[&format!("kept {STAIRS}")]);
    assert!(
        sandbox.read(STAIRS).contains("an idea")
            && !sandbox.has("problems/climbing_stairs/attempt.java")
    );
}

#[test]
fn a_review_is_not_checked_against_a_try_that_nothing_checked() {
    let sandbox = Sandbox::new();
    let fixture = r#"{"problem": "leetcode/9001", "constraints": ["0 <= n <= 9"],
        "cases": [{"input": [0], "expected": 0}]}"#;
    let wrong = DOUBLE.replace("* 2", "* 3");
    sandbox.problem("p", &wrong, fixture);
    sandbox.write(PROGRESS, submitted("2020-01-01", "p", "WA"));
    sandbox.judge(&["practice", "9001"]).is(0, &["kept problems/p.rs"]);
    let unchecked = submitted("2020-01-01", "p", "UNCHECKED").replace('}', r#","checksum":1}"#);
    sandbox.write(PROGRESS, sandbox.read(PROGRESS) + &unchecked);
    sandbox.judge(&["next"]).is(0, &["due for review", "set aside", "wrote problems/p.rs"]);
    sandbox.write("problems/p.rs", wrong.replace("n * 3", "3 * n"));
    sandbox.judge(&["submit", "p"]).is(1, &["UNCHECKED"]);
}

#[test]
fn a_typed_input_is_a_programs_stored_case_without_its_line_end() {
    let echo = "fn main() { println!(\"{}\", std::io::stdin().lines().count()); }";
    let sandbox = Sandbox::with(echo, r#"{"input": "1 2\n", "expected": "1\n"}"#);
    sandbox.judge(&["run", "p", "--input", "1 2"]).is(0, &["the stored case"]);
    let result = &sandbox.results(&["p", "--input", "3"])[0];
    assert_eq!(result["message"], "there is no trusted solution to check the answer");
}

#[test]
fn what_a_learner_reads_fits_eighty_columns() {
    let (sandbox, long) = (Sandbox::new(), "105");
    let commands: [&[&str]; 8] = [
        &["practice", long],
        &["hint"],
        &["hint"],
        &["hint"],
        &["submit"],
        &["list"],
        &["list", "--library"],
        &["submit", "--help"],
    ];
    for command in commands {
        let printed = sandbox.judge(command).stdout;
        // A command, a link or a path stays whole, to be pasted.
        let is_whole = |line: &str| line.contains("  judge ") || !line.trim().contains(' ');
        let mut lines = printed.lines().filter(|line| !is_whole(line) && !line.contains("://"));
        assert!(!printed.is_empty() && lines.all(|line| line.chars().count() <= 80), "{printed}");
    }
}
