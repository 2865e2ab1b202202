//! Folders of other people's statements and solutions: finding problems there, and trusting what passes.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::sandbox::{JUDGE, Outcome, Sandbox, finish};

pub const THEIRS: &str = "../theirs";
pub const FOLDER: &str = "../theirs/9000-9099/9001.Tall Posts";
const MINE: &str = "problems/tall_posts.rs";
pub const RIGHT: &str = "posts.iter().filter(|&&it| it > line).count() as i64";
const ALSO_RIGHT: &str = "posts.iter().map(|&it| i64::from(line < it)).sum()";
/// No example has a post on the line.
pub const WRONG: &str = "posts.iter().filter(|&&it| it >= line).count() as i64";

pub const STATEMENT: &str = r#"---
difficulty: Medium
tags:
    - Fences
    - Stack
---

# [9001. Tall Posts](https://leetcode.com/problems/tall-posts)

[中文](README.zh.md)

## Description

<p>Count the <code>posts</code> that are taller than <code>line</code>.</p>
<p><strong>Example 1:</strong></p>
<pre><strong>Input:</strong> posts = [5,1,7], line = 4
<strong>Output:</strong> 2
</pre>
<p><strong>Constraints:</strong></p>
<ul>
	<li><code>1 &lt;=&nbsp;posts.length &lt;= 10<sup>2</sup></code></li>
	<li><code>0 &lt;= posts[i], line &lt;= 105</code></li>
</ul>

## My notes

SPOILER: walk along the fence.
"#;
const PAGE: &str = "9001. Tall Posts\nCount the posts that are taller than line.\nExample 1:\n\
    Input: posts = [5,1,7], line = 4\nOutput: 2\nConstraints:\n1 <= posts.length <= 100\n0 <= posts[i], line <= 9\n";

pub fn solution(body: &str) -> String {
    format!(
        "impl Solution {{\n    pub fn tall_posts(posts: Vec<i32>, line: i32) -> i64 {{\n        {body}\n    }}\n}}\n"
    )
}

/// A folder that knows a collection with the statement and these solutions.
pub fn with_collection(bodies: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("{FOLDER}/README.md"), STATEMENT);
    for (at, body) in bodies.iter().enumerate() {
        sandbox.write(&format!("{FOLDER}/Solution{}.rs", at + 1), solution(body));
    }
    sandbox.judge(&["collection", "add", THEIRS]).is(0, &["1, of which 1 with a statement"]);
    sandbox
}

fn submit(sandbox: &Sandbox, body: &str) -> Outcome {
    sandbox.judge(&["practice", "9001"]).is(0, &[]);
    sandbox.write(MINE, solution(body));
    sandbox.judge(&["submit", "tall_posts"])
}

pub fn all_files(sandbox: &Sandbox, folder: &str) -> Vec<(PathBuf, Vec<u8>)> {
    let entries = WalkDir::new(sandbox.root.join(folder)).sort_by_file_name().into_iter().flatten();
    entries.map(|it| (it.path().to_owned(), fs::read(it.path()).unwrap_or_default())).collect()
}

#[test]
fn a_statements_hints_go_to_the_fixture_whether_folded_or_headed() {
    let folded = "<details><summary>Hint 1</summary>Look <b>up</b>.</details>\n\
        <details>\n<summary><b>Hint 2</b></summary>\n\nLook down.\n\n</details>\n\
        <details><summary>Solution</summary>SPOILER</details>\n";
    let listed = "## Hints\n\n1. Look up.\n2. Look down.\n";
    for hints in [folded, listed, "### Hint 1\n\nLook up.\n\n### Hint 2\n\nLook down.\n"] {
        let sandbox = with_collection(&[]);
        let statement = STATEMENT.replace("## My notes", &format!("{hints}\n## My notes"));
        sandbox.write(&format!("{FOLDER}/README.md"), statement);
        let shown = sandbox.judge(&["practice", "9001"]).is(0, &[]).stdout;
        let shown = shown + &sandbox.read("problems/tall_posts.md");
        assert!(!shown.contains("Look") && !shown.contains("Hint"), "{shown}");
        let fixture = sandbox.fixture("tall_posts");
        assert_eq!(fixture["hints"], json!(["Look up.", "Look down."]));
        assert!(fixture.get("imported").is_none());
    }
}

