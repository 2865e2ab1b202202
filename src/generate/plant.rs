//! Puts values that a solution names into an input, where they may pass for its sentinels or separators.

use fastrand::Rng;

use super::data::{Data, PARTS};
use super::input_model::InputModel;
use crate::model::literals::Literals;
use crate::model::types::Type;

impl InputModel {
    pub(super) fn plant(&self, literals: &Literals, data: &mut [Data], rng: &mut Rng) {
        for _ in 0..[1, 1, 2][rng.usize(..3)] {
            let Some(at) = rng.choice(0..literals.count()) else { return };
            let Some(&number) = literals.numbers.get(at) else {
                let text = &literals.texts[at - literals.numbers.len()];
                // A neighbour of a text is its start.
                let length = if rng.u8(..4) == 0 { rng.usize(1..=text.len()) } else { usize::MAX };
                self.plant_text(&String::from_iter(text.chars().take(length)), data, rng);
                continue;
            };
            let near = [
                number,
                number,
                number,
                number.wrapping_neg(),
                number.wrapping_sub(1),
                number.wrapping_add(1),
            ];
            let number = near[rng.usize(..near.len())];
            if !self.plant_number(number, data, rng) {
                let letter = u8::try_from(number).ok().filter(|_| rng.bool()).map(char::from);
                self.plant_text(&letter.map_or(number.to_string(), String::from), data, rng);
            }
        }
    }

    /// Says whether the rules have a place for it.
    fn plant_number(&self, number: i64, data: &mut [Data], rng: &mut Rng) -> bool {
        let mut places = self.places(data, |ty| matches!(ty, Type::Int(_) | Type::Float));
        rng.shuffle(&mut places);
        let valued = places.iter().map(|place| {
            (place, if *place.ty == Type::Float { number.saturating_mul(PARTS) } else { number })
        });
        let fitting = valued.filter(|&(place, value)| self.range_at(place).contains(value.into()));
        let mut is_planted = false;
        for (place, value) in fitting.take(how_many(rng)) {
            place.get(data).into_iter().for_each(|old| *old = Data::Number(value));
            is_planted = true;
        }
        is_planted
    }

    fn plant_text(&self, text: &str, data: &mut [Data], rng: &mut Rng) {
        let letters: Vec<_> = text.chars().map(|letter| Data::Number(letter as i64)).collect();
        let is_letter = letters.len() == 1 && rng.bool();
        let mut places =
            self.places(data, |ty| *ty == if is_letter { Type::Char } else { Type::Str });
        rng.shuffle(&mut places);
        for place in places.iter().take(how_many(rng)) {
            match place.get(data) {
                Some(Data::List(old)) if rng.bool() => {
                    let at = rng.usize(..=old.len());
                    old.splice(at..at, letters.iter().cloned());
                }
                Some(Data::List(old)) => old.clone_from(&letters),
                Some(old) => old.clone_from(&letters[0]),
                None => {}
            }
        }
    }
}

/// Into how many places one value goes.
fn how_many(rng: &mut Rng) -> usize {
    [1, 1, 1, 2, 2, 3, usize::MAX][rng.usize(..7)]
}
