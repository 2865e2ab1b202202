//! Sorts items in little more memory than their JSON takes.

use itertools::Itertools;

use crate::model::value::Value;

/// How many items are held as values at once.
const RUN: usize = 1 << 16;

/// Sorted runs of items, each packed as a list.
pub struct Sorted(Vec<Value>);

impl Sorted {
    pub fn new(items: impl Iterator<Item = Value>) -> Self {
        let pack = |run| Value::from_iter(Itertools::sorted_by(run, Value::order));
        Self(items.chunks(RUN).into_iter().map(pack).collect())
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|run| run.items().len()).sum()
    }

    pub fn items(&self) -> impl Iterator<Item = Value> {
        self.0.iter().map(Value::items).kmerge_by(|a, b| a.order(b).is_lt())
    }
}
