//! The limits of the slower languages: as a page states them, or as its site usually allows.

use super::{MEMORY, Resource, TIME};
use crate::import::site::Site;
use crate::model::limits::{LimitChanges, Limits};

const EXTENSIONS: [&str; 2] = ["java", "py"];
/// Enough for either to start and read its input.
const LEAST_MEMORY_MB: u64 = 64;
/// A row that is copied a cell to a line takes this many.
const CELLS: usize = 3;
const MOST_ROWS: usize = 32;

/// For Java and for Python, from the flattened lines of a page.
pub fn stated(lines: &[String]) -> [LimitChanges; 2] {
    let others = pattern!("其[他它]语言|other languages?");
    [pattern!(r"java\d*\b|java[^a-z]"), pattern!(r"python ?[23]?")].map(|own| {
        let mentions = |name: &regex_lite::Regex| {
            let may_name = |(_, line): &(usize, &String)| {
                ["java", "python", "语言", "language"].iter().any(|word| line.contains(word))
            };
            let rows = lines.iter().enumerate().filter(may_name).take(MOST_ROWS);
            rows.filter_map(|(at, line)| {
                Some(row(&line[name.find(line)?.end()..], &lines[at + 1..]))
            })
            .collect::<Vec<_>>()
        };
        let rows = [mentions(own), mentions(others)].concat();
        let first = |resource: Resource| {
            rows.iter()
                .find_map(|row| resource.first_amount(row))
                .map(|amount| amount.round() as u64)
        };
        LimitChanges { time_ms: first(TIME), memory_mb: first(MEMORY) }
    })
}

/// What follows a language's name: up to the next language that has figures of its own.
fn row(after: &str, below: &[String]) -> String {
    let is_cell =
        |line: &&String| line.starts_with(|c: char| c.is_ascii_digit()) && line.len() < 16;
    let has_figures = pattern!(r"\d ?(m?s|m|k|秒|毫秒)").is_match(after);
    let cells = below.iter().take(if has_figures { 0 } else { CELLS - 1 }).take_while(is_cell);
    let text = cells.fold(after.to_owned(), |text, cell| text + " " + cell);
    let Some(figure) = text.find(|c: char| c.is_ascii_digit()).filter(|&at| at < 40) else {
        return String::new();
    };
    let next = pattern!(r"c\+\+|java|py|\bgo\b|其[他它]|other").find(&text[figure..]);
    text[..next.map_or(text.len(), |next| figure + next.start())].to_owned()
}

/// The fixture's `limits.languages`. What is not `stated` follows from the `base` limits.
pub fn allowances(
    base: Limits,
    stated: [LimitChanges; 2],
    site: Option<Site>,
) -> Vec<(String, LimitChanges)> {
    let factors = match site {
        Some(Site::AtCoder | Site::Codeforces | Site::Luogu) => [1, 1],
        Some(Site::Usaco | Site::Nowcoder) => [2, 2],
        Some(Site::Lanqiao) | None => [2, 3],
    };
    let allowance = |(stated, factor): (LimitChanges, u64)| {
        let time_ms =
            stated.time_ms.or(base.time_ms.map(|ms| (ms * factor).min(Limits::MAX_TIME_MS)));
        let memory_mb = stated.memory_mb.unwrap_or(base.memory_mb).max(LEAST_MEMORY_MB);
        LimitChanges {
            time_ms: time_ms.filter(|_| time_ms != base.time_ms),
            memory_mb: Some(memory_mb).filter(|&mb| mb != base.memory_mb),
        }
    };
    let all = EXTENSIONS
        .map(str::to_owned)
        .into_iter()
        .zip(stated.into_iter().zip(factors).map(allowance));
    all.filter(|(_, changes)| *changes != LimitChanges::default()).collect()
}
