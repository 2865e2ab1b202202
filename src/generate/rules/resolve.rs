//! From rules as they are written to conditions and facts about a problem's variables.

use itertools::Itertools;

use super::expression::{Comparison, Condition, Expression, Operator, Relation, Slot, WHOLE};
use super::property::Property;
use super::scope::{Scope, Target};
use super::syntax::{Choice, Link, Path, Statement, Step, Term};
use super::{Fact, RuleError, Rules, parse};
use crate::generate::data::{Data, item_type};
use crate::generate::subject::{Role, Subject};
use crate::model::types::Type;

/// More than any problem has. They bound the work.
const MOST_RULES: usize = 200;
const MOST_LINKS: usize = 400;

struct Resolver {
    scope: Scope,
    conditions: Vec<Condition>,
    facts: Vec<Fact>,
    /// The position of the rule in hand.
    rule: usize,
}

pub fn resolve(texts: &[String], subject: Subject) -> (Rules, Vec<RuleError>) {
    let parse = |(rule, text): (usize, &String)| match rule {
        ..MOST_RULES => parse::statement(text),
        _ => Err(format!("there may be at most {MOST_RULES} rules")),
    };
    let statements = texts.iter().enumerate().map(parse).collect_vec();
    let mut resolver =
        Resolver { scope: Scope::new(subject), conditions: Vec::new(), facts: Vec::new(), rule: 0 };
    resolver.define_names(&statements.iter().flatten().collect_vec());
    let mut errors = Vec::new();
    for (rule, statement) in statements.into_iter().enumerate() {
        resolver.rule = rule;
        if let Err(why) = statement.and_then(|statement| resolver.add(&statement)) {
            resolver.conditions.retain(|condition| condition.rule != rule);
            resolver.facts.retain(|fact| fact.rule != rule);
            errors.push(RuleError { rule, why });
        }
    }
    let Resolver { scope: Scope { subject, slots, .. }, conditions, mut facts, .. } = resolver;
    for (at, variable) in subject.variables.iter().enumerate() {
        if let Role::NodeOf(tree) = variable.role {
            facts.push(Fact {
                rule: 0,
                slot: Slot::new(at, &[]),
                property: Property::ItemOf(tree),
            });
        }
    }
    (Rules { subject, slots, conditions, facts }, errors)
}

impl Resolver {
    /// A name may be used before the rule that says what it is.
    fn define_names(&mut self, statements: &[&Statement]) {
        for statement in statements {
            if let Statement::Columns(path, names) = statement {
                self.define_columns(path, names);
            }
        }
        let links = statements.iter().filter_map(|statement| match statement {
            Statement::Compares { alternatives, guard }
                if alternatives.len() == 1 && guard.is_empty() =>
            {
                Some(&alternatives[0])
            }
            _ => None,
        });
        let equal =
            links.flatten().filter(|(_, relation, _)| *relation == Relation::Equal).collect_vec();
        for _ in 0..3 {
            for (left, _, right) in &equal {
                self.define_by(left, right.clone());
                self.define_by(right, left.clone());
            }
        }
    }

    fn define_columns(&mut self, path: &Path, names: &[String]) {
        for owner in self.scope.readings(&[path]) {
            for (column, name) in (0..).zip(names) {
                let item = path.then(Step::Index(Term::Number(column * WHOLE)));
                if let Ok(target) = self.scope.target(&item, &owner) {
                    let meaning = Expression::Place(self.scope.place(target));
                    self.scope.define(name, owner.clone().or(Some(path.name.clone())), meaning);
                }
            }
        }
    }

    /// Gives a meaning to the new name in `side`, which may be as in `2 * n` or `n - 1`.
    fn define_by(&mut self, side: &Term, equals: Term) {
        if let Term::Binary(operator, sides) = side {
            let (inner, inverse, number) = match (operator, &**sides) {
                (Operator::Plus, [inner, number @ Term::Number(_)]) => {
                    (inner, Operator::Minus, number)
                }
                (Operator::Minus, [inner, number @ Term::Number(_)]) => {
                    (inner, Operator::Plus, number)
                }
                (
                    Operator::Times,
                    [number @ Term::Number(_), inner] | [inner, number @ Term::Number(_)],
                ) => (inner, Operator::Over, number),
                _ => return,
            };
            return self.define_by(inner, Term::binary(inverse, equals, number.clone()));
        }
        let Some(name) = side.as_name().filter(|name| !self.scope.is_known(name)) else { return };
        let paths = equals.paths();
        let is_plain = matches!(paths[..], [path] if self.scope.is_known(&path.name));
        let Some(mut meaning) =
            is_plain.then(|| self.scope.expression(&equals, &None).ok()).flatten()
        else {
            return;
        };
        // `n == grid[i].length` makes `n` one number, and the rows alike.
        if let Expression::Place(place) = &mut meaning
            && place.is_length
            && !matches!(self.scope.subject.variables[place.variable].role, Role::Argument(_))
        {
            for index in place.path.iter_mut().filter(|index| index.as_index().is_some()) {
                *index = Expression::Number(0);
            }
        }
        self.scope.define(name, None, meaning);
    }