#[test]
fn a_problem_starts_with_its_statement_rules_and_types_but_not_its_solution() {
    let sandbox = with_collection(&[]);
    let helper = "impl Solution {\n    fn is_tall(a: i32, b: i32) -> bool { a > b }\n    \
        pub fn tall_posts(p: Vec<i32>, line: i32) -> i64 { p.iter().filter(|&&it| Self::is_tall(it, line)).count() as i64 }\n}\n";
    sandbox.write(&format!("{FOLDER}/Solution.rs"), helper);
    let before = all_files(&sandbox, THEIRS);
    let shown = sandbox.judge(&["practice", "9001"]).is(0, &["9001. Tall Posts", "<= 10^2"]).stdout;
    let written = sandbox.read("problems/tall_posts.md") + &sandbox.read(MINE);
    for hidden in ["SPOILER", "is_tall", "中文", "<code>"] {
        assert!(!shown.contains(hidden) && !written.contains(hidden), "{hidden}");
    }
    assert!(written.contains("pub fn tall_posts(posts: Vec<i32>, line: i32) -> i64"), "{written}");
    let fixture = sandbox.fixture("tall_posts");
    let keys = ["problem", "difficulty", "topics", "constraints"].map(|key| fixture[key].clone());
    let rules = json!(["1 <= posts.length <= 10^2", "0 <= posts[i], line <= 105"]);
    assert_eq!(keys, [json!("leetcode/9001"), json!("medium"), json!(["Fences", "Stack"]), rules]);
    for name in [
        "tall-posts",
        "Tall Posts",
        "leetcode/9001",
        "https://leetcode.cn/problems/tall-posts/description/",
    ] {
        sandbox.judge(&["practice", name]).is(0, &["kept      problems/tall_posts.rs"]);
    }
    sandbox.judge(&["practice", "9001", "--again", "--language", "java"]).is(0, &[]);
    assert!(
        sandbox.read("problems/tall_posts.java").contains("long tallPosts(int[] posts, int line)")
    );
    assert_eq!(all_files(&sandbox, THEIRS), before);
}

#[test]
fn any_layout_will_do() {
    let html = "<h2><a href=\"https://leetcode.com/problems/tall-posts/\">9001. Tall Posts</a></h2><h3>Easy</h3><hr>\n\
        <p>Count them.</p><p>Example 1:</p><pre>Input: posts = [5,1,7], line = 4\nOutput: 2</pre><p>Constraints:</p>\
        <ul><li>1 &lt;= posts.length &lt;= 9</li><li>0 &lt;= posts[i], line &lt;= 9</li></ul>";
    let chinese = format!(
        "## 9001. 高柱子\n\n数一数。\n\n**示例 1：**\n\n```\n输入：posts = [5,1,7], line = 4\n输出：2\n```\n\n**提示：**\n\n\
         * `1 <= posts.length <= 9`\n* `0 <= posts[i], line <= 9`\n\n### 代码\n\n```rust\n{}```\n",
        solution(RIGHT)
    );
    let stamped = format!("/*\n * @lc app=leetcode id=9001 lang=rust\n */\n{}", solution(RIGHT));
    for files in [
        &[("pages/x.html", html), ("rust/TallPosts.rs", &solution(RIGHT))][..],
        &[("9001-tall-posts/README.md", html), ("monday/third.rs", &stamped)],
        &[("notes/柱子.md", &chinese)],
        &[("notes/柱子.md", &chinese.replace("\n", "\r\n"))],
    ] {
        let sandbox = Sandbox::new();
        files.iter().for_each(|(name, text)| sandbox.write(&format!("{THEIRS}/{name}"), text));
        sandbox.judge(&["collection", "add", THEIRS]).is(0, &["1 with a statement"]);
        assert!(!sandbox.judge(&["practice", "9001"]).is(0, &[]).stdout.contains("filter"));
        sandbox.write("mine.rs", solution(WRONG));
        sandbox.judge(&["submit", "9001", "--solution", "mine.rs"]).is(1, &["WA", "trusted   /"]);
    }
}

