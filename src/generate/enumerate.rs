//! Lists inputs in order of size, by counting through the record of their choices.

use itertools::Itertools;

use super::generator::Generator;
use super::recipe::Recipe;
use crate::base::error::Result;
use crate::model::choices::{Choice, Record};

/// A generator of the problem's own is asked for one input at a time, which costs a process.
const MOST_OF_OWN: usize = 500;

impl Generator<'_> {
    /// The recipes of every input there is, unless there are more than `most`.
    pub fn every_input(&self, most: usize) -> Result<Vec<Recipe>> {
        let most = if self.program.is_some() { most.min(MOST_OF_OWN) } else { most };
        let is_too_wide = |record: &Record| {
            let width = |it: &Choice| (it.most.abs_diff(it.least) as usize).saturating_add(1);
            // A list's length is chosen first, and the shorter lists are far fewer.
            let lengths = usize::from(!record.lists.is_empty());
            let mut widths = record.choices.iter().skip(lengths).map(width);
            widths.try_fold(1, usize::checked_mul).is_none_or(|ways| ways > most)
        };
        for seed in 0..3 {
            if self.record_of(&Recipe::random(seed, 50))?.as_ref().is_some_and(is_too_wide) {
                return Ok(Vec::new());
            }
        }
        let (recipes, is_whole) = self.count_through(Recipe::Replay, &|_| usize::MAX, most)?;
        // A generator that makes no choices may have a source of chance of its own.
        let may_be_random = self.program.is_some() && recipes.len() < 2;
        Ok(if is_whole && !may_be_random { recipes } else { Vec::new() })
    }

    /// The shortest inputs whose items have only their `width` simplest values: at most `most` of them.
    pub fn shortest_inputs(&self, width: usize, most: usize) -> Result<Vec<Recipe>> {
        let Some(model) = self.shaping() else { return Ok(Vec::new()) };
        let (sizes, singles) =
            (model.singles.iter().filter(|it| it.is_size).count(), model.singles.len());
        let (mut all, mut reach) = (Vec::new(), 1);
        while all.len() < most {
            // A single number may be a sum of the items, or a count of them.
            let window = |at| match at {
                _ if at < sizes => reach,
                _ if at < singles => reach + width,
                _ => width,
            };
            let (recipes, is_whole) = self.count_through(Recipe::Chosen, &window, most)?;
            let known = all.len();
            all = all.into_iter().chain(recipes).unique().collect();
            if !is_whole || all.len() == known && reach > 2 * width {
                break;
            }
            // Where the inputs grow slowly with the reach, a step of one would list each many times.
            reach += if all.len() < 2 * known { reach } else { 1 };
        }
        all.truncate(most);
        Ok(all)
    }

    /// Counts through the choices as the wheels of an odometer do, each from its simplest value through
    /// as many as its window has. Says whether it came to the end within `most` steps.
    fn count_through(
        &self,
        recipe: fn(Vec<i64>) -> Recipe,
        window: &dyn Fn(usize) -> usize,
        most: usize,
    ) -> Result<(Vec<Recipe>, bool)> {
        const LONGEST_RECORD: usize = 1000;
        let (mut recipes, mut record, mut turns) = (Vec::new(), Record::default(), Vec::new());
        for _ in 0..most {
            if let Some(made) = self.record_of(&recipe(record.values()))? {
                record = made;
                recipes.push(recipe(record.values()));
            }
            let choices = &mut record.choices;
            turns.resize(choices.len(), 1);
            let turn =
                |at: usize| Some((at, next_value(choices[at]).filter(|_| turns[at] < window(at))?));
            let Some((at, value)) = (0..choices.len()).rev().find_map(turn) else {
                return Ok((recipes, true));
            };
            if choices.len() > LONGEST_RECORD {
                break;
            }
            choices.truncate(at + 1);
            turns.truncate(at + 1);
            (choices[at].value, turns[at]) = (value, turns[at] + 1);
        }
        Ok((recipes, false))
    }
}

/// The values of a choice go 0, 1, -1, 2, -2 and so on, as far as its range has them.
fn next_value(Choice { value, least, most }: Choice) -> Option<i64> {
    let next = match value {
        1.. => [value.checked_neg(), value.checked_add(1)],
        _ => [1i64.checked_sub(value), value.checked_sub(1)],
    };
    next.into_iter().flatten().find(|next| (least..=most).contains(next))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_goes_through_its_whole_range_from_the_simplest_value() {
        let values = |least: i64, most| {
            let next = |&value: &i64| next_value(Choice { value, least, most });
            std::iter::successors(Some(0.clamp(least, most)), next).collect_vec()
        };
        assert_eq!(values(-1, 3), [0, 1, -1, 2, 3]);
        assert_eq!(values(-3, 1), [0, 1, -1, -2, -3]);
        assert_eq!(values(5, 7), [5, 6, 7]);
        assert_eq!(values(i64::MIN, i64::MIN + 1), [i64::MIN + 1, i64::MIN]);
    }
}
