//! The parts of an input that an edit can change.

use super::data::{Data, item_type};
use super::input_model::InputModel;
use super::rules::Interval;
use super::rules::expression::Slot;
use super::subject::Role;
use crate::model::types::Type;

/// A variable, or one item at any depth inside it.
pub struct Place<'a> {
    slot: Slot,
    pub ty: &'a Type,
}

impl Place<'_> {
    pub fn get<'d>(&self, data: &'d mut [Data]) -> Option<&'d mut Data> {
        let mut path = self.slot.path.iter().flatten();
        path.try_fold(&mut data[self.slot.variable], |holder, &at| holder.items_mut().get_mut(at))
    }

    /// Whether it is a whole argument, and no item of one.
    pub fn is_variable(&self) -> bool {
        self.slot.path.is_empty()
    }

    /// Each item of the list in this place.
    pub fn items(&self) -> Option<Self> {
        Some(Self { slot: self.slot.item(None), ty: item_type(self.ty)? })
    }

    pub fn is_text(&self) -> bool {
        matches!(self.ty.leaf(), Type::Str | Type::Char)
    }
}

impl InputModel {
    /// Every place whose type is wanted.
    pub(super) fn places(
        &self,
        data: &[Data],
        is_wanted: impl Fn(&Type) -> bool,
    ) -> Vec<Place<'_>> {
        let (subject, mut places) = (&self.rules.subject, Vec::new());
        for (at, variable) in
            subject.inputs().iter().enumerate().filter(|(_, it)| it.role != Role::Calls)
        {
            let mut level = vec![(Slot::new(at, &[]), &data[at])];
            while let Some(ty) =
                level.first().and_then(|(slot, _)| subject.type_at(at, slot.path.len()))
            {
                let depth = level[0].0.path.len();
                // The list of one argument over all the calls is no value of the input.
                let is_value = depth > 0 || !matches!(variable.role, Role::Argument(_));
                if is_value && is_wanted(ty) {
                    places.extend(level.iter().map(|(slot, _)| Place { slot: slot.clone(), ty }));
                }
                let mut deeper = (depth + 1..).map_while(|steps| subject.type_at(at, steps));
                if !deeper.any(&is_wanted) {
                    break;
                }
                let inner = level.iter().flat_map(|(slot, holder)| {
                    holder
                        .items()
                        .iter()
                        .enumerate()
                        .map(|(index, item)| (slot.item(Some(index)), item))
                });
                level = inner.collect();
            }
        }
        places
    }

    /// What the rules allow the number in a place to be, or the length of the list there.
    pub(super) fn range_at(&self, place: &Place) -> Interval {
        let Slot { variable, path, .. } = &place.slot;
        let is_length = self.rules.subject.type_at(*variable, path.len() + 1).is_some();
        self.ranges().range(&Slot { is_length, ..place.slot.clone() })
    }
}
