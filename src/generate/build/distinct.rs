//! Makes the items of a list differ, in about the time that it takes to read them, however dense they are.

use rustc_hash::{FxHashMap, FxHashSet};

use super::items::Plan;
use super::sampler::Sampler;
use crate::generate::data::Data;

const ATTEMPTS: u32 = 24;
/// The last numbers of an item count up together, as the digits of one number of at most this size.
const MOST_COUNTED: u64 = 1 << 40;

/// Hands out the numbers of a ring, each once.
#[derive(Default)]
struct Ring {
    /// For each taken number, a later one with none free in between.
    onward: FxHashMap<u64, u64>,
}

impl Ring {
    /// The first free number from `wanted` on, among those up to `last`.
    fn take(&mut self, wanted: u64, last: u64) -> Option<u64> {
        if self.onward.len() as u64 > last {
            return None;
        }
        let mut free = wanted;
        while let Some(&next) = self.onward.get(&free) {
            free = next;
        }
        let (next, mut passed) = (if free == last { 0 } else { free + 1 }, wanted);
        while let Some(further) = self.onward.insert(passed, next) {
            passed = further;
        }
        Some(free)
    }
}

/// Moves each number that is taken to the next that is free, going round the range.
pub fn spread(numbers: Vec<&mut Data>, plan: &Plan) {
    let mut ring = Ring::default();
    for number in numbers {
        if let Some(free) = ring.take(plan.place_of(number), plan.last_place()) {
            *number = plan.at_place(free);
        }
    }
}

/// With `only_drops`, no item is changed, since a new one may break another rule again.
pub fn make_distinct(list: &mut Data, plan: &Plan, only_drops: bool) {
    if plan.is_number() || plan.options.is_some() {
        return spread(list.items_mut().iter_mut().collect(), plan);
    }
    let Data::List(items) = list else { return };
    if !only_drops {
        let mut rings = FxHashMap::default();
        let crowded =
            items.iter_mut().filter_map(|item| (!count_up(item, plan, &mut rings)).then_some(item));
        let crowded: Vec<_> = crowded.collect();
        // Their lengths have no room left, so they are drawn afresh, and longer as need be.
        let (mut first_attempt, mut failures) = (0, 0);
        for (item, seed) in crowded.into_iter().zip(0..) {
            let placed = (first_attempt..).take(ATTEMPTS as usize).find(|&attempt| {
                *item = plan.make(&mut Sampler::for_retry(seed, attempt), None);
                count_up(item, plan, &mut rings)
            });
            first_attempt = placed.unwrap_or(first_attempt).min(ATTEMPTS);
            failures += u32::from(placed.is_none());
            if failures > ATTEMPTS {
                break;
            }
        }
        if failures == 0 {
            return;
        }
    }
    let mut seen = FxHashSet::default();
    let mut is_new = items.iter().map(|item| seen.insert(item)).collect::<Vec<_>>().into_iter();
    items.retain(|_| is_new.next() == Some(true));
}

/// Counts an item's last numbers up until no earlier item is the same. Says whether that was possible.
/// There is a ring for each start and length that items have.
fn count_up(item: &mut Data, plan: &Plan, rings: &mut FxHashMap<(Vec<Data>, usize), Ring>) -> bool {
    if let Data::Tree(_) = item {
        return rings.insert((vec![item.clone()], usize::MAX), Ring::default()).is_none();
    }
    let parts = item.items_mut();
    let (mut start, mut count, mut number) = (parts.len(), 1u64, 0);
    while let Some(digit) =
        start.checked_sub(1).map(|at| plan.item(Some(at))).filter(|it| it.is_number())
    {
        let base = digit.last_place().saturating_add(1);
        let Some(more) = count.checked_mul(base).filter(|_| count < MOST_COUNTED) else { break };
        start -= 1;
        (number, count) = (number + count * digit.place_of(&parts[start]), more);
    }
    let ring = rings.entry((parts[..start].to_vec(), parts.len())).or_default();
    let Some(mut free) = ring.take(number, count - 1) else { return false };
    if free == number {
        return true;
    }
    for at in (start..parts.len()).rev() {
        let digit = plan.item(Some(at));
        parts[at] = digit.at_place(free % (digit.last_place() + 1));
        free /= digit.last_place() + 1;
    }
    true
}
