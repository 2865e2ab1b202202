//! One thing that a page says of the input, before the examples have been asked.

use super::names::Names;
use super::powers::{self, Doubt};
use super::sentence;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// The page says that it holds, outright or in passing.
    Stated,
    /// It names a size or a column for the other rules, and is no loss if it cannot be used.
    Implied,
}

#[derive(Debug)]
pub struct Claim {
    pub wording: String,
    /// The rules that it may mean, the likeliest first.
    pub readings: Vec<Vec<String>>,
    pub source: Source,
    /// The rules say all that the wording does.
    pub is_whole: bool,
}

impl Claim {
    pub fn read(sentence: &str, names: &Names) -> Self {
        let source = Source::Stated;
        let wording = powers::restore(sentence, names, Doubt::Plain);
        let Some(rules) = sentence::whole(&wording, names) else {
            let (rules, is_whole) = sentence::clauses(&wording, names);
            return Self { wording, readings: vec![rules], source, is_whole };
        };
        let other = powers::restore(sentence, names, Doubt::Power);
        let with_powers = (other != wording).then(|| sentence::whole(&other, names)).flatten();
        let weaker = weaker(&rules, names);
        let readings = [Some(rules), with_powers, weaker].into_iter().flatten().collect();
        Self { wording, readings, source, is_whole: true }
    }

    pub fn unread(wording: &str) -> Self {
        let (wording, readings) = (wording.to_owned(), vec![Vec::new()]);
        Self { wording, readings, source: Source::Stated, is_whole: false }
    }

    pub fn suggested(wording: &str, rules: Vec<String>) -> Self {
        Self { wording: wording.to_owned(), source: Source::Stated, ..Self::implied(rules) }
    }

    pub fn implied(rules: Vec<String>) -> Self {
        let (wording, readings) = (String::new(), vec![rules]);
        Self { wording, readings, source: Source::Implied, is_whole: true }
    }

    pub fn rules(&self) -> &[String] {
        &self.readings[0]
    }
}

/// What a page means where its examples show that it spoke loosely.
fn weaker(rules: &[String], names: &Names) -> Option<Vec<String>> {
    let [rule] = rules else { return None };
    // In a directed graph, an edge and its reverse are no repeat.
    if let Some(edges) = rule.strip_suffix(" is a simple graph") {
        let has_weights = names.row_of(edges).is_none_or(|row| row.columns.len() > 2);
        return (!has_weights).then(|| vec![format!("{edges} is distinct")]);
    }
    // The root has no parent to bound.
    let parents = pattern!(r"^0 <= ((?:par|prev|manager)\w*)\[i\] <=? [^,<]*$").captures(rule)?;
    names.param(&parents[1]).map(|_| vec![format!("{rule} for i >= 1")])
}
