//! Makes two parts of an input nearly agree. A solution that compares them by a sum, a joined string
//! or a packed count takes such twins for the same.

use fastrand::Rng;

use super::data::{Data, Tree, item_type};
use super::input_model::InputModel;
use crate::model::types::Type;

/// Counts carry at these: in a decimal string, in a hash of letters, and in a byte.
const BASES: [usize; 3] = [10, 26, 256];
const MOST_REPEATS: usize = 32;

struct Twins<'a> {
    rng: &'a mut Rng,
    is_text: bool,
    /// The rules allow no longer list.
    longest: usize,
}

impl InputModel {
    pub(super) fn make_twins(&self, data: &mut [Data], rng: &mut Rng) {
        let mut places = self.places(data, |ty| item_type(ty).is_some());
        if places.len() < 2 && rng.bool() || places.is_empty() || rng.u8(..8) == 0 {
            places = self.places(data, |ty| matches!(ty, Type::Int(_) | Type::Char));
        }
        rng.shuffle(&mut places);
        let paired = places.iter().enumerate().find_map(|(at, first)| {
            Some((first, places[at + 1..].iter().find(|other| other.ty == first.ty)?))
        });
        let Some(first) = paired.map(|pair| pair.0).or(places.first()) else { return };
        let Some(original) = first.get(data) else { return };
        let longest = self.range_at(first).most.clamp(0, usize::MAX as i128) as usize;
        let mut twins = Twins { rng, is_text: first.is_text(), longest };
        match paired {
            Some((_, second)) => {
                let whole = original.clone();
                // One may be the twin of only a part of the other, as a pattern is of its text.
                let [own, other] = match twins.rng.u8(..5) {
                    0 => {
                        let part = twins.part_of(&whole);
                        let [twin, _] = twins.of(&part);
                        [whole, twin]
                    }
                    _ => twins.of(&whole),
                };
                *original = own;
                second.get(data).into_iter().for_each(|old| old.clone_from(&other));
            }
            None if twins.rng.u8(..4) == 0 => *original = twins.repeats_of(original),
            None => {
                // A list that has no partner gets two halves that nearly agree, or nearly mirror.
                let half = twins.part_of(original);
                if let [Data::List(mut start), Data::List(mut end)] = twins.of(&half) {
                    if twins.rng.bool() {
                        end.reverse();
                    }
                    start.append(&mut end);
                    *original = Data::List(start);
                }
            }
        }
    }
}