#[test]
fn two_solutions_check_the_answers_and_only_reveal_shows_one() {
    let sandbox = with_collection(&["0", "does not compile", RIGHT, ALSO_RIGHT]);
    let wrong = submit(&sandbox, WRONG).is(1, &["WA", "Solution3.rs", "Solution4.rs agrees"]);
    assert!(!wrong.stdout.contains("filter"));
    // A copy of one of them is checked by the other.
    submit(&sandbox, RIGHT).is(0, &["checked against", "Solution4.rs", "solved"]);
    sandbox.write(MINE, solution(&format!("{RIGHT} + 0")));
    let report = sandbox.judge(&["submit", "--json"]).is(0, &[]).json();
    assert_eq!(report["results"][0]["hidden"]["trusted"].as_array().unwrap().len(), 2);
    sandbox.judge(&["reveal", "9001"]).is(0, &["from /", "9001.Tall Posts/Solution3.rs", RIGHT]);
}

#[test]
fn an_input_on_which_the_two_disagree_blames_nobody() {
    for theirs in [[WRONG, RIGHT], [RIGHT, WRONG]] {
        let sandbox = with_collection(&theirs);
        submit(&sandbox, ALSO_RIGHT).is(0, &["disagrees with it"]);
        let third = format!("if posts.contains(&line) {{ -1 }} else {{ {RIGHT} }}");
        submit(&sandbox, &third).is(1, &["SUSPECT", "one of those two is wrong"]);
        submit(&sandbox, &format!("({ALSO_RIGHT} as i64).max(1)").replace("sum()", "sum::<i64>()"))
            .is(1, &["WA", "expected 0, got 1"]);
    }
}

#[test]
fn two_that_often_differ_where_the_wording_allows_it_show_that_there_are_many_answers() {
    let tallest = |which: &str| {
        format!(
            "let top = posts.iter().max(); let all: Vec<_> = (0..posts.len()).filter(|&it| posts.get(it) == top).collect(); all[{which}] as i64"
        )
    };
    let sandbox = with_collection(&[&tallest("0"), &tallest("all.len() - 1")]);
    let asked = STATEMENT.replace("Count the", "Return a possible index of the tallest of the");
    sandbox.write(
        &format!("{FOLDER}/README.md"),
        asked.replace("105", "2").replace("[5,1,7], line = 4", "[0,1,2], line = 0"),
    );
    submit(&sandbox, &tallest("all.len() / 2")).is(1, &["UNCHECKED", "many right answers"]);
}

#[test]
fn where_none_passes_the_examples_the_verdict_names_both_ways_to_a_check() {
    let sandbox = with_collection(&["0"]);
    let ways = [
        "UNCHECKED",
        "judge collection add DIR",
        "judge trust tall_posts FILE",
        "Solution1.rs is not trusted: it gets WA",
    ];
    submit(&sandbox, RIGHT).is(1, &ways);
}

