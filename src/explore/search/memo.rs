//! The hidden tests that were made before, with the trusted answers, kept in the cache.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::hash::Hash;

use super::Search;
use crate::base::cache::{self, Cache};
use crate::base::files;
use crate::explore::findings::Test;
use crate::judge::Exchange;
use crate::language;
use crate::model::json;
use crate::model::value::{List, Value};
use crate::run::Results;

/// The tests of one round, beyond which the rest are made each time.
const MOST_BYTES: usize = 96 << 20;

/// What a recipe made.
#[derive(Clone)]
pub struct Entry {
    /// The digest and the size are those of the input.
    pub digest: u64,
    pub bytes: usize,
    /// The test is kept only once a solution has passed it.
    pub test: Option<Test>,
}

/// What each recipe of a batch made. One that makes no valid input has no entry.
pub type Entries = Vec<Option<Entry>>;

/// All that the tests of a search follow from, the judge itself included.
pub struct Key {
    cache: Cache,
    /// Nothing is kept unless all of that is known.
    digest: Option<String>,
}

impl Key {
    pub fn of(Search { problem, solution, trusted, generator, plan, .. }: Search) -> Self {
        let helpers = [&problem.files.generator, &problem.files.validator, &problem.files.checker];
        let code = helpers.into_iter().flatten().chain(trusted.map(|trusted| &trusted.source.file));
        let code: Option<Vec<_>> = code.map(language::all_that_decides).collect();
        let digest = code.filter(|_| plan.is_timed).map(|code| {
            cache::digest((
                std::env::current_exe().and_then(|judge| files::stamp(&judge)).ok(),
                problem.fixture.text(),
                code,
                trusted.map(|trusted| (trusted.limits.time_ms, trusted.limits.memory_mb)),
                (problem.contract().model.signature(), &solution.signature, generator.is_narrowed),
            ))
        });
        Self { cache: problem.workspace.tools.cache().clone(), digest }
    }

    pub fn is_known(&self) -> bool {
        self.digest.is_some()
    }

    /// The tests that have been made by these recipes.
    pub fn recall(&self, recipes: &impl Hash) -> Memo {
        let name = self.digest.as_ref().map(|digest| cache::digest((digest, recipes)));
        let text = name.as_ref().and_then(|name| self.cache.recall(name));
        let batches = text.and_then(|text| read(&text)).unwrap_or_default();
        Memo { cache: self.cache.clone(), name, batches, has_changed: false }
    }
}

pub struct Memo {
    cache: Cache,
    name: Option<String>,
    /// The key is a batch's position in its round.
    batches: BTreeMap<usize, Entries>,
    has_changed: bool,
}

impl Memo {
    pub fn get(&self, batch: usize) -> Option<&Entries> {
        self.batches.get(&batch)
    }

    /// There are no entries where nothing is new.
    pub fn note(&mut self, batch: usize, entries: Option<Entries>) {
        self.has_changed |= entries.is_some();
        self.batches.extend(entries.map(|entries| (batch, entries)));
    }

    pub fn save(&self) {
        if let Some(name) = self.name.as_ref().filter(|_| self.has_changed) {
            self.cache.remember(name, &write(&self.batches));
        }
    }
}

/// A line is an entry, whose fields are parted by tabs, which no JSON here holds: the batch; the digest
/// and the bytes; and the test. That is its check, the request, the results, the answer and each input.
fn write(batches: &BTreeMap<usize, Entries>) -> String {
    let mut text = String::new();
    for (batch, entry) in batches.iter().flat_map(|(at, all)| all.iter().map(move |it| (at, it))) {
        let _ = write!(text, "{batch}");
        if let Some(Entry { digest, bytes, test }) = entry {
            let _ = write!(text, "\t{digest}\t{bytes}");
            let has_room = text.len() + bytes <= MOST_BYTES;
            test.iter().filter(|_| has_room).for_each(|test| write_test(test, &mut text));
        }
        text.push('\n');
    }
    text
}

fn write_test(Test { inputs, expected, exchange, is_checked }: &Test, text: &mut String) {
    let (request, results) =
        exchange.as_ref().map_or(("", ""), |it| (&*it.request, &*it.results.0));
    let _ = write!(text, "\t{is_checked}\t{request}\t{results}");
    for value in [expected.as_ref()].into_iter().chain(inputs.iter().map(Some)) {
        let _ = match value {
            None => write!(text, "\t"),
            Some(Value::List(list)) => write!(text, "\t#{} {}", list.items().len(), list.json()),
            Some(value) => write!(text, "\t{value}"),
        };
    }
}

fn read(text: &str) -> Option<BTreeMap<usize, Entries>> {
    let mut batches: BTreeMap<_, Entries> = BTreeMap::new();
    for mut fields in text.split_terminator('\n').map(|line| line.split('\t')) {
        let entries = batches.entry(fields.next()?.parse().ok()?).or_default();
        entries.push(match fields.next() {
            Some(digest) => {
                let (digest, bytes) = (digest.parse().ok()?, fields.next()?.parse().ok()?);
                Some(Entry { digest, bytes, test: read_test(fields) })
            }
            None => None,
        });
    }
    Some(batches)
}

fn read_test<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<Test> {
    let (is_checked, request, results) = (fields.next()? == "true", fields.next()?, fields.next()?);
    let exchange = Exchange { request: request.into(), results: Results(results.into()) };
    let expected = match fields.next()? {
        "" => None,
        expected => Some(read_value(expected)?),
    };
    let (inputs, exchange) = (
        fields.map(read_value).collect::<Option<_>>()?,
        Some(exchange).filter(|_| !request.is_empty()),
    );
    Some(Test { inputs, expected, exchange, is_checked })
}

fn read_value(field: &str) -> Option<Value> {
    match field.strip_prefix('#').and_then(|list| list.split_once(' ')) {
        Some((len, json)) => Some(Value::List(List::restored(json, len.parse().ok()?))),
        None => field.parse().ok().map(Value::Int).or_else(|| json::parse(field).ok()),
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
            let exchange = Exchange { request: "[[0,1]]".into(), results: Results("[2]".into()) };
            let (exchange, is_checked) = (expected.as_ref().map(|_| exchange), expected.is_some());
            let test =
                Test { inputs: inputs.clone(), expected: expected.clone(), exchange, is_checked };
            let entries = vec![None, Some(Entry { digest: 5, bytes: 9, test: Some(test) })];
            let mut read = read(&write(&[(12, entries)].into())).unwrap().remove(&12).unwrap();
            let test = read.pop().flatten().unwrap().test.unwrap();
            assert_eq!((read.len(), &test.inputs, &test.expected), (1, &inputs, &expected));
            let results = test.exchange.map(|it| format!("{} {}", it.request, it.results.0));
            assert_eq!(
                (results.as_deref(), test.is_checked),
                (is_checked.then_some("[[0,1]] [2]"), is_checked)
            );
        }
    }
}