    fn add(&mut self, statement: &Statement) -> Result<(), String> {
        let number = |count: usize| Term::Number(count as i128 * WHOLE);
        match statement {
            Statement::Compares { alternatives, guard } => match &alternatives[..] {
                _ if alternatives.iter().flatten().count() > MOST_LINKS => {
                    Err("it has too many parts".to_owned())
                }
                [links] => links
                    .iter()
                    .try_for_each(|link| self.add_condition(&[vec![link.clone()]], guard)),
                _ => self.add_condition(alternatives, guard),
            },
            Statement::Columns(path, names) => {
                self.add_link(path.length(), Relation::Equal, number(names.len()))
            }
            Statement::Has(paths, property) => {
                self.for_targets(paths, |this, target, _| this.add_property(target, property))
            }
            Statement::Permutation(paths, first, last) => {
                self.for_targets(paths, |this, target, path| {
                    let count = Term::binary(
                        Operator::Plus,
                        Term::binary(Operator::Minus, last.clone(), first.clone()),
                        number(1),
                    );
                    this.add_link(path.length(), Relation::Equal, count)?;
                    this.add_link(first.clone(), Relation::AtMost, Term::Path(path.each()))?;
                    this.add_link(Term::Path(path.each()), Relation::AtMost, last.clone())?;
                    this.add_property(target, &Property::Distinct)
                })
            }
            Statement::ConsistsOf(paths, letters) => {
                self.for_targets(paths, |this, target, path| {
                    let target = this.scope.down_to_numbers(target);
                    if target.is_length || *this.scope.type_of(&target) != Type::Char {
                        return Err(format!("`{}` holds no characters", path.name));
                    }
                    this.add_fact(&target, Property::OneOf(letters.clone()))
                })
            }
            Statement::OneOf(paths, choices) => self
                .for_targets(paths, |this, target, path| this.add_choices(target, path, choices)),
            Statement::Layout(_) if self.scope.subject.is_laid_out() => Ok(()),
            Statement::Layout(_) => Err("only a program's input is laid out".to_owned()),
        }
    }

    fn for_targets(
        &mut self,
        paths: &[Path],
        add: impl Fn(&mut Self, Target, &Path) -> Result<(), String>,
    ) -> Result<(), String> {
        for path in paths {
            for owner in self.scope.readings(&[path]) {
                let target = self.scope.target(path, &owner)?;
                add(self, target, path)?;
            }
        }
        Ok(())
    }

    fn add_property(&mut self, mut target: Target, property: &Property) -> Result<(), String> {
        let is_argument =
            matches!(self.scope.subject.variables[target.variable].role, Role::Argument(_));
        let ty = self.scope.type_of(&target);
        let is_single = item_type(ty).is_none() || *ty == Type::Str && !target.path.is_empty();
        let is_about_order = matches!(property, Property::Distinct | Property::Ordered { .. });
        if target.is_length {
            return Err("a length is only a number".to_owned());
        }
        // Said of an item, it is about the list that holds it. A string's own letters are `s`.
        let is_item = matches!(target.path[..], [Expression::Index(_)]);
        if is_about_order && is_item && (item_type(ty).is_none() || is_argument && is_single) {
            target.path.clear();
        } else if *property == Property::Distinct
            && item_type(ty).is_none()
            && !target.path.is_empty()
        {
            return self.add_fact(&target, Property::DistinctThroughout);
        }
        match property.needs(self.scope.type_of(&target)) {
            Some(needs) => Err(format!("that can be said only of {needs}")),
            None => self.add_fact(&target, property.clone()),
        }
    }

