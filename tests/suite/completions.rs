//! What the shells offer on Tab.

use crate::sandbox::{DOUBLE, JUDGE, Sandbox, finish};

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    let cases = r#"{"cases": [{"name": "small", "input": [1]}, {"name": "large", "input": [9]}]}"#;
    ["house", "hotel"].iter().for_each(|name| sandbox.problem(name, DOUBLE, cases));
    sandbox.write("problems/house/slow.rs", DOUBLE);
    sandbox.write("problems/house/check.rs", "");
    sandbox
}

#[test]
fn each_kind_of_word_is_completed() {
    let sandbox = sandbox();
    for (typed, offered) in [
        ("sub", "submit"),
        ("run ho", "hotel house"),
        ("run l", "last"),
        ("new ho", ""),
        ("practice coin", "coin_change coin_change_ii"),
        ("run house --case ", "large small"),
        ("submit house --against ", "main slow"),
        ("run missing --case ", ""),
        ("stress --s", "--save --seed --solution"),
        ("next --language j", "java"),
        ("next --topic Tri", "Tries"),
        ("completions ", "bash fish zsh"),
    ] {
        let words = ["completions", "bash", "--", "judge"].into_iter().chain(typed.split(' '));
        let said = sandbox.judge(&words.collect::<Vec<_>>()).is(0, &[]).stdout;
        let mut lines: Vec<_> = said.lines().collect();
        lines.sort_unstable();
        assert_eq!(lines.join(" "), offered, "{typed}");
    }
}

#[test]
fn the_bash_script_asks_the_judge() {
    let script = r#"judge() { "$JUDGE" "$@"; }
        eval "$(judge completions bash)"
        COMP_WORDS=(judge run hou) COMP_CWORD=2
        $(complete -p judge | sed 's/.*-F \([^ ]*\).*/\1/')
        echo "${COMPREPLY[@]}""#;
    let sandbox = sandbox();
    let outcome = finish(sandbox.command("bash", &["-c", script]).env("JUDGE", JUDGE));
    assert_eq!(outcome.is(0, &[]).stdout, "house\n");
}
