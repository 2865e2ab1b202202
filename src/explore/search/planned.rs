//! The tests of a batch before they run: recalled from the memo, or else made from their recipes.

use std::collections::HashSet;

use itertools::Itertools;

use super::Pass;
use super::memo::{Entries, Entry};
use super::plan::{Batch, Scale};
use crate::base::cache;
use crate::base::error::Result;
use crate::explore::findings::Test;
use crate::model::case::Input;
use crate::model::value::Value;

/// Inputs that should be small end at this many bytes for a batch.
const SMALL_BYTES: usize = 1 << 20;
/// So many inputs show how many more will fit.
const SAMPLED: usize = 4;

/// What a test is known by.
#[derive(Clone, Copy)]
pub struct Label {
    /// The position of its recipe in its batch.
    pub at: usize,
    pub digest: u64,
    pub bytes: usize,
}

impl Label {
    pub fn of(at: usize, input: &Input) -> Self {
        let values = input.values();
        Self {
            at,
            digest: cache::fingerprint(&values),
            bytes: values.iter().map(Value::bytes).sum(),
        }
    }
}

pub enum Planned {
    Made(Input),
    /// The trusted solution has had its say, now or in an earlier run.
    Answered(Test),
}

impl Planned {
    pub fn input(&self) -> Option<&Input> {
        if let Self::Made(input) = self { Some(input) } else { None }
    }

    pub fn test(&self) -> Option<&Test> {
        if let Self::Answered(test) = self { Some(test) } else { None }
    }
}

/// What each recipe came to. Of an input that is known to be a repeat, there may be only the label.
type Made = Vec<Option<(Label, Option<Planned>)>>;

impl Pass<'_> {
    pub(super) fn make(&self, batch: &Batch, scale: Scale, kept: Option<&Entries>) -> Result<Made> {
        let recalled = |(at, entry): (usize, &Option<Entry>)| {
            let Entry { digest, bytes, test } = entry.clone()?;
            Some((Label { at, digest, bytes }, test.map(Planned::Answered)))
        };
        let mut made: Made = kept.into_iter().flatten().enumerate().map(recalled).collect();
        let mut is_new = self.newness();
        let lacking = made.iter().flatten().filter(|(label, test)| is_new(label) && test.is_none());
        let mut missing = lacking.map(|(label, _)| label.at).collect_vec();
        if kept.is_some() && missing.is_empty() {
            return Ok(made);
        }
        let recipes = batch.recipes(self.search.generator)?;
        missing.extend(made.len()..recipes.len());
        made.resize_with(recipes.len(), || None);
        let (mut done, mut bytes) = (0, 0);
        while done < missing.len() && (scale != Scale::Small || bytes < SMALL_BYTES) {
            let room = match scale {
                Scale::Small if done == 0 => SAMPLED,
                Scale::Small => 1 + (SMALL_BYTES - bytes) / (1 + bytes / done),
                _ => missing.len(),
            };
            let next = &missing[done..missing.len().min(done + room)];
            let inputs =
                self.search.generator.inputs(&next.iter().map(|&at| &recipes[at]).collect_vec())?;
            for (&at, input) in next.iter().zip(inputs) {
                made[at] = input.map(|input| (Label::of(at, &input), Some(Planned::Made(input))));
                bytes += made[at].as_ref().map_or(0, |(label, _)| label.bytes);
            }
            done += next.len();
        }
        Ok(made)
    }

    /// The tests whose inputs have not come before.
    pub(super) fn unseen(&self, made: Made) -> Vec<(Label, Planned)> {
        let mut is_new = self.newness();
        let new = made.into_iter().flatten().filter(|(label, _)| is_new(label));
        new.filter_map(|(label, planned)| Some((label, planned?))).collect()
    }

    /// Tells whether each input in turn is new to the search and to its batch.
    fn newness(&self) -> impl FnMut(&Label) -> bool {
        let mut own = HashSet::new();
        move |label| !self.tally.seen.contains(&label.digest) && own.insert(label.digest)
    }
}
