//! The library: every problem earns what it declares, and can be started in every language.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use offline_judge::__private::in_parallel;
use regex_lite::Regex;
use serde_json::Value;

use crate::sandbox::{CHECKOUT, JUDGE, Sandbox, finish};

/// Generate Parentheses has no more inputs than this.
const FEWEST_CHECKED: u64 = 8;

/// The linked problems are the user's to edit, and `tests/problems.rs` judges them.
fn problems() -> Vec<(String, Value)> {
    let files = Path::new(CHECKOUT).join("library/fixtures").read_dir().unwrap();
    let problem = |path: std::path::PathBuf| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        (name, serde_json::from_slice(&fs::read(path).unwrap()).unwrap())
    };
    files.map(|entry| entry.unwrap().path()).map(problem).collect()
}

/// Copies the library's files, so that the checkout records no progress. Each fixture names its
/// library problem, as a user's does.
fn copy() -> Sandbox {
    let sandbox = Sandbox::new();
    let solutions = format!("{CHECKOUT}/library/problems");
    finish(&mut sandbox.command("cp", &["-R", &solutions, "."])).is(0, &[]);
    for (name, mut fixture) in problems() {
        fixture["library"] = name.as_str().into();
        sandbox.write(&format!("fixtures/{name}.json"), fixture.to_string());
    }
    sandbox
}

#[test]
fn every_problem_is_complete() {
    let listed = Sandbox::new().judge(&["list", "--library", "--json"]).is(0, &[]).json();
    let read =
        |file: &str| fs::read_to_string(format!("{CHECKOUT}/library/problems/{file}")).unwrap();
    for (name, fixture) in problems() {
        let card = listed["problems"].as_array().unwrap().iter().find(|card| card["name"] == *name);
        let card = card.unwrap_or_else(|| panic!("{name} is not built in"));
        assert!(
            card["number"].is_u64() && card["slug"].is_string() && card["difficulty"].is_string(),
            "{card}"
        );
        assert!(fixture["constraints"].is_array() && fixture["unread"].is_null(), "{name}");
        assert!(
            read(&format!("{name}.md")).contains(fixture["source"][0].as_str().unwrap()),
            "{name}"
        );
        let hints = fixture["hints"].as_array().unwrap_or_else(|| panic!("{name} has no hints"));
        assert!(hints.len() == 3 && hints[1].as_str().unwrap().contains("O("), "{name}");
        assert!(read(&format!("{name}.rs")).contains("//! Technique: "), "{name}");
        let others = fixture["verdicts"].as_object().into_iter().flatten();
        for file in
            others.map(|(stem, _)| format!("{name}/{stem}.rs")).chain([format!("{name}.rs")])
        {
            let code = read(&file);
            assert!(
                code.contains("Time") && code.contains("memory"),
                "{file} does not state its cost"
            );
        }
    }
}

#[test]
fn every_list_is_whole_and_in_its_own_order() {
    let lists = fs::read(format!("{CHECKOUT}/library/lists.json")).unwrap();
    let lists: BTreeMap<String, Vec<u64>> = serde_json::from_slice(&lists).unwrap();
    for (list, numbers) in lists {
        let listed = Sandbox::new().judge(&["list", "--library", "--list", &list, "--json"]).json();
        let problems = listed["problems"].as_array().unwrap().iter();
        let had: Vec<_> = problems.map(|it| it["number"].as_u64().unwrap()).collect();
        assert_eq!(had, numbers, "{list}");
    }
}

#[test]
fn a_problem_brought_under_another_name_counts_once_and_is_told_of_the_library() {
    let sandbox = Sandbox::new();
    let code = "impl Solution { pub fn is_happy(n: i32) -> bool { n == 1 } }";
    let fixture = r#"{"title": "202. Happy Number", "problem": "leetcode/202",
        "constraints": ["1 <= n <= 99"], "cases": [{"input": {"n": 1}, "expected": true}]}"#;
    sandbox.problem("is_happy", code, fixture);
    let listed = sandbox.judge(&["list", "--list", "neetcode150"]);
    assert!(!listed.is(0, &["202 is_happy", "of 150 solved"]).stdout.contains("happy_number"));
    let key = r#""library": "happy_number""#;
    sandbox.judge(&["submit", "is_happy"]).is(1, &["UNCHECKED", key]);
    sandbox.write("fixtures/is_happy.json", fixture.replacen('{', &format!("{{{key},"), 1));
    sandbox.judge(&["submit", "is_happy"]).is(1, &["WA", "n = 7"]);
}

