//! Mends the rules that tie one part of an input to another, or that count its values. Chance comes
//! from the input itself, so a record still makes one input.

use fastrand::Rng;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::distinct::spread;
use super::items::Plan;
use crate::base::cache::fingerprint;
use crate::generate::data::Data;
use crate::generate::rules::expression::Slot;
use crate::generate::rules::kinship::Kinship;
use crate::generate::rules::occurrences::Times;

const NUDGES: usize = 64;

pub fn chance_from(data: &Data) -> Rng {
    Rng::with_seed(fingerprint(data))
}

/// Changes what is in the slot `own`, which `plan` made.
pub fn relate(kinship: Kinship, own: &Slot, other: &Slot, plan: &Plan, data: &mut [Data]) {
    let mut rng = Rng::with_seed(fingerprint(&*data));
    let others = other.find(data).into_iter().cloned().collect_vec();
    let pool: FxHashSet<_> = others.iter().collect();
    let mut found = Vec::new();
    data[own.variable].visit_mut(&own.path, &mut |item| found.push(item));
    if kinship == Kinship::Among {
        // Items that differ go on differing for as long as the pool lasts.
        let mut used: FxHashSet<_> = found.iter().map(|it| Data::clone(it)).collect();
        let mut free = others.iter().filter(|it| used.insert(Data::clone(it))).collect_vec();
        rng.shuffle(&mut free);
        for item in found.into_iter().filter(|it| !pool.contains(&**it)) {
            free.pop().or_else(|| rng.choice(&others)).inspect(|new| item.clone_from(new));
        }
        return;
    }
    let mut swapped = Vec::new();
    for (item, other) in found.into_iter().zip(others.iter().cycle()) {
        let is_kept = |item: &Data| match kinship {
            Kinship::NotAmong => !pool.contains(item),
            _ => kinship.holds_between(item, other),
        };
        swapped.push(other.clone());
        match kinship {
            _ if is_kept(item) => {}
            Kinship::Permutation => *item = Data::List(permuted(other.items().to_vec(), &mut rng)),
            Kinship::Subsequence => {
                let places = rng.choose_multiple(0..other.items().len(), item.items().len());
                *item = Data::List(
                    places.into_iter().sorted().map(|at| other.items()[at].clone()).collect(),
                );
            }
            Kinship::NotAfter => {
                swapped.last_mut().into_iter().for_each(|it| std::mem::swap(item, it))
            }
            _ => _ = (0..NUDGES).any(|_| nudge(item, plan, &mut rng).is_none() || is_kept(item)),
        }
    }
    if kinship == Kinship::NotAfter {
        let mut swapped = swapped.into_iter();
        data[other.variable]
            .visit_mut(&other.path, &mut |it| _ = swapped.next().map(|new| *it = new));
    }
}

/// Half the time it is only a few swaps away.
fn permuted(mut items: Vec<Data>, rng: &mut Rng) -> Vec<Data> {
    let len = items.len();
    match rng.bool() && len > 0 {
        true => (0..rng.usize(..4)).for_each(|_| items.swap(rng.usize(..len), rng.usize(..len))),
        false => rng.shuffle(&mut items),
    }
    items
}

/// Changes one number or character in it, if it has any.
fn nudge(item: &mut Data, plan: &Plan, rng: &mut Rng) -> Option<()> {
    // A single number was fixed along with the sizes, and the rules will say if it may not move.
    if plan.is_number() && plan.last_place() == 0 {
        *item = Data::Number(item.number().saturating_add(rng.i64(-2..=2)));
        return Some(());
    }
    if plan.is_number() || plan.options.is_some() {
        let step = 1 + rng.u64(..=plan.last_place().min(NUDGES as u64));
        *item = plan.at_place(
            (plan.place_of(item).wrapping_add(step)) % plan.last_place().saturating_add(1),
        );
        return Some(());
    }
    let at = rng.choice(0..item.items().len())?;
    nudge(&mut item.items_mut()[at], plan.item(Some(at)), rng)
}

/// The plan of its numbers or characters.
fn leaf_of(plan: &Plan) -> &Plan {
    if plan.is_number() { plan } else { leaf_of(plan.item(None)) }
}

/// `scarce` are the values that may only be there a few times.
pub fn recount(list: &mut Data, plan: &Plan, value: i64, times: Times, scarce: &[i64]) {
    let (mut rng, before) = (chance_from(list), list.leaves());
    let mut leaves = list.leaves_mut();
    rng.shuffle(&mut leaves);
    let (same, mut others): (Vec<_>, Vec<_>) =
        leaves.into_iter().partition(|it| it.number() == value);
    others.sort_by_key(|it| scarce.contains(&it.number()));
    let lacking = times.least().saturating_sub(same.len());
    others.into_iter().take(lacking).for_each(|it| *it = Data::Number(value));
    let allowed =
        (0..=leaf_of(plan).last_place().min(8)).map(|at| leaf_of(plan).at_place(at).number());
    let fillers = before
        .into_iter()
        .take(NUDGES)
        .chain(allowed)
        .filter(|it| !scarce.contains(it))
        .collect_vec();
    for surplus in same.into_iter().skip(times.most()) {
        rng.choice(&fillers).inspect(|&&filler| *surplus = Data::Number(filler));
    }
}

/// Has each value be there so many times. A list whose length does not allow that is cut.
pub fn repeat_each(list: &mut Data, plan: &Plan, times: Times) {
    let (mut rng, plan) = (chance_from(list), leaf_of(plan));
    if times.least() == 0 {
        let (mut counts, mut next) = (FxHashMap::<u64, usize>::default(), 0);
        for leaf in list.leaves_mut() {
            let mut place = plan.place_of(leaf);
            while counts.get(&place).is_some_and(|&it| it >= times.count)
                && next <= plan.last_place()
            {
                place = next;
                next += u64::from(counts.get(&place).is_some_and(|&it| it + 1 >= times.count));
            }
            *counts.entry(place).or_default() += 1;
            *leaf = plan.at_place(place);
        }
        return;
    }
    let Data::List(items) = list else { return };
    let groups = items.len().saturating_sub(times.singles) / times.count;
    items.truncate((times.singles + groups).min(plan.last_place().saturating_add(1) as usize));
    spread(items.iter_mut().collect(), plan);
    let repeated = items.get(times.singles..).unwrap_or(&[]).to_vec();
    (1..times.count).for_each(|_| items.extend_from_slice(&repeated));
    rng.shuffle(items);
}

/// The first item comes to be just over half of them.
pub fn give_majority(list: &mut Data) {
    let (mut rng, items) = (chance_from(list), list.items_mut());
    let (Some(first), wanted) = (items.first().cloned(), items.len() / 2 + 1) else { return };
    let lacking = wanted.saturating_sub(items.iter().filter(|it| **it == first).count());
    let others = items.iter_mut().filter(|it| **it != first);
    rng.choose_multiple(others, lacking).into_iter().for_each(|it| it.clone_from(&first));
    rng.shuffle(items);
}
