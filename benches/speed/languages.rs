//! From a save to `run`'s verdict, in each compiled language, against the bare tools.

use std::cell::Cell;

use crate::judge::fixture;
use crate::measure::{Figures, JUDGE, Scratch, output, ratio, seconds};

pub const FIGURES: [Figures; 3] = [("Rust", rust), ("C++", cpp), ("Java", java)];

// Each counts the numbers below n, by a search that keeps a map, a set and a heap.
const RUST: &str = "use std::collections::*;
pub struct Solution;
impl Solution {
    pub fn reach(n: i32) -> i32 {
        let (mut steps, mut done, mut open) = (HashMap::from([(0, 0)]), BTreeSet::new(), BinaryHeap::from([0]));
        while let Some(at) = open.pop() {
            done.insert(at);
            for next in [at + 1, at * 2] {
                if next < n && !steps.contains_key(&next) { steps.insert(next, steps[&at] + 1); open.push(next); }
            }
        }
        done.len() as i32
    }
}
";
const CPP: &str = "class Solution {
public:
    int reach(int n) {
        unordered_map<int, int> steps{{0, 0}}; set<int> done; priority_queue<int> open; open.push(0);
        while (!open.empty()) {
            int at = open.top(); open.pop(); done.insert(at);
            for (int next : {at + 1, at * 2}) if (next < n && !steps.count(next)) { steps[next] = steps[at] + 1; open.push(next); }
        }
        return done.size();
    }
};
";
const JAVA: &str = "import java.util.*;
class Solution {
    public int reach(int n) {
        Map<Integer, Integer> steps = new HashMap<>(Map.of(0, 0)); Set<Integer> done = new TreeSet<>();
        Queue<Integer> open = new PriorityQueue<>(List.of(0));
        while (!open.isEmpty()) {
            int at = open.poll(); done.add(at);
            for (int next : new int[] {at + 1, at * 2}) if (next < n && !steps.containsKey(next)) { steps.put(next, steps.get(at) + 1); open.add(next); }
        }
        return done.size();
    }
}
";

struct Saved {
    scratch: Scratch,
    extension: &'static str,
    code: &'static str,
    saves: Cell<u32>,
}

impl Saved {
    fn new(extension: &'static str, code: &'static str, sizes: impl Iterator<Item = u32>) -> Self {
        let saved = Self { scratch: Scratch::new(), extension, code, saves: Cell::new(0) };
        saved
            .scratch
            .write("fixtures/timed.json", &fixture(sizes.map(|n| (n.to_string(), n.to_string()))));
        saved.save_and_run();
        saved
    }

    fn time(&self, program: impl AsRef<std::path::Path>, arguments: &[&str]) -> f64 {
        seconds(|| output(&mut self.scratch.command(program, arguments)))
    }

    fn save_and_run(&self) -> f64 {
        self.saves.set(self.saves.get() + 1);
        self.scratch.write(
            &format!("problems/timed.{}", self.extension),
            &format!("{}// {}\n", self.code, self.saves.get()),
        );
        self.time(JUDGE, &["run"])
    }
}

fn rust() {
    const HEAVY: u32 = 200_000;
    let main = format!(
        "fn main() {{ for n in 0..10 {{ println!(\"{{}}\", Solution::reach(std::hint::black_box({HEAVY} + n))) }} }}"
    );
    let (light, heavy) =
        (Saved::new("rs", RUST, 1..=10), Saved::new("rs", RUST, HEAVY..HEAVY + 10));
    let compile = || seconds(|| light.scratch.compile("bare", &format!("{RUST}{main}"), 2));
    ratio("light cases / a bare compile", 15, || light.save_and_run(), compile);
    let compile_and_run = || compile() + light.time(light.scratch.path("bare"), &[]);
    ratio(
        "heavy cases / a bare compile and those cases",
        9,
        || heavy.save_and_run(),
        compile_and_run,
    );
    let first_time = || {
        std::fs::remove_dir_all(heavy.scratch.path("target/judge/notes")).unwrap();
        heavy.save_and_run()
    };
    ratio("the same, when they first prove heavy", 9, first_time, compile_and_run);
}

fn cpp() {
    let saved = Saved::new("cpp", CPP, 1..=10);
    let main = "int main(int count, char**) { cout << Solution().reach(count); }";
    saved
        .scratch
        .write("bare.cpp", &format!("#include <bits/stdc++.h>\nusing namespace std;\n{CPP}{main}"));
    ratio(
        "10 cases / g++ -O2",
        7,
        || saved.save_and_run(),
        || saved.time("g++", &["-O2", "bare.cpp"]),
    );
}

fn java() {
    let (few, many) = (Saved::new("java", JAVA, 1..=10), Saved::new("java", JAVA, 1..=210));
    let main = "class Bare { public static void main(String[] args) { System.out.println(new Solution().reach(10)); } }";
    few.scratch.write("Bare.java", &format!("{JAVA}{main}"));
    let start = || few.time("java", &["Bare"]);
    ratio(
        "10 cases / javac and java",
        9,
        || few.save_and_run(),
        || few.time("javac", &["Bare.java"]) + start(),
    );
    let further = || (many.time(JUDGE, &["run"]) - few.time(JUDGE, &["run"])) / 200.0;
    ratio("a further case / a JVM's start", 7, further, start);
}
