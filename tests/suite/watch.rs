//! The practice screen, in a real pseudo-terminal.

use std::os::unix::process::ExitStatusExt;

use crate::practice::{PROGRESS, RIGHT, STAIRS, listed};
use crate::pty::Pty;
use crate::sandbox::{DOUBLE, JUDGE, Sandbox};

const KEYS: &str = "s submit  h hint  n next  e edit  l list  q quit";

fn watch(sandbox: &Sandbox, arguments: &[&str]) -> Pty {
    Pty::run(sandbox.command(JUDGE, &[&["watch"], arguments].concat()))
}

/// As vim and most other editors do.
fn save_by_renaming(sandbox: &Sandbox, name: &str, code: &str) {
    sandbox.write("draft", code);
    std::fs::rename(sandbox.root.join("draft"), sandbox.root.join(name)).unwrap();
}

#[test]
fn a_problem_is_solved_with_keys_and_saves_alone() {
    let sandbox = Sandbox::new();
    let only_stairs = ["--list", "blind75", "--topic", "1-d", "--difficulty", "easy"];
    let mut screen = watch(&sandbox, &only_stairs);
    screen.shows(&["70. Climbing Stairs", "1 <= n <= 45", STAIRS, "0 of 1 solved", KEYS]);
    screen.press("s").shows(&["still blank"]);
    screen.press("h").shows(&["hint 1/3", "2 hints left"]);
    assert!(!screen.text().contains("hint 2/3"));
    save_by_renaming(&sandbox, STAIRS, "impl Solution {");
    screen.shows(&["does not compile"]);
    save_by_renaming(&sandbox, STAIRS, &RIGHT.replace(".1 }", ".1 + i32::from(n == 37) }"));
    screen.shows(&["The examples pass"]).press("s").shows(&["WA", "n = 37"]);
    sandbox.write(STAIRS, RIGHT);
    screen.shows(&["The examples pass"]).press("s");
    screen.shows(&["Solved in 2 tries, with 1 hint", "1 of 1 solved"]);
    screen.press("n").shows(&["all solved"]);
    assert!(screen.press("q").ends().success());
    assert_eq!(listed(&sandbox, "climbing_stairs")["status"], "solved");
}

#[test]
fn next_and_the_list_move_on_and_the_next_evening_goes_on_from_there() {
    let sandbox = Sandbox::new();
    let mut screen = watch(&sandbox, &["--list", "hot100"]);
    screen.shows(&["1. Two Sum", "0 of 100 solved"]).press("n").shows(&["49. Group Anagrams"]);
    screen.press("n").shows(&["128. Longest"]).press("l").shows(&["> started  medium  128"]);
    screen.press("\x1b[A\r").shows(&["49. Group Anagrams", "00:01"]).press("q").ends();
    assert!(listed(&sandbox, "group_anagrams")["seconds"].as_u64() >= Some(1));
    sandbox.judge(&["show"]).is(0, &["49. Group Anagrams"]);
    watch(&sandbox, &[]).shows(&["49. Group Anagrams", "0 of 182 solved"]).press("q").ends();
}

#[test]
fn it_survives_any_window_and_shows_a_users_text_as_text() {
    let sandbox = Sandbox::with(DOUBLE, r#"{"input": [4], "expected": 8}"#);
    let story = "给定一个整数，求它的两倍。".repeat(4);
    sandbox
        .write("problems/p.md", format!("{story}\n\x1b[2Jwiped\n{}the end", "more\n".repeat(40)));
    let mut screen = watch(&sandbox, &[]);
    screen.shows(&["求它的两倍", r"\x1b[2Jwiped", "AC", "more lines"]);
    screen.press("\t\x1b[F").shows(&["the end"]).press("\x1b[H").shows(&["wiped"]);
    screen.resize(21, 20).shows(&["给定一个整数，求它的\n两倍。给定", "s h n e l q"]);
    screen.resize(4, 2).shows(&["s h…"]).resize(120, 60).shows(&["wiped", "the end", KEYS]);
    // Pasted code has all the letters that are keys.
    screen.press("\x1b[200~let q = s;\x1b[201~h").shows(&["no hints"]);
    sandbox.write("fixtures/p.json", "{");
    screen.shows(&["error: fixtures/p.json"]).press("s");
    sandbox.write("fixtures/p.json", r#"{"cases": [{"input": [4], "expected": 9}]}"#);
    assert!(screen.shows(&["expected 9, got 8"]).press("q").ends().success());
}

#[test]
fn the_terminal_is_given_back_however_it_ends() {
    let sandbox = Sandbox::new();
    let fixture = r#"{"limits": {"time_ms": 600000}, "cases": [{"input": [4], "expected": 8}]}"#;
    sandbox.problem("p", &DOUBLE.replace("n * 2", "loop {}"), fixture);
    let mut screen = watch(&sandbox, &[]);
    screen.shows(&["running  case 1"]).press("s").shows(&["submitting"]);
    screen.press("n").shows(&["press it again"]);
    assert_eq!(screen.press("\x03").ends().signal(), Some(libc::SIGINT));
    for (name, signal) in [("TERM", libc::SIGTERM), ("HUP", libc::SIGHUP), ("INT", libc::SIGINT)] {
        let mut screen = watch(&sandbox, &[]);
        screen.shows(&["running"]).judge.signal(name);
        assert_eq!(screen.ends().signal(), Some(signal));
    }
    assert!(!sandbox.has(PROGRESS) || !sandbox.read(PROGRESS).contains("submit"));
}

#[test]
fn the_editor_gets_the_terminal_and_its_save_is_run() {
    let sandbox = Sandbox::with(DOUBLE, r#"{"input": [4], "expected": 12}"#);
    sandbox.write("editor", r#"printf 'new line? '; read -r line; echo "$line" > "$1""#);
    let mut command = sandbox.command(JUDGE, &["watch"]);
    command.env("VISUAL", "sh editor");
    let mut screen = Pty::run(command);
    screen.shows(&["WA"]).press("e").shows(&["new line?"]).press("\x03").shows(&["error", KEYS]);
    screen.press("e").shows(&["^Cnew line?"]).press(&DOUBLE.replace("* 2", "* 3"));
    assert!(screen.shows(&["The examples pass"]).press("q").ends().success());
}

#[test]
fn without_a_terminal_it_says_what_to_use_and_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.judge(&["watch"]).is(2, &["needs a terminal", "judge next", "--watch"]);
    assert!(!sandbox.has("problems/two_sum.rs"));
}