impl Twins<'_> {
    fn of(&mut self, original: &Data) -> [Data; 2] {
        let mut pair = [original.clone(), original.clone()];
        let (len, is_flat) = (
            original.items().len(),
            original.items().iter().all(|it| matches!(it, Data::Number(_))),
        );
        let (i, j) = (self.rng.usize(..len.max(1)), self.rng.usize(..len.max(1)));
        match (&mut pair, self.rng.u8(..12)) {
            ([_, Data::Number(number)], _) => *number = self.near(*number),
            (_, 0) => {}
            ([Data::List(a), Data::List(b)], 1 | 2) if is_flat => self.carry(a, b),
            ([_, twin], 3) => self.add_item(twin),
            _ if len == 0 => {}
            ([_, Data::Tree(tree)], 1) => mirror(tree),
            ([_, twin], 4) => twin.items_mut().swap(i, j),
            ([_, twin], 5) => self.rng.shuffle(twin.items_mut()),
            ([_, twin], 6 | 7) if is_flat => self.keep_the_sum(twin.items_mut(), i, j),
            ([a, b], 8) if is_flat && len > 2 => {
                keep_two_sums(a.items_mut(), b.items_mut(), self.rng.bool())
            }
            ([a, b], 9) if !is_flat || !self.is_text => self.move_boundary(a, b, i),
            ([a, b], _) => [a.items_mut()[i], b.items_mut()[i]] = self.of(&original.items()[i]),
        }
        self.rng.shuffle(&mut pair);
        pair
    }

    /// A number with a digit more, another sign or a small difference; a letter's neighbour or other case.
    fn near(&mut self, number: i64) -> i64 {
        let (digit, step) = (self.rng.i64(1..=2), if self.rng.bool() { 1 } else { -1 });
        match self.rng.u8(..6) {
            0 if self.is_text => number ^ 32,
            _ if self.is_text => number + step,
            0 => number.saturating_mul(10).saturating_add(digit - 1),
            1 => format!("{digit}{}", number.unsigned_abs()).parse().unwrap_or(number),
            2 => number.wrapping_neg(),
            3 => number.saturating_add(step << [4, 8, 16, 32][self.rng.usize(..4)]),
            _ => number.saturating_add(step),
        }
    }

    /// The start of a list again and again, or a twin of that.
    fn repeats_of(&mut self, whole: &Data) -> Data {
        let Data::List(items) = whole else { return whole.clone() };
        let period = self.rng.usize(1..=4).min(items.len().max(1));
        let times = self.rng.usize(2..=(self.longest / period).clamp(2, MOST_REPEATS));
        let repeated = items.iter().take(period).cycle().take(period * times).cloned().collect();
        let [twin, _] = self.of(&Data::List(repeated));
        twin
    }

    /// Some neighbouring items, or a subtree.
    fn part_of(&mut self, whole: &Data) -> Data {
        let len = whole.items().len();
        match whole {
            Data::List(items) if len > 0 => {
                let start = self.rng.usize(..len);
                Data::List(items[start..=self.rng.usize(start..len)].to_vec())
            }
            Data::Tree(tree) if len > 0 => Data::Tree(subtree(tree, self.rng.usize(..len)).into()),
            _ => whole.clone(),
        }
    }

    fn add_item(&mut self, twin: &mut Data) {
        let at = self.rng.usize(..=twin.items().len());
        let item = self.rng.choice(twin.items()).cloned().unwrap_or(Data::Number(0));
        match twin {
            Data::List(items) => items.insert(at, item),
            Data::Tree(tree) => add_leaf(tree, at, item),
            Data::Number(_) => {}
        }
    }

    /// Adds to one item what it takes from another, or flips the same bit in both.
    fn keep_the_sum(&mut self, items: &mut [Data], i: usize, j: usize) {
        let (change, flips) = ([1, 1, 2, 31][self.rng.usize(..4)], self.rng.u8(..4) == 0);
        for (at, change) in [(i, change), (j, -change)] {
            let number = items[at].number();
            items[at] =
                Data::Number(if flips { number ^ 1 } else { number.saturating_add(change) });
        }
    }

    /// Makes 1, 23 and 12, 3 of two neighbouring numbers, or "ab", "c" and "a", "bc" of two rows.
    fn move_boundary(&mut self, a: &mut Data, b: &mut Data, at: usize) {
        let next = match &*a {
            Data::Tree(tree) => tree.children[at].into_iter().flatten().next(),
            _ => Some(at + 1).filter(|&next| next < a.items().len()),
        };
        let Some(Ok([first, second])) = next.map(|next| b.items_mut().get_disjoint_mut([at, next]))
        else {
            return;
        };
        if let (Data::List(first), Data::List(second)) = (&mut *first, &mut *second) {
            return drop(second.splice(..0, first.pop()));
        }
        let [x, y, z] = [(); 3].map(|()| self.rng.i64(1..=3));
        (*first, *second) = (Data::Number(10 * x + y), Data::Number(z));
        for (at, number) in [(at, x), (next.unwrap_or(at), 10 * y + z)] {
            a.items_mut()[at] = Data::Number(number);
        }
    }

    /// Gives each list so many of three neighbouring values that their counts look the same, once
    /// they are joined, packed into one number, or kept in a byte.
    fn carry(&mut self, a: &mut Vec<Data>, b: &mut Vec<Data>) {
        let fitting = BASES.iter().filter(|&&base| base < self.longest).count();
        let Some(&base) = self.rng.choice(&BASES[..fitting]) else { return };
        let counts = [
            [[1, base, 0], [base + 1, 0, 0]],
            [[1, base + 1, 0], [base + 1, 1, 0]],
            [[base, 0, 0], [0, 1, 0]],
            [[base, 0, 0], [0, base, 0]],
            [[base + 1, 0, 0], [1, 0, 0]],
            [[base, 0, 1], [0, base + 1, 0]],
        ];
        let (counts, is_reversed) = (counts[self.rng.usize(..counts.len())], self.rng.u8(..3) == 0);
        let first =
            a.iter().map(Data::number).min().unwrap_or(if self.is_text { 'a' as i64 } else { 1 });
        for (list, counts) in [a, b].into_iter().zip(counts) {
            let value =
                |at: i64| Data::Number(first.saturating_add(if is_reversed { 2 - at } else { at }));
            *list = (0..).zip(counts).flat_map(|(at, count)| vec![value(at); count]).collect();
        }
    }
}

/// The first three items get the same sum and, in one of two ways, the same sum of squares or product.
fn keep_two_sums(a: &mut [Data], b: &mut [Data], keeps_product: bool) {
    let first = a[0].number();
    let (base, steps) = match keeps_product {
        true => (0, [[1, 6, 6], [2, 2, 9]]),
        false => (first, [[0, 4, 5], [1, 2, 6]]),
    };
    for (items, steps) in [a, b].into_iter().zip(steps) {
        items
            .iter_mut()
            .zip(steps)
            .for_each(|(item, step)| *item = Data::Number(base.saturating_add(step)));
    }
}

fn mirror(tree: &mut Tree) {
    let last = tree.values.len() - 1;
    tree.values.reverse();
    tree.children.reverse();
    tree.children.iter_mut().for_each(|sides| sides.reverse());
    tree.renumber(|node| last - node);
}

/// The leaf comes to be at this place from the left.
fn add_leaf(tree: &mut Tree, at: usize, value: Data) {
    tree.renumber(|node| node + usize::from(node >= at));
    tree.values.insert(at, value);
    tree.children.insert(at, [None, None]);
    match tree.children.get_mut(at + 1) {
        Some([free @ None, _]) => *free = Some(at),
        _ if at > 0 => tree.children[at - 1][1] = Some(at),
        _ => tree.root = Some(at),
    }
}

fn subtree(tree: &Tree, root: usize) -> Tree {
    let end =
        |side: usize| std::iter::successors(Some(root), |&node| tree.children[node][side]).last();
    let (first, last) = (end(0).unwrap_or(root), end(1).unwrap_or(root));
    let (values, children) =
        (tree.values[first..=last].to_vec(), tree.children[first..=last].to_vec());
    let mut part = Tree { values, children, root: Some(root) };
    part.renumber(|node| node - first);
    part
}