#[test]
fn a_pasted_page_and_an_older_fixture_find_their_solution_but_a_namesake_does_not() {
    let sandbox = with_collection(&[RIGHT]);
    sandbox.write("page.txt", PAGE);
    sandbox.judge(&["new", "p", "--from", "page.txt"]).is(0, &["have 1 solution"]);
    sandbox.write("problems/p.rs", solution(WRONG));
    sandbox.judge(&["stress", "p"]).is(1, &["Solution1.rs"]);
    let mut fixture = sandbox.fixture("p");
    assert_eq!(fixture["problem"], "leetcode/9001");
    sandbox.judge(&["submit", "p"]).is(1, &["WA"]);
    fixture.as_object_mut().unwrap().remove("problem");
    for (title, verdict) in [
        ("9001. Tall Posts", "WA"),
        ("9001. 高柱子", "WA"),
        ("Tall Posts", "WA"),
        ("9001 · Tall Posts", "UNCHECKED"),
        ("17. Tall Posts", "UNCHECKED"),
    ] {
        fixture["title"] = Value::from(title);
        sandbox.write("fixtures/p.json", fixture.to_string());
        sandbox.judge(&["submit", "p"]).is(1, &[verdict]);
    }
    sandbox.write("fixtures/p.json", r#"{"problem": "9001", "cases": []}"#);
    sandbox.judge(&["submit", "p"]).is(2, &["p.json:1:13", "leetcode/739"]);
}

#[test]
fn the_index_follows_the_folder_whatever_is_in_it() {
    let sandbox = with_collection(&[RIGHT]);
    let theirs = sandbox.root.join(THEIRS);
    for (link, target) in
        [("loop", "."), ("up", ".."), ("self", "self"), ("9001-gone.rs", "nothing")]
    {
        symlink(target, theirs.join(link)).unwrap();
    }
    fs::File::create(theirs.join("9001-huge.md")).unwrap().set_len(1 << 32).unwrap();
    sandbox.write(&format!("{FOLDER}/Solution0.rs"), b"\0\xff\xfe");
    assert!(
        finish(&mut sandbox.command("mkfifo", &[&format!("{THEIRS}/9001-pipe.md")])).status == 0
    );
    sandbox.judge(&["practice", "9002"]).is(2, &["none of your collections has it"]);
    let odd = theirs.join(OsStr::from_bytes(b"9002 \xb8\xdf\x1b[2J\n.md"));
    fs::write(
        odd,
        STATEMENT.replace("9001. Tall", "9002. Taller").replace("tall-posts", "taller-posts"),
    )
    .unwrap();
    sandbox.judge(&["practice", "9002"]).is(0, &["problems/taller_posts.rs"]);
    submit(&sandbox, WRONG).is(1, &["WA"]);

    fs::create_dir(sandbox.root.join("../moved")).unwrap();
    fs::rename(theirs, sandbox.root.join("../moved/theirs")).unwrap();
    sandbox.judge(&["submit", "tall_posts"]).is(1, &["UNCHECKED", "theirs is gone"]);
    sandbox.judge(&["collection", "add", "../moved/theirs"]).is(0, &["replaces"]);
    sandbox.judge(&["submit", "tall_posts"]).is(1, &["WA"]);
    sandbox.judge(&["collection", "remove", "../moved/theirs/"]).is(0, &[]);
    sandbox.judge(&["collection", "list"]).is(0, &["no collections yet"]);
    sandbox.judge(&["collection", "add", "fixtures"]).is(2, &["no statement or solution"]);
}

#[test]
fn the_list_of_collections_opens_in_its_first_format_and_keeps_keys_that_it_does_not_know() {
    const LIST: &str = "../config/offline-judge/collections.json";
    let sandbox = with_collection(&[RIGHT]);
    let stored = json!({"collections": [{"path": "/gone/for/now", "later": 1}], "also": true});
    sandbox.write(LIST, stored.to_string());
    sandbox.judge(&["collection", "add", THEIRS]).is(0, &[]);
    sandbox.judge(&["collection", "list"]).is(0, &["/gone/for/now is gone", "1 in Rust"]);
    sandbox.judge(&["collection", "remove", THEIRS]).is(0, &[]);
    assert_eq!(serde_json::from_str::<Value>(&sandbox.read(LIST)).unwrap(), stored);
    sandbox.write(LIST, "[");
    sandbox.judge(&["collection", "add", THEIRS]).is(2, &["collections.json must be like"]);
    assert_eq!(sandbox.read(LIST), "[");
}

#[test]
fn next_goes_on_into_a_collection_once_the_librarys_topic_is_done() {
    let sandbox = with_collection(&[RIGHT]);
    sandbox.judge(&["next", "--topic", "stack"]).is(0, &["valid_parentheses"]);
    let listed = sandbox.judge(&["list", "--library", "--topic", "stack", "--json"]).json();
    for problem in listed["problems"].as_array().unwrap() {
        sandbox.judge(&["mark", problem["name"].as_str().unwrap(), "solved"]).is(0, &[]);
    }
    sandbox.judge(&["next", "--topic", "stack"]).is(0, &["wrote     problems/tall_posts.rs"]);
    sandbox.judge(&["next", "--topic", "fence"]).is(0, &["kept      problems/tall_posts.rs"]);
}

#[test]
fn trust_stores_a_solution_unseen_if_it_passes_the_examples() {
    let sandbox = Sandbox::new();
    sandbox.write("page.txt", PAGE);
    sandbox.judge(&["new", "p", "--from", "page.txt"]).is(0, &[]);
    sandbox.write("problems/p.rs", solution(WRONG));
    let paste = |text: String| {
        sandbox.write("pasted", text);
        let pasted = fs::File::open(sandbox.root.join("pasted")).unwrap();
        finish(sandbox.command(JUDGE, &["trust", "p", "-"]).stdin(pasted))
    };
    paste(solution("0")).is(2, &["nothing was stored", "answering 0 where the case has 2"]);
    assert!(!paste(solution("SECRET")).is(2, &["does not compile"]).stderr.contains("SECRET"));
    assert!(!sandbox.has("problems/p"));
    let editorial =
        format!("Slow:\n```rust\n{}```\nQuick:\n```rust\n{}```\n", solution("0"), solution(RIGHT));
    assert!(!paste(editorial).is(0, &["stored problems/p/trusted.rs"]).stdout.contains("filter"));
    sandbox.judge(&["submit", "p"]).is(1, &["WA", "problems/p/trusted.rs"]);
    paste(solution(ALSO_RIGHT)).is(2, &["already exists and was kept"]);
    assert_eq!(sandbox.read("problems/p/trusted.rs"), solution(RIGHT));
}

#[test]
fn an_example_or_a_limit_that_the_accepted_solutions_fail_too_is_in_doubt() {
    let sandbox = with_collection(&[RIGHT, ALSO_RIGHT]);
    sandbox.write(&format!("{FOLDER}/README.md"), STATEMENT.replace("</strong> 2", "</strong> 3"));
    submit(&sandbox, &format!("{RIGHT} + 0")).is(1, &["SUSPECT", "the page may be wrong"]);
    submit(&sandbox, "0").is(1, &["WA"]);

    let slow = |body| format!("while std::hint::black_box(posts.len()) == 100 {{}} {body}");
    for (theirs, verdict) in [(&*slow(RIGHT), "over a limit here too"), (RIGHT, "TLE ")] {
        let sandbox = with_collection(&[theirs]);
        sandbox.judge(&["practice", "9001"]).is(0, &[]);
        sandbox.write(MINE, solution(&slow(ALSO_RIGHT)));
        sandbox.judge(&["submit", "tall_posts", "--time-limit", "200"]).is(1, &[verdict]);
    }
}

#[test]
fn a_problem_of_your_own_that_only_shares_a_name_is_not_judged_by_a_collection() {
    let sandbox = with_collection(&[RIGHT]);
    let fixture = json!({"constraints": ["0 <= posts[i], line <= 9"], "cases": [{"input": [[5, 1], 4], "expected": 1}]});
    let own = |body| solution(body).replace("tall_posts", "at_least");
    sandbox.problem("tall_posts", &own(WRONG), &fixture.to_string());
    sandbox.judge(&["submit", "tall_posts"]).is(1, &["UNCHECKED"]);
    sandbox.write(MINE, solution(WRONG));
    sandbox.write("problems/tall_posts/brute.rs", solution(&format!("0 + {WRONG}")));
    sandbox.judge(&["submit", "tall_posts"]).is(1, &["SUSPECT", "brute.rs disagrees"]);
}

#[test]
fn the_second_solution_shows_that_an_answer_which_wrapped_was_promised_not_to_come() {
    let sandbox = with_collection(&[&format!("({RIGHT}) % 4"), ALSO_RIGHT]);
    sandbox.judge(&["practice", "9001"]).is(0, &[]);
    let mut fixture = sandbox.fixture("tall_posts");
    fixture["constraints"].as_array_mut().unwrap().push(json!("answer < 4"));
    sandbox.write("fixtures/tall_posts.json", fixture.to_string());
    sandbox.write(MINE, solution(&format!("({RIGHT}).min(3)")));
    sandbox.judge(&["submit", "tall_posts"]).is(0, &["blamed nobody"]);
}