#[test]
fn nobody_is_blamed_on_an_input_outside_the_librarys_rules() {
    let sandbox = Sandbox::new();
    // It is right, but the library's binary search is so only on a list that is in order.
    let code = "impl Solution { pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        nums.iter().position(|&it| it == target).map_or(-1, |at| at as i32) } }";
    let fixture = r#"{"library": "binary_search", "constraints": ["1 <= nums.length <= 9",
        "0 <= nums[i], target <= 99"], "cases": [{"input": [[4, 7], 7], "expected": 1}]}"#;
    sandbox.problem("p", code, fixture);
    let rule = r#""nums is strictly increasing""#;
    sandbox.judge(&["submit", "p"]).is(1, &["SUSPECT", &format!("add {rule}")]);
    sandbox.judge(&["run", "p", "--input", "nums = [9,1,2], target = 9"]).is(1, &["UNCHECKED"]);
    sandbox.write("fixtures/p.json", fixture.replace(r#"99""#, &format!(r#"99", {rule}"#)));
    sandbox.judge(&["submit", "p"]).is(0, &["AC"]);
}

#[test]
#[ignore = "takes minutes; .ci/run includes it"]
fn every_solution_earns_its_verdict() {
    let sandbox = copy();
    let faults_of = |(name, fixture): &(String, Value)| {
        let mut faults = Vec::new();
        let declared = fixture["verdicts"].as_object().into_iter().flatten();
        let declared = declared.map(|(stem, verdict)| (stem.as_str(), verdict.as_str().unwrap()));
        for (stem, verdict) in [("main", "AC")].into_iter().chain(declared) {
            // A plain solution that passes may be near the limit, and machines differ.
            let limit = if stem == "brute" && verdict == "AC" { "4000" } else { "2000" };
            let report = sandbox
                .judge(&["submit", name, "--solution", stem, "--json", "--time-limit", limit])
                .json();
            let result = &report["results"][0];
            // The brute force's answers are the check on the trusted solution's, even if it is slow.
            let checked = result["hidden"]["checked"].as_u64().unwrap_or(0);
            if result["verdict"] != verdict || verdict != "WA" && checked < FEWEST_CHECKED {
                faults.push(format!(
                    "{name}/{stem} should be {verdict}, with its answers checked: {report}"
                ));
            }
        }
        faults
    };
    let faults = in_parallel(&problems(), faults_of).concat();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "takes minutes; .ci/run includes it"]
fn every_blank_solution_builds_and_is_called() {
    let names = Sandbox::new().judge(&["list", "--library", "--json"]).json();
    // Each stub must have got as far as its own last line.
    let ends = [
        ("rs", "not yet implemented"),
        ("py", "NotImplementedError"),
        ("cpp", "not solved yet"),
        ("java", "not solved yet"),
    ];
    let declared_name = Regex::new(r"\w+([,()])").unwrap();
    for (language, end) in ends {
        let (sandbox, mut forms) = (Sandbox::new(), HashSet::new());
        for problem in names["problems"].as_array().unwrap() {
            let name = problem["name"].as_str().unwrap();
            sandbox.judge(&["practice", name, "--language", language]).is(0, &["wrote"]);
            // These are slow to compile, so one stands for all that differ from it only in names.
            let [stub, fixture] =
                [format!("problems/{name}.{language}"), format!("fixtures/{name}.json")];
            let form = declared_name.replace_all(&sandbox.read(&stub), "$1").into_owned();
            let wiring = sandbox.fixture(name)["wiring"].to_string();
            if ["cpp", "java"].contains(&language) && !forms.insert((form, wiring)) {
                [stub, fixture]
                    .iter()
                    .for_each(|it| fs::remove_file(sandbox.root.join(it)).unwrap());
            }
        }
        let report = finish(&mut sandbox.command(JUDGE, &["run", "--json"])).is(1, &[]).json();
        for result in report["results"].as_array().unwrap() {
            assert_eq!(result["verdict"], "RE", "{result}");
            let file = result["solution"].as_str().unwrap();
            for case in result["cases"].as_array().unwrap() {
                let message = case["message"].as_str().unwrap();
                assert!(
                    message.contains(end) && message.contains(&format!("{file}:")),
                    "{message}"
                );
            }
        }
    }
}
