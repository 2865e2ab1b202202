//! Makes neighbouring items add up to a target, but only in 32 bits. Chance never does that.

use fastrand::Rng;

use super::data::{Data, item_type};
use super::input_model::InputModel;
use crate::model::types::Type;

const WRAP: i128 = 1 << 32;
/// A longer run would not fit into a small test.
const MOST_TERMS: i128 = 12;

impl InputModel {
    /// The target is a single number of the input, or else zero. None where the rules leave no room.
    pub(super) fn wrap_a_sum(&self, data: &mut [Data], rng: &mut Rng) -> Option<()> {
        let is_int = |ty: &Type| matches!(ty, Type::Int(_));
        let list = rng.choice(self.places(data, |ty| item_type(ty).is_some_and(is_int)))?;
        let mut singles = self.places(data, is_int);
        singles.retain(|place| place.is_variable());
        let (single, sign) = (rng.choice(singles), if rng.bool() { 1 } else { -1 });
        let items = self.range_at(&list.items()?);
        let largest = (sign * items.least).max(sign * items.most).min(i32::MAX.into());
        (largest * MOST_TERMS > WRAP).then_some(())?;
        let terms = WRAP / largest + rng.i128(0..=1);
        let drawn = single.as_ref().and_then(|it| it.get(data)).map_or(0, |it| it.number());
        // Where the terms cannot reach that far, the target comes to them.
        let total = sign * (WRAP + sign * i128::from(drawn)).min(terms * largest);
        let target = total - sign * WRAP;
        match single {
            Some(single) if self.range_at(&single).contains(target) => {
                *single.get(data)? = Data::Number(target as i64);
            }
            None if target == 0 => {}
            _ => return None,
        }
        let run = (0..terms).map(|at| Data::Number((total + at).div_euclid(terms) as i64));
        let list = list.get(data)?;
        // A tree takes a new form, in which a short run is likelier to be a path.
        let mut items = if let Data::List(items) = list { items.clone() } else { Vec::new() };
        let at = rng.usize(..=items.len());
        items.splice(at..at, run);
        *list = Data::List(items);
        Some(())
    }
}
