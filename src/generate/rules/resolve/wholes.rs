//! Resolves the rules that take lists and strings as wholes: how two are related, and what one holds.

use itertools::Itertools;

use super::Resolver;
use crate::generate::data::item_type;
use crate::generate::rules::expression::{Relation, WHOLE};
use crate::generate::rules::property::Property;
use crate::generate::rules::scope::Target;
use crate::generate::rules::syntax::{Constant, Kinship, Link, Path, Times};
use crate::model::types::Type;

impl Resolver {
    /// How many lists its numbers or characters are in.
    fn depth(&self, target: &Target) -> usize {
        let levels = std::iter::successors(Some(self.scope.type_of(target)), |ty| item_type(ty));
        if target.is_length { 0 } else { levels.count() - 1 }
    }

    /// `a != b` and `a <= b`, where they compare strings or lists that go in step.
    pub(super) fn as_kinship(
        &mut self,
        (left, relation, right): &Link,
    ) -> Option<(Target, Property)> {
        let (left, right) = (left.as_path()?, right.as_path()?);
        let (own, other) =
            (self.scope.target(left, &None).ok()?, self.scope.target(right, &None).ok()?);
        let indices = |it: &Target| it.path.iter().filter_map(|it| it.as_index()).collect_vec();
        let are_alike = self.depth(&own) > 0
            && self.depth(&own) == self.depth(&other)
            && indices(&own) == indices(&other);
        let kinship = match relation {
            Relation::Unequal => Kinship::Differs,
            Relation::AtMost if own.path.is_empty() && *self.scope.type_of(&own) == Type::Str => {
                Kinship::NotAfter
            }
            _ => return None,
        };
        are_alike.then(|| (own, Property::Related(kinship, self.scope.slot(&other))))
    }

    pub(super) fn add_kinship(
        &mut self,
        mut own: Target,
        path: &Path,
        kinship: Kinship,
        other_path: &Path,
    ) -> Result<(), String> {
        let mut other = self.scope.target(other_path, &None)?;
        if self.depth(&other) == 0 || own.is_length || own.variable == other.variable {
            return Err(format!("`{other_path}` is not another list or string"));
        }
        if let Kinship::Among | Kinship::NotAmong = kinship {
            // Of a list it is said for each item, and so of a character that is passed as a string.
            other = self.scope.each(other);
            while self.depth(&own) != self.depth(&other) {
                let deeper =
                    if self.depth(&own) > self.depth(&other) { &mut own } else { &mut other };
                *deeper = self.scope.each(deeper.clone());
            }
        } else if self.depth(&own) != self.depth(&other)
            || self.scope.type_of(&own).is_binary_tree()
        {
            return Err(format!("`{path}` and `{other_path}` are not lists of one kind"));
        } else {
            let relation =
                if kinship == Kinship::Permutation { Relation::Equal } else { Relation::AtMost };
            self.add_link(path.length(), relation, other_path.length())?;
        }
        self.add_fact(&own, Property::Related(kinship, self.scope.slot(&other)))
    }

    pub(super) fn add_occurrences(
        &mut self,
        target: Target,
        value: Option<&Constant>,
        times: Times,
    ) -> Result<(), String> {
        let leaves = self.scope.down_to_numbers(target.clone());
        let value = value.map(|value| match (value, self.scope.type_of(&leaves)) {
            (Constant::Text(text), Type::Char) => {
                text.chars().exactly_one().ok().map(|it| it as i64)
            }
            (&Constant::Number(parts), Type::Int(_) | Type::Bool) => {
                (parts / WHOLE).try_into().ok()
            }
            _ => None,
        });
        let value = value.map(|it| it.ok_or("it can hold no such value")).transpose()?;
        if value.is_none() && self.depth(&target) != 1 {
            return Err("that can be said only of a list of numbers, or a string".to_owned());
        }
        self.add_property(target, &Property::Occurs(value, times))
    }
}
