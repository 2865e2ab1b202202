//! Shrinks a failing input by editing the record of its choices and replaying the generator.
//!
//! A record is simpler if it is shorter, or if its first differing choice is nearer to zero. Each
//! pass proposes simpler records; the passes repeat until none keeps the failure.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::base::cache;
use crate::generate::Sample;
use crate::model::choices::Draw;
use crate::run::os;

/// The passes that try every pair of choices run only on records this short.
const SHORT_RECORD: usize = 120;

#[derive(Clone, Copy, PartialEq)]
pub enum Stopped {
    Interrupt,
    OutOfTime,
}

type Step<T = ()> = Result<T, Stopped>;

struct Shrinker<'a> {
    best: Sample,
    replay: &'a dyn Fn(Vec<i64>) -> Option<Sample>,
    fails: &'a dyn Fn(&Sample) -> bool,
    /// Whether each input tried so far fails.
    tried: HashMap<String, bool>,
    deadline: Instant,
}

/// A slow solution makes every step slow, so shrinking has a budget.
pub fn shrink(
    start: Sample,
    budget: Duration,
    replay: &dyn Fn(Vec<i64>) -> Option<Sample>,
    fails: &dyn Fn(&Sample) -> bool,
) -> (Sample, Option<Stopped>) {
    let tried = HashMap::from([(cache::digest(start.input.to_string()), true)]);
    let mut shrinker =
        Shrinker { best: start, replay, fails, tried, deadline: Instant::now() + budget };
    let stopped = shrinker.run().err();
    (shrinker.best, stopped)
}

fn origin((_, min, max): Draw) -> i64 {
    0.clamp(min, max)
}

/// 0, 1, -1, 2, -2 and so on, counted from the origin.
fn rank(draw: Draw) -> (u64, bool) {
    (draw.0.abs_diff(origin(draw)), draw.0 < origin(draw))
}

fn is_at_origin(draw: Draw) -> bool {
    draw.0 == origin(draw)
}

fn is_simpler(new: &[Draw], old: &[Draw]) -> bool {
    let by_ranks = || new.iter().copied().map(rank).cmp(old.iter().copied().map(rank));
    new.len().cmp(&old.len()).then_with(by_ranks).is_lt()
}

fn without(values: &[i64], spans: &[Range<usize>]) -> Vec<i64> {
    let mut is_kept = vec![true; values.len()];
    for span in spans {
        is_kept[span.clone()].fill(false);
    }
    values.iter().zip(is_kept).filter(|(_, is_kept)| *is_kept).map(|(&value, _)| value).collect()
}

/// `len`, half of it, and so on down to 1.
fn halvings(len: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(len), |&size| (size > 1).then(|| size.div_ceil(2)))
        .filter(|&size| size > 0)
}

