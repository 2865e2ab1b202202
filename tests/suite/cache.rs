//! The build cache.

use std::os::unix::fs::PermissionsExt;

use crate::sandbox::{DOUBLE, JUDGE, Sandbox, finish};

#[test]
#[ignore = "builds from an empty cache again and again; .ci/run includes it"]
fn builds_are_shared_invalidated_and_bounded() {
    let sandbox = Sandbox::uncached();
    sandbox.problem("p", DOUBLE, r#"{"cases": [{"input": [1], "expected": 2}]}"#);
    let wrapper = sandbox.root.join("counting-rustc");
    sandbox.write("version", "1");
    let script = "#!/bin/sh\ncd_to=$(dirname \"$0\")\ncase \"$*\" in -vV) exec cat \"$cd_to/version\";; \
        *dep-info*) echo >> \"$cd_to/compiles\";; esac\nexec rustc \"$@\"\n";
    // Written by another process, so that no thread of this one forks while it is open.
    sandbox.write("script", script);
    finish(&mut sandbox.command("cp", &["script", "counting-rustc"])).is(0, &[]);
    std::fs::set_permissions(&wrapper, PermissionsExt::from_mode(0o755)).unwrap();
    let run = || finish(sandbox.command(JUDGE, &["run"]).env("RUSTC", &wrapper));
    let compiles = || sandbox.read("compiles").len();
    let builds = || {
        finish(&mut sandbox.command("find", &["target/judge", "-name", "solution"]))
            .stdout
            .lines()
            .count()
    };

    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(|| run().is(0, &["AC"])))));
    assert_eq!(compiles(), 1);
    for factor in 3..6 {
        sandbox.write(
            "problems/p.rs",
            DOUBLE.replace('2', &factor.to_string()).replace(&format!("i3{factor}"), "i32"),
        );
        run().is(1, &[&format!("got {factor}")]);
    }
    assert_eq!((compiles(), builds()), (4, 2));
    sandbox.write("version", "2");
    run().is(1, &["got 5"]);
    assert_eq!((compiles(), builds()), (5, 2));
}

#[test]
fn a_missing_compiler_is_the_judges_failure() {
    let sandbox = Sandbox::with(DOUBLE, r#"{"input": [1], "expected": 2}"#);
    finish(sandbox.command(JUDGE, &["run"]).env("PATH", "/nowhere").env_remove("RUSTC"))
        .is(2, &["no rustc", "install Rust"]);
}

#[test]
#[ignore = "builds from an empty cache again and again; .ci/run includes it"]
fn a_damaged_build_is_made_again() {
    let sandbox = Sandbox::uncached();
    sandbox.problem("p", DOUBLE, r#"{"cases": [{"input": [1], "expected": 2}]}"#);
    sandbox.write("problems/p/mine.py", "print(2)");
    let damage = |action: &str| {
        let script = format!("find target/judge -type f ! -name manifest.json {action}");
        finish(&mut sandbox.command("sh", &["-c", &script])).is(0, &[]);
    };
    sandbox.judge(&["run"]).is(0, &["AC"]);
    damage("-exec sh -c 'head -c 9 \"$0\" > part && cat part > \"$0\"' {} ';'");
    sandbox.judge(&["run"]).is(0, &["AC"]);
    damage("-delete");
    sandbox.judge(&["run"]).is(0, &["AC"]);
}
