//! Property: any value of any supported type survives the trip through an identity solution.

use serde_json::json;

use crate::Subject;
use crate::sandbox::{JUDGE, finish};

const TYPES: [&str; 22] = [
    "i8",
    "i16",
    "i32",
    "i64",
    "i128",
    "isize",
    "u8",
    "u16",
    "u32",
    "u64",
    "u128",
    "usize",
    "f64",
    "bool",
    "char",
    "String",
    "List",
    "Tree",
    "Vec<Vec<char>>",
    "Vec<Vec<Vec<String>>>",
    "Vec<List>",
    "Vec<Tree>",
];

/// With the greatest letter that a `char` may be.
struct Random(u64, char);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    fn below(&mut self, count: usize) -> usize {
        self.next() as usize % count
    }

    fn letter(&mut self) -> char {
        let awkward: Vec<_> =
            "\"\\/\n\t\r\0\u{8}\u{c}\u{1f}\u{7f},[]a中😀\u{2028}\u{feff}\u{fffd}".chars().collect();
        awkward[self.below(awkward.len())]
    }

    /// The canonical JSON of a value.
    fn value(&mut self, ty: &str) -> String {
        let list = |items: Vec<String>| format!("[{}]", items.join(","));
        match ty {
            "bool" => (self.below(2) == 0).to_string(),
            "char" => json!(self.letter().min(self.1)).to_string(),
            "String" => {
                json!((0..self.below(6)).map(|_| self.letter()).collect::<String>()).to_string()
            }
            "f64" => format!(
                "{:?}",
                Some(f64::from_bits(self.next())).filter(|x| x.is_finite()).unwrap_or(0.1)
            ),
            "List" => self.value("Vec<i32>"),
            "Tree" => {
                let (mut slots, mut open) = (Vec::new(), 1);
                while open > 0 && slots.len() < 30 {
                    let is_node = self.below(3) > 0;
                    open += if is_node { 1 } else { -1 };
                    slots.push(if is_node { self.value("i32") } else { "null".into() });
                }
                while slots.pop_if(|slot| slot == "null").is_some() {}
                list(slots)
            }
            _ if ty.starts_with("Vec<") => {
                list((0..self.below(4)).map(|_| self.value(&ty[4..ty.len() - 1])).collect())
            }
            _ => {
                let shift = 128 - ty[1..].parse().unwrap_or(usize::BITS);
                let any = u128::from(self.next()) << 64 | u128::from(self.next());
                let bits = [0, u128::MAX, 1 << 127, u128::MAX >> 1, any, any][self.below(6)];
                if ty.starts_with('u') {
                    (bits >> shift).to_string()
                } else {
                    (bits as i128 >> shift).to_string()
                }
            }
        }
    }
}

/// One design class has an identity method for every type, so one build serves them all.
pub fn values_survive_an_identity_solution(subject: &Subject) {
    let mut random = Random(0x5eed, subject.samples.last_letter);
    let types: Vec<_> =
        TYPES.into_iter().filter(|ty| !subject.samples.lacked_types.contains(ty)).collect();
    let (mut names, mut arguments, mut results) = (String::new(), String::new(), String::new());
    for at in (0..60).flat_map(|_| 0..types.len()) {
        let value = random.value(types[at]);
        names += &format!(",\"echo{at}\"");
        arguments += &format!(",[{value}]");
        results += &format!(",{value}");
    }
    let input = format!("[[\"Echo\"{names}], [[]{arguments}]]");
    let sandbox = subject.problem(|s| (s.echo_class)(&types), &format!("{{\"input\": {input}}}"));
    sandbox.write("input", &input);
    // By the printed answer, so that the judge's own comparison is not what vouches for it.
    let solution = if subject.extension == "rs" { "main" } else { "mine" };
    let mut solve = sandbox.command(JUDGE, &["solve", "p", "-", "--solution", solution]);
    solve.stdin(std::fs::File::open(sandbox.root.join("input")).unwrap());
    assert_eq!(finish(&mut solve).is(0, &[]).stdout, format!("[null{results}]\n"));
}
