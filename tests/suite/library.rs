//! The library: every problem earns what it declares, and can be started in every language.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::sandbox::{CHECKOUT, JUDGE, Sandbox, finish};

const TRUSTED_CASES: u64 = 9;

fn problems() -> Vec<(String, Value)> {
    let files = Path::new(CHECKOUT).join("library/fixtures").read_dir().unwrap();
    let problem = |path: std::path::PathBuf| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        (name, serde_json::from_slice(&fs::read(path).unwrap()).unwrap())
    };
    // The linked ones are the user's to edit, and `tests/problems.rs` judges them.
    files
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.is_symlink())
        .map(problem)
        .collect()
}

/// With copies of the library's files, so that the checkout records no progress.
fn copy() -> Sandbox {
    let sandbox = Sandbox::new();
    let [problems, fixtures] =
        ["problems", "fixtures"].map(|it| format!("{CHECKOUT}/library/{it}"));
    finish(&mut sandbox.command("cp", &["-RL", &problems, &fixtures, "."])).is(0, &[]);
    sandbox
}

#[test]
fn every_problem_is_complete() {
    let listed = Sandbox::new().judge(&["list", "--library", "--json"]).is(0, &[]).json();
    let read =
        |file: &str| fs::read_to_string(format!("{CHECKOUT}/library/problems/{file}")).unwrap();
    let modules = read("lib.rs");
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
        let others = fixture["verdicts"].as_object().into_iter().flatten();
        for file in
            others.map(|(stem, _)| format!("{name}/{stem}.rs")).chain([format!("{name}.rs")])
        {
            let code = read(&file);
            assert!(
                code.contains("Time") && code.contains("memory"),
                "{file} does not state its cost"
            );
            assert!(modules.contains(&format!("\"{file}\"")), "lib.rs lacks {file}");
        }
    }
}

#[test]
#[ignore = "takes minutes; .ci/run includes it"]
fn every_solution_earns_its_verdict() {
    let (sandbox, mut faults) = (copy(), Vec::new());
    for (name, fixture) in problems() {
        let declared = fixture["verdicts"].as_object().into_iter().flatten();
        let declared = declared.map(|(stem, verdict)| (stem.as_str(), verdict.as_str().unwrap()));
        for (stem, verdict) in [("main", "AC")].into_iter().chain(declared) {
            // A plain solution that passes may be near the limit, and machines differ.
            let limit = if stem == "brute" && verdict == "AC" { "4000" } else { "2000" };
            let report = sandbox
                .judge(&["submit", &name, "--solution", stem, "--json", "--time-limit", limit])
                .json();
            let (result, is_vouched_for) = (&report["results"][0], stem == "main");
            let checked = result["hidden"]["checked"].as_u64().unwrap_or(0);
            if result["verdict"] != verdict || is_vouched_for && checked < TRUSTED_CASES {
                faults.push(format!(
                    "{name}/{stem} should be {verdict}, with its answers checked: {report}"
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "takes minutes; .ci/run includes it"]
fn every_blank_solution_builds_and_is_called() {
    let names = Sandbox::new().judge(&["list", "--library", "--json"]).json();
    for language in ["rs", "py", "cpp", "java"] {
        let sandbox = Sandbox::new();
        for problem in names["problems"].as_array().unwrap() {
            let name = problem["name"].as_str().unwrap();
            sandbox.judge(&["practice", name, "--language", language]).is(0, &["wrote"]);
        }
        let report = finish(&mut sandbox.command(JUDGE, &["run", "--json"])).is(1, &[]).json();
        for result in report["results"].as_array().unwrap() {
            assert_eq!(result["verdict"], "RE", "{result}");
        }
    }
}
