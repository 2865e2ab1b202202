//! What the judge adds to the compiles and process starts that it cannot avoid.

use std::cell::Cell;
use std::process::{Command, Stdio};

use crate::measure::{
    CHECKOUT, Figures, JUDGE, Scratch, checked_in, output, peak_megabytes, ratio, seconds,
};

pub const FIGURES: [Figures; 7] = [
    ("save to verdict", save_to_verdict),
    ("cargo test", through_cargo_test),
    ("each case", each_case),
    ("stress", stress),
    ("scaling", scaling),
    ("a large fixture", large_fixture),
    ("a solution that loops", looping),
];

const DOUBLE: &str = "impl Solution { pub fn double(n: i32) -> i32 { n * 2 } }";
const QUEENS: [u32; 10] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724];

pub fn fixture(cases: impl Iterator<Item = (String, String)>) -> String {
    let cases: Vec<_> = cases
        .map(|(input, expected)| format!(r#"{{"input": [{input}], "expected": {expected}}}"#))
        .collect();
    format!("{{\"cases\": [\n{}\n]}}", cases.join(",\n"))
}

fn project(solution: &str, fixture: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("problems/timed.rs", solution);
    scratch.write("fixtures/timed.json", fixture);
    output(&mut scratch.command(JUDGE, &["run"]));
    scratch
}

fn doubling(cases: usize) -> Scratch {
    project(DOUBLE, &fixture((0..cases).map(|n| (n.to_string(), (2 * n).to_string()))))
}

/// A problem of ten cases whose solution can be saved again and again.
struct Edited {
    scratch: Scratch,
    solution: String,
    saves: Cell<u32>,
}

impl Edited {
    fn new(other_problems: usize) -> Self {
        let solution = checked_in("problems/n_queens_count.rs");
        let cases = fixture(
            (1..).zip(QUEENS).map(|(n, count): (u32, _)| (n.to_string(), count.to_string())),
        );
        let scratch = project(&solution, &cases);
        for other in 0..other_problems {
            scratch.write(&format!("problems/other{other}.rs"), &solution);
            scratch.write(&format!("fixtures/other{other}.json"), &cases);
        }
        Self { scratch, solution, saves: Cell::new(0) }
    }

    fn save_and(&self, command: &mut Command) -> f64 {
        self.saves.set(self.saves.get() + 1);
        self.scratch
            .write("problems/timed.rs", &format!("{}// {}\n", self.solution, self.saves.get()));
        seconds(|| output(command))
    }

    fn save_and_run(&self) -> f64 {
        self.save_and(&mut self.scratch.command(JUDGE, &["run", "timed"]))
    }

    fn bare_compile(&self) -> f64 {
        let main =
            "fn main() { println!(\"{}\", Solution::total_n_queens(std::hint::black_box(8))) }";
        seconds(|| self.scratch.compile("bare", &format!("{}{main}", self.solution), 2))
    }
}

fn save_to_verdict() {
    let (alone, crowded) = (Edited::new(0), Edited::new(999));
    ratio("10 cases / a bare compile", 21, || alone.save_and_run(), || alone.bare_compile());
    ratio("among 1,000 problems / alone", 21, || crowded.save_and_run(), || alone.save_and_run());
}

/// In a copy of the checkout, so that its own test binaries start too, as they do for a user.
fn through_cargo_test() {
    let edited = Edited::new(0);
    let scratch = &edited.scratch;
    for name in
        ["Cargo.toml", "Cargo.lock", "src", "tests", "benches", "problems", "fixtures", "library"]
    {
        output(&mut scratch.command("cp", &["-R", &format!("{CHECKOUT}/{name}"), "."]));
    }
    let test = || {
        let mut command = scratch.command(env!("CARGO"), &["test", "--offline", "timed::"]);
        command.env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/bench"));
        command
    };
    output(&mut test());
    ratio(
        "save to result / a bare compile",
        21,
        || edited.save_and(&mut test()),
        || edited.bare_compile(),
    );
}

/// The mean time to start an empty Rust program and wait for it.
fn bare_start(scratch: &Scratch) -> impl FnMut() -> f64 {
    let mut command = scratch.command(scratch.compile("empty", "fn main() {}", 2), &[]);
    command.stdout(Stdio::null());
    move || seconds(|| (0..500).for_each(|_| assert!(command.status().unwrap().success()))) / 500.0
}

fn each_case() {
    let (few, many) = (doubling(10), doubling(2010));
    let run = |scratch: &Scratch| seconds(|| output(&mut scratch.on_one_core(JUDGE, &["run"])));
    ratio(
        "a further case, on one core / a bare start",
        7,
        || (run(&many) - run(&few)) / 2000.0,
        bare_start(&few),
    );
}

fn stress() {
    let scratch = project(
        DOUBLE,
        &fixture(
            [-1_000_000_000, 1_000_000_000]
                .into_iter()
                .map(|n| (n.to_string(), (2 * n).to_string())),
        ),
    );
    scratch.write("problems/timed/other.rs", &DOUBLE.replace("n * 2", "n + n"));
    // Repeated inputs are skipped, so only the different ones count as runs.
    let per_run = || {
        let mut printed = String::new();
        let time = seconds(|| {
            printed =
                output(&mut scratch.on_one_core(JUDGE, &["stress", "timed", "--runs", "4000"]))
        });
        time / printed
            .rsplit(" on ")
            .next()
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
            .parse::<f64>()
            .unwrap()
    };
    per_run();
    ratio("a run of two solutions, on one core / a bare start", 7, per_run, bare_start(&scratch));
}

fn scaling() {
    let identity = "impl Solution { pub fn same(nums: Vec<i32>) -> Vec<i32> { nums } }";
    // Seven bytes a number.
    let of_megabytes = |megabytes: usize| {
        let list = format!("[{}]", vec!["123456"; megabytes * 1_000_000 / 7].join(","));
        project(identity, &fixture([(list.clone(), list)].into_iter()))
    };
    let in_python = |megabytes| {
        let scratch = of_megabytes(megabytes);
        std::fs::remove_file(scratch.path("problems/timed.rs")).unwrap();
        scratch.write(
            "problems/timed.py",
            "class Solution:\n    def same(self, nums: List[int]):\n        return nums\n",
        );
        scratch
    };
    for (label, large, small) in [
        ("20,000 cases / 2,000", doubling(20_000), doubling(2_000)),
        ("a 10 MB case / 1 MB", of_megabytes(10), of_megabytes(1)),
        ("the same in Python", in_python(10), in_python(1)),
    ] {
        let run = |scratch: &Scratch| scratch.command(JUDGE, &["run"]);
        let time = |scratch| seconds(|| output(&mut run(scratch)));
        ratio(&format!("{label}: time"), 5, || time(&large), || time(&small));
        let memory = |scratch| peak_megabytes(&mut run(scratch));
        ratio(&format!("{label}: the judge's MB"), 1, || memory(&large), || memory(&small));
    }
}

fn large_fixture() {
    const MEGABYTES: usize = 25;
    let identity = "impl Solution { pub fn same(nums: Vec<i32>) -> Vec<i32> { nums } }";
    for cases in [1, 100] {
        let list = |case: usize| {
            let numbers = (0..MEGABYTES * 1_000_000 / 14 / cases)
                .map(|at| 100_000 + (at * 7919 + case) % 900_000);
            format!("[{}]", numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(","))
        };
        let scratch = project(identity, &fixture((0..cases).map(|case| (list(case), list(case)))));
        let read = || {
            let text = std::fs::read_to_string(scratch.path("fixtures/timed.json")).unwrap();
            serde_json::from_str::<serde_json::Value>(&text).unwrap()
        };
        let run = || seconds(|| output(&mut scratch.command(JUDGE, &["run"])));
        ratio(&format!("{cases} cases: run / serde_json"), 5, run, || seconds(read));
        for command in [&["run"][..], &["add", "timed", "--input", "[1]", "--expected", "[1]"]] {
            let peak = || peak_megabytes(&mut scratch.command(JUDGE, command));
            ratio(
                &format!("{cases} cases: the MB of {} / the file's", command[0]),
                1,
                peak,
                || MEGABYTES as f64,
            );
        }
    }
}

fn looping() {
    let scratch = doubling(20);
    let saves = Cell::new(0);
    let run = || {
        saves.set(saves.get() + 1);
        scratch.write(
            "problems/timed.rs",
            &DOUBLE.replace("n * 2", &format!("loop {{}} /* {} */", saves.get())),
        );
        seconds(|| {
            assert_eq!(scratch.command(JUDGE, &["run"]).output().unwrap().status.code(), Some(1))
        })
    };
    ratio("20 cases / the time limit", 3, run, || 2.0);
}