impl Shrinker<'_> {
    fn run(&mut self) -> Step {
        loop {
            let before = self.values();
            self.delete_items()?;
            self.delete_choices()?;
            self.zero_blocks()?;
            self.lower_together()?;
            for at in 0..self.best.draws.len() {
                self.lower(&[at])?;
            }
            self.rearrange_pairs()?;
            if self.values() == before {
                return Ok(());
            }
        }
    }

    fn values(&self) -> Vec<i64> {
        self.best.draws.iter().map(|draw| draw.0).collect()
    }

    /// Takes the record if it is simpler and still fails.
    fn propose(&mut self, values: Vec<i64>) -> Step<bool> {
        if Instant::now() > self.deadline {
            return Err(Stopped::OutOfTime);
        }
        if os::is_interrupted() {
            return Err(Stopped::Interrupt);
        }
        let Some(sample) = (self.replay)(values) else { return Ok(false) };
        if !is_simpler(&sample.draws, &self.best.draws) {
            return Ok(false);
        }
        let key = cache::digest(sample.input.to_string());
        let fails = *self.tried.entry(key).or_insert_with(|| (self.fails)(&sample));
        if fails {
            self.best = sample;
        }
        Ok(fails)
    }

    /// Takes the first of the records that is simpler and still fails.
    fn propose_any(&mut self, records: impl IntoIterator<Item = Vec<i64>>) -> Step<bool> {
        for values in records {
            if self.propose(values)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn items_in(&self, list: usize) -> usize {
        self.best.lists.get(list).map_or(0, |(_, bounds)| bounds.len() - 1)
    }

    /// Removes items from each list, lowering the choice that set its length. Lists that share
    /// that length, such as the rows of a grid, lose the same items.
    fn delete_items(&mut self) -> Step {
        let mut list = 0;
        while list < self.best.lists.len() {
            for size in halvings(self.items_in(list)) {
                let mut from = 0;
                while from + size <= self.items_in(list) {
                    if !self.delete_from(list, from..from + size)? {
                        from += size;
                    }
                }
            }
            list += 1;
        }
        Ok(())
    }

    fn delete_from(&mut self, list: usize, items: Range<usize>) -> Step<bool> {
        for owner in self.possible_lengths(list, items.len()) {
            let mut values = self.values();
            values[owner] -= items.len() as i64;
            let groups = self.spans_to_delete(list, owner, &items);
            if self.propose_any(groups.iter().map(|spans| without(&values, spans)))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The nearest and the first choices that could have set a list's length, and can drop by `less`.
    fn possible_lengths(&self, list: usize, less: usize) -> Vec<usize> {
        let count = self.items_in(list) as i64;
        // The length may have been chosen as it is, or as one more: n nodes have n - 1 edges.
        let could_be_length = |&at: &usize| {
            let (value, min, _) = self.best.draws[at];
            (count..=count + 1).contains(&value) && value - less as i64 >= min
        };
        let earlier = (0..self.best.lists[list].1[0]).filter(could_be_length);
        earlier.clone().rev().take(2).chain(earlier.take(2)).dedup().collect()
    }

    /// Where those items lie: in every later list as long, in those as deep too, and in this alone.
    fn spans_to_delete(
        &self,
        list: usize,
        owner: usize,
        items: &Range<usize>,
    ) -> Vec<Vec<Range<usize>>> {
        let (depth, bounds) = &self.best.lists[list];
        let span = |bounds: &[usize]| bounds[items.start]..bounds[items.end];
        let (mut as_long, mut as_deep) = (Vec::new(), Vec::new());
        for (other_depth, other) in &self.best.lists {
            if other.len() == bounds.len() && other[0] > owner {
                as_long.push(span(other));
                if other_depth == depth {
                    as_deep.push(span(other));
                }
            }
        }
        [as_long, as_deep, vec![span(bounds)]].into_iter().dedup().collect()
    }

    /// For generators with plain loops: lowers a choice by one, and removes as many later choices
    /// as that leaves unused, from wherever works.
    fn delete_choices(&mut self) -> Step {
        let mut at = 0;
        while at < self.best.draws.len() && self.best.draws.len() <= SHORT_RECORD {
            let (values, (value, min, _)) = (self.values(), self.best.draws[at]);
            let len = values.len();
            let mut lowered = values.clone();
            lowered[at] = value.saturating_sub(1).max(min);
            let used = (self.replay)(lowered.clone()).map_or(len, |sample| sample.draws.len());
            let unused = len.saturating_sub(used);
            let cut =
                |values: &[i64], from, size| [&values[..from], &values[from + size..]].concat();
            let places = (at + 1..=len - unused).filter(|_| unused > 0);
            let shortened = places.map(|from| cut(&lowered, from, unused));
            let sizes = (1..=4).filter(|size| at + size <= len);
            if !self.propose_any(shortened.chain(sizes.map(|size| cut(&values, at, size))))? {
                at += 1;
            }
        }
        Ok(())
    }

    /// Makes a long record simple in few steps. Zero is clamped to each choice's own range.
    fn zero_blocks(&mut self) -> Step {
        for size in halvings(self.best.draws.len()).filter(|&size| size > 1) {
            for from in (0..self.best.draws.len()).step_by(size) {
                let len = self.best.draws.len();
                let block = from.min(len)..(from + size).min(len);
                if !self.best.draws[block.clone()].iter().all(|&draw| is_at_origin(draw)) {
                    let mut values = self.values();
                    values[block].fill(0);
                    self.propose(values)?;
                }
            }
        }
        Ok(())
    }

    /// Lowers equal choices as one, and then all those from one range, keeping their differences.
    fn lower_together(&mut self) -> Step {
        self.lower_groups(|(value, ..)| (value, value))?;
        self.lower_groups(|(_, min, max)| (min, max))
    }

    fn lower_groups(&mut self, key: fn(Draw) -> (i64, i64)) -> Step {
        let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (at, &draw) in self.best.draws.iter().enumerate() {
            if !is_at_origin(draw) {
                groups.entry(key(draw)).or_default().push(at);
            }
        }
        for mut group in groups.into_values().filter(|group| group.len() > 1) {
            group.sort_by_key(|&at| self.best.draws.get(at).copied().map(rank));
            self.lower(&group)?;
        }
        Ok(())
    }

    /// Moves the first of these choices towards its origin, and the others by as much.
    fn lower(&mut self, group: &[usize]) -> Step {
        let Some(&draw) = self.best.draws.get(group[0]).filter(|&&draw| !is_at_origin(draw)) else {
            return Ok(());
        };
        let start = self.values();
        let (home, value) = (i128::from(origin(draw)), i128::from(draw.0));
        let mut move_to = |target: i128| {
            let is_allowed = (i128::from(draw.1)..=i128::from(draw.2)).contains(&target);
            if !is_allowed || rank((target as i64, draw.1, draw.2)) >= rank(draw) {
                return Ok(false);
            }
            let mut values = self.values();
            let len = start.len().min(values.len());
            for &at in group.iter().filter(|&&at| at < len) {
                let moved = i128::from(start[at]) + target - value;
                values[at] = moved.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
            }
            self.propose(values)
        };
        // The smallest one by one, as a failure need not hold for everything above its least input.
        let nearest = (0..=10).flat_map(|distance| [home + distance, home - distance]);
        let mirrored = 2 * home - value;
        for target in nearest.chain([mirrored]) {
            if move_to(target)? {
                return Ok(());
            }
        }
        let (mut passes, mut fails) = (home, value);
        while (fails - passes).abs() > 1 {
            let middle = passes.midpoint(fails);
            if move_to(middle)? {
                fails = middle;
            } else {
                passes = middle;
            }
        }
        for step in 2..=3 {
            move_to(fails - step * (value - home).signum())?;
        }
        Ok(())
    }

    fn rearrange_pairs(&mut self) -> Step {
        let len = self.best.draws.len();
        let reach = if len <= SHORT_RECORD { len } else { 2 };
        for a in 0..len {
            for b in a + 1..len.min(a + reach) {
                self.rearrange(a, b)?;
            }
        }
        Ok(())
    }

    /// Swaps two choices so that the simpler comes first, or moves the first one's size into the
    /// second, which is how a sum that overflows gets fewer terms.
    fn rearrange(&mut self, a: usize, b: usize) -> Step {
        let (Some(&first), Some(&second)) = (self.best.draws.get(a), self.best.draws.get(b)) else {
            return Ok(());
        };
        if (first.1, first.2) != (second.1, second.2) || is_at_origin(first) {
            return Ok(());
        }
        let mut values = self.values();
        values.swap(a, b);
        if rank(second) < rank(first) && self.propose(values.clone())? {
            return Ok(());
        }
        let filled = second.0.saturating_add(first.0 - origin(first)).clamp(second.1, second.2);
        values[a] = first.0 - (filled - second.0);
        values[b] = filled;
        self.propose(values).map(drop)
    }
}