    fn add_choices(
        &mut self,
        target: Target,
        path: &Path,
        choices: &[Choice],
    ) -> Result<(), String> {
        let ty = if target.is_length { Type::I32 } else { self.scope.type_of(&target).clone() };
        let letter = |c: char| Data::Number(c as i64);
        let option = |choice: &Choice| match (choice, &ty) {
            (Choice::Text(text), Type::Str) => Some(Data::List(text.chars().map(letter).collect())),
            (Choice::Text(text), Type::Char) => text.chars().exactly_one().ok().map(letter),
            (&Choice::Number(parts), Type::Float) => parts.try_into().ok().map(Data::Number),
            (&Choice::Number(parts), Type::Int(_) | Type::Bool) => {
                (parts / WHOLE).try_into().ok().map(Data::Number)
            }
            _ => None,
        };
        let options: Option<Vec<_>> = choices.iter().map(option).collect();
        let options = options.ok_or_else(|| format!("not all of those are of the type {ty}"))?;
        if matches!(ty, Type::Int(_)) {
            let equal = |option: &Data| {
                vec![(
                    Term::Path(path.clone()),
                    Relation::Equal,
                    Term::Number(i128::from(option.number()) * WHOLE),
                )]
            };
            self.add_condition(&options.iter().map(equal).collect_vec(), &[])?;
        }
        if target.is_length {
            return Ok(());
        }
        self.add_fact(&target, Property::OneOf(options.into_iter().sorted().dedup().collect()))
    }

    fn add_fact(&mut self, target: &Target, property: Property) -> Result<(), String> {
        if !self.scope.place(target.clone()).fills_its_slot() {
            return Err("its indices must be plain names or numbers".to_owned());
        }
        self.facts.push(Fact { rule: self.rule, slot: self.scope.slot(target), property });
        Ok(())
    }

    fn add_link(&mut self, left: Term, relation: Relation, right: Term) -> Result<(), String> {
        self.add_condition(&[vec![(left, relation, right)]], &[])
    }

    fn add_condition(&mut self, alternatives: &[Vec<Link>], guard: &[Link]) -> Result<(), String> {
        let sides = alternatives.iter().flatten().flat_map(|(left, _, right)| [left, right]);
        for owner in self.scope.readings(&sides.flat_map(Term::paths).collect_vec()) {
            let mut resolve = |links: &[Link]| {
                let comparison = |(left, relation, right): &Link| {
                    let (left, right) = (
                        self.scope.expression(left, &owner)?,
                        self.scope.expression(right, &owner)?,
                    );
                    Ok(Comparison { left, relation: *relation, right })
                };
                links.iter().map(comparison).collect::<Result<Vec<_>, String>>()
            };
            let guard = resolve(guard)?;
            let alternatives = alternatives.iter().map(|links| resolve(links)).try_collect()?;
            let mut condition =
                Condition { rule: self.rule, alternatives, guard, indices: Vec::new() };
            self.find_indices(&mut condition)?;
            match self.as_order(&condition) {
                Some(fact) => self.facts.push(fact),
                None => self.conditions.push(condition),
            }
        }
        Ok(())
    }

    /// Each index runs over the first list that it is used on.
    fn find_indices(&self, condition: &mut Condition) -> Result<(), String> {
        let (mut homes, mut used) = (Vec::new(), Vec::new());
        for comparison in condition.comparisons().chain(&condition.guard) {
            for side in [&comparison.left, &comparison.right] {
                side.walk(&mut |part| match part {
                    Expression::Index(index) => used.push(*index),
                    Expression::Place(place) => {
                        let steps = place.path.iter().enumerate();
                        homes.extend(steps.filter_map(|(step, index)| {
                            Some((index.as_index()?.0, place.clone(), step))
                        }));
                    }
                    _ => {}
                });
            }
        }
        condition.indices = homes.into_iter().unique_by(|(index, ..)| *index).collect();
        match used
            .into_iter()
            .find(|index| condition.indices.iter().all(|(known, ..)| known != index))
        {
            Some(index) => Err(self.scope.unknown(&self.scope.indices[index])),
            None => Ok(()),
        }
    }

    /// `nums[i] < nums[i + 1]` says that the list is sorted, which is made by sorting.
    fn as_order(&self, condition: &Condition) -> Option<Fact> {
        let Comparison { left, relation, right } = condition.only()?;
        let (left, right) = (left.as_place()?, right.as_place()?);
        let ([a], [b]) = (&left.path[..], &right.path[..]) else { return None };
        let (a, b) = (a.as_index()?, b.as_index()?);
        if left.slot != right.slot || left.is_length || a.0 != b.0 || a.1.abs_diff(b.1) != 1 {
            return None;
        }
        let (is_greater, is_strict) = match relation {
            Relation::Less => (false, true),
            Relation::AtMost => (false, false),
            Relation::AtLeast => (true, false),
            Relation::Greater => (true, true),
            Relation::Equal | Relation::Unequal => return None,
        };
        let property = Property::Ordered { is_descending: is_greater == (a.1 < b.1), is_strict };
        Some(Fact { rule: self.rule, slot: Slot::new(left.variable, &[]), property })
    }
}
