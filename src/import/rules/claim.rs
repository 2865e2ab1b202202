//! One thing that a page says of the input, before the examples have been asked.

use super::names::Names;
use super::powers::{self, Guess};
use super::{idiom, notation, property, sentence};
use crate::generate::syntax::{Chain, Graph, Path, Property, Relation, Rule, Term};

#[derive(Debug)]
pub struct Claim {
    pub wording: String,
    /// Each reading is the rules that it may mean. The likeliest comes first.
    pub readings: Vec<Vec<Rule>>,
    /// The page does not state it, outright or in passing. It names a size or a column for the
    /// other rules, and is no loss if it cannot be used.
    pub is_implied: bool,
    /// The rules say all that the wording does.
    pub is_whole: bool,
}

impl Claim {
    pub fn read(sentence: &str, names: &Names) -> Self {
        let wording = powers::restore(sentence, names, Guess::Plain);
        let idioms = idiom::readings(&wording, names);
        let restated = || {
            sentence::whole(&notation::restated(&idiom::bare(&notation::plain(&wording))), names)
        };
        let Some(rules) = sentence::whole(&wording, names).or_else(restated) else {
            if !idioms.is_empty() {
                return Self { wording, readings: idioms, is_implied: false, is_whole: true };
            }
            let (rules, is_whole) = sentence::clauses(&wording, names);
            return Self { wording, readings: vec![rules], is_implied: false, is_whole };
        };
        let other = powers::restore(sentence, names, Guess::Power);
        let with_powers = (other != wording).then(|| sentence::whole(&other, names)).flatten();
        let weaker = weaker(&rules, names);
        let readings =
            [Some(rules), with_powers, weaker].into_iter().flatten().chain(idioms).collect();
        Self { wording, readings, is_implied: false, is_whole: true }
    }

    pub fn unread(wording: &str) -> Self {
        Self { is_whole: false, ..Self::suggested(wording, Vec::new()) }
    }

    pub fn suggested(wording: &str, rules: Vec<Rule>) -> Self {
        Self { wording: wording.into(), readings: vec![rules], is_implied: false, is_whole: true }
    }

    pub fn implied(rule: Rule) -> Self {
        Self { is_implied: true, ..Self::suggested("", vec![rule]) }
    }

    pub fn rules(&self) -> &[Rule] {
        &self.readings[0]
    }
}

/// What a page means where its examples show that it spoke loosely.
fn weaker(rules: &[Rule], names: &Names) -> Option<Vec<Rule>> {
    // In a directed graph, an edge and its reverse are no repeat.
    if let [Rule::Has(edges, Property::Graph(Graph::Simple))] = rules {
        let has_weights = names.row_of(&edges[0].name).is_none_or(|row| row.columns.len() > 2);
        return (!has_weights).then(|| vec![Rule::Has(edges.clone(), Property::Distinct)]);
    }
    // The root has no parent to bound.
    let [rule] = rules else { return None };
    let chain = rule.as_chain()?;
    let [Term::Number(0), Term::Path(item), _] = chain.terms().collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_parent = property::is_parents(item) && names.param(&item.name).is_some();
    let guard = Some(Chain::of(vec!["i".into()]).then(Relation::AtLeast, 1));
    (is_parent && *item == Path::new(&item.name).at("i"))
        .then(|| vec![Rule::Compares { alternatives: vec![chain.clone()], guard }])
}
