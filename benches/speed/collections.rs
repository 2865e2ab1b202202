//! Indexing a made-up collection that is laid out and sized like the largest public one.

use std::fs;

use walkdir::WalkDir;

use crate::measure::{Figures, JUDGE, Scratch, output, ratio, seconds};

pub const FIGURES: [Figures; 1] = [("collection", collection)];

const PROBLEMS: usize = 4000;

fn collection() {
    let scratch = Scratch::new();
    let notes = "Some words on how to solve it.\n".repeat(200);
    for number in 1001..=1000 + PROBLEMS {
        let folder = format!("theirs/{}00/{number}.Sum Number {number} Up", number / 100);
        let statement = format!(
            "---\ndifficulty: Easy\ntags:\n  - Array\n---\n# [{number}. Sum Number {number} Up](https://leetcode.com/problems/sum-{number}-up)\n\n\
             <p>Add.</p><p>Example 1:</p><pre>Input: a = [1,2]\nOutput: 3</pre>\n\n## Solutions\n\n{notes}"
        );
        for name in ["README.md", "README_EN.md"] {
            scratch.write(&format!("{folder}/{name}"), &statement);
        }
        for extension in ["rs", "py", "cpp", "java"] {
            let code = "impl Solution { pub fn add(a: Vec<i32>) -> i32 { a.iter().sum() } }\n";
            scratch.write(&format!("{folder}/Solution.{extension}"), code);
        }
    }
    let judge = |arguments: &[&str]| {
        let mut command = scratch.command(JUDGE, arguments);
        command.current_dir(scratch.path("mine"));
        seconds(|| output(command.env("XDG_CACHE_HOME", scratch.path("cache"))))
    };
    fs::create_dir(scratch.path("mine")).unwrap();
    let index = || {
        let _ = fs::remove_dir_all(scratch.path("cache"));
        judge(&["collection", "add", "../theirs"])
    };
    let read = || {
        let files = WalkDir::new(scratch.path("theirs")).into_iter().flatten();
        seconds(|| {
            files.filter(|it| it.file_type().is_file()).flat_map(|it| fs::read(it.path())).count()
        })
    };
    ratio("collection add / reading each file once", 7, index, read);
    let start = |name: &str| {
        ["problems", "fixtures"]
            .iter()
            .for_each(|it| drop(fs::remove_dir_all(scratch.path("mine").join(it))));
        judge(&["init"]);
        judge(&["practice", name])
    };
    ratio(
        "practice from the collection / from the library",
        7,
        || start("4321"),
        || start("two_sum"),
    );
}
