//! The hidden tests that were made before, with the trusted answers, kept in the cache.

use std::collections::BTreeMap;
use std::fmt::Write;

use itertools::Itertools;

use crate::base::cache::{self, Cache};
use crate::base::files;
use crate::judge::{Problem, Solution};
use crate::language;
use crate::model::json;
use crate::model::list::List;
use crate::model::value::Value;

/// The inputs of one problem, beyond which the rest are made each time.
const MOST_BYTES: usize = 40 << 20;

/// A recipe's round, and its place in that.
pub type Place = (usize, usize);

/// What a recipe made.
#[derive(Clone)]
pub struct Made {
    /// Of the input's text.
    pub digest: String,
    pub bytes: usize,
    /// None until a solution has passed it.
    pub test: Option<Test>,
}

#[derive(Clone)]
pub struct Test {
    /// Fitted to the solution.
    pub inputs: Vec<Value>,
    pub expected: Option<Value>,
}

pub struct Memo {
    cache: Cache,
    name: String,
    /// None where the recipe makes no valid input.
    made: BTreeMap<Place, Option<Made>>,
    has_changed: bool,
}

impl Memo {
    /// Its name holds all that the tests follow from, the judge itself included.
    pub fn recall(
        problem: &Problem,
        solution: &Solution,
        trusted: Option<&Solution>,
        seed: u64,
    ) -> Self {
        let helpers = [&problem.files.generator, &problem.files.validator, &problem.files.checker];
        let code = helpers.into_iter().flatten().chain(trusted.map(|trusted| &trusted.source.file));
        let paths =
            code.flat_map(|file| [file.path.clone()].into_iter().chain(language::neighbours(file)));
        let name = cache::digest((
            std::env::current_exe().and_then(|judge| files::stamp(&judge)).ok(),
            problem.fixture.text(),
            paths.map(|path| (std::fs::read(&path).ok(), path)).collect_vec(),
            trusted.map(|trusted| (trusted.limits.time_ms, trusted.limits.memory_mb)),
            (problem.contract().model.signature(), &solution.signature, seed),
        ));
        let cache = problem.workspace.tools.cache().clone();
        let made = cache.recall(&name).and_then(|text| text.lines().map(read_line).collect());
        Self { cache, name, made: made.unwrap_or_default(), has_changed: false }
    }

    pub fn get(&self, place: Place) -> Option<&Option<Made>> {
        self.made.get(&place)
    }

    pub fn note(&mut self, place: Place, made: Option<Made>) {
        self.made.entry(place).or_insert_with(|| {
            self.has_changed = true;
            made
        });
    }

    pub fn note_test(&mut self, place: Place, test: impl FnOnce() -> Test) {
        if let Some(Some(Made { test: slot @ None, .. })) = self.made.get_mut(&place) {
            (*slot, self.has_changed) = (Some(test()), true);
        }
    }

    pub fn save(&self) {
        if self.has_changed {
            let mut text = String::new();
            self.made.iter().for_each(|(place, made)| write_line(*place, made.as_ref(), &mut text));
            self.cache.remember(&self.name, &text);
        }
    }
}

/// Fields are parted by tabs, which no value's JSON holds: the place, the digest, the bytes, the
/// expected answer or nothing, and each input.
fn write_line((round, at): Place, made: Option<&Made>, text: &mut String) {
    let _ = write!(text, "{round}\t{at}");
    if let Some(Made { digest, bytes, test }) = made {
        let _ = write!(text, "\t{digest}\t{bytes}");
        if let Some(test) = test.as_ref().filter(|_| text.len() + bytes <= MOST_BYTES) {
            for value in [test.expected.as_ref()].into_iter().chain(test.inputs.iter().map(Some)) {
                let _ = match value {
                    None => write!(text, "\t"),
                    Some(Value::List(list)) => {
                        write!(text, "\t#{} {}", list.items().len(), list.json())
                    }
                    Some(value) => write!(text, "\t{value}"),
                };
            }
        }
    }
    text.push('\n');
}

fn read_line(line: &str) -> Option<(Place, Option<Made>)> {
    let mut fields = line.split('\t');
    let place = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let Some(digest) = fields.next() else { return Some((place, None)) };
    let bytes = fields.next()?.parse().ok()?;
    let test = fields.next().and_then(|expected| {
        let expected = if expected.is_empty() { None } else { Some(read_value(expected)?) };
        Some(Test { expected, inputs: fields.map(read_value).collect::<Option<_>>()? })
    });
    Some((place, Some(Made { digest: digest.to_owned(), bytes, test })))
}

fn read_value(field: &str) -> Option<Value> {
    match field.strip_prefix('#').and_then(|list| list.split_once(' ')) {
        Some((len, json)) => Some(Value::List(List::restored(json, len.parse().ok()?))),
        None => json::parse(field).ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_reads_back_as_it_was() {
        let inputs = json::parse(r##"[[], [["a\tb"], [1.0]], "#1 [\n]", "", 2.0, -7, null]"##)
            .unwrap()
            .to_vec();
        for expected in [None, Some(Value::Null), Some("".into())] {
            let test = Some(Test { inputs: inputs.clone(), expected: expected.clone() });
            let mut text = String::new();
            write_line((1, 2), Some(&Made { digest: "ab".into(), bytes: 9, test }), &mut text);
            let (place, made) = read_line(text.lines().exactly_one().unwrap()).unwrap();
            let test = made.unwrap().test.unwrap();
            assert_eq!((place, test.inputs, test.expected), ((1, 2), inputs.clone(), expected));
        }
    }
}
