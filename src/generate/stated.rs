//! From a fixture's `constraints`, its `generate` and its cases to the input model.

use itertools::Itertools;

use super::bounds::Nesting;
use super::data::Data;
use super::input_model::InputModel;
use super::rules::Rules;
use super::rules::syntax::Rule;
use super::subject::Role;
use super::vet::{self, Example};
use super::{implied, naming};
use crate::base::error::{Error, Result, bail};
use crate::base::names;
use crate::judge::Problem;
use crate::model::case::Input;
use crate::model::signature::{Entry, Method};
use crate::model::types::{self, Type};
use crate::store::fixture::{Bounds, Case, Fixture, GridShape, Stated};
use crate::store::library;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The sizes in the fixture's `generate` narrow the constraints.
    Stress,
    Submit,
}

/// All that a fixture says of its inputs.
#[derive(Clone)]
pub struct Specification<'a> {
    problem: &'a Problem,
    /// The entry point, under the names that the rules use.
    entry: Entry,
    examples: Vec<Example<'a>>,
    /// The constraints, and after them the rules that the types and the bounds come to.
    rules: Vec<Rule>,
    /// The cases that keep the constraints.
    within: Vec<Vec<Data>>,
    /// These variables' rows differ in length.
    ragged: Vec<usize>,
    /// The first case that breaks a constraint, and that constraint.
    pub breach: Option<(String, String)>,
    /// The first example of the page that does not fit a program's layout.
    pub misfit: Option<String>,
    most_tests: usize,
    /// The constraints of the group that narrows the inputs. Their rules come last.
    group: &'a [Stated],
    /// With no constraints, these are each parameter's bounds in full.
    pub bounds: Vec<(String, Bounds)>,
}

/// An error if a constraint cannot be read. While the main solution is too broken to name its
/// parameters, that cannot be told.
pub fn require_readable(problem: &Problem) -> Result<()> {
    if problem.fixture.constraints.is_empty() || problem.require_contract().is_err() {
        return Ok(());
    }
    let (specification, _) = Specification::of_constraints(problem)?;
    let mut groups = problem.fixture.groups.iter();
    groups.try_for_each(|it| specification.clone().within(&it.constraints)?.resolve(&[]).map(drop))
}

/// The first constraint that a case's input breaks, if that can be told.
pub fn constraint_broken_by<'a>(problem: &'a Problem, case: &Case) -> Option<&'a str> {
    let constraints = Some(&problem.fixture.constraints).filter(|all| !all.is_empty())?;
    let (specification, _) = Specification::of_constraints(problem).ok()?;
    let rules = specification.resolve(&[]).ok()?;
    let example = vet::examples(&specification.entry, std::slice::from_ref(case)).pop()?;
    let broken = match example.is_misfit(&rules) {
        true => specification.layout(),
        false => rules.broken_in(&example.tests(&rules)?).next(),
    };
    Some(&constraints.get(broken?)?.text)
}

/// The first rule that an input breaks, of those that the library has for the problem and its
/// fixture lacks. The library's solution is right only within them.
pub fn library_rule_broken_by(problem: &Problem, input: &Input) -> Option<String> {
    let item = library::item(&problem.fixture.library.as_ref()?.text)?;
    let theirs = Problem::of_library(&problem.workspace, item).ok()?;
    let is_lacking = |rule: &str| problem.fixture.constraints.iter().all(|own| own.text != rule);
    theirs.fixture.constraints.iter().find(|rule| is_lacking(&rule.text))?;
    theirs.require_contract().ok()?;
    constraint_broken_by(&theirs, &Case::new(input.clone(), None)).map(str::to_owned)
}

pub fn constraints_of(fixture: &Fixture) -> Result<Vec<Rule>> {
    parse(fixture, &fixture.constraints)
}

fn parse(fixture: &Fixture, stated: &[Stated]) -> Result<Vec<Rule>> {
    stated.iter().map(|it| it.text.parse().map_err(|why| error_in(fixture, it, why))).collect()
}

impl<'a> Specification<'a> {
    pub fn of(problem: &'a Problem, purpose: Purpose) -> Result<Self> {
        let (mut this, rules) = Self::of_constraints(problem)?;
        this.rules.extend(implied::rules(&this.entry, &rules, &this.within));
        let subject = rules.subject;
        let (fixture, mut stated) = (&problem.fixture, vec![None; subject.inputs().len()]);
        for (key, bounds) in &fixture.generate {
            let known = subject.inputs().iter().map(|variable| variable.name.as_str());
            let Some(variable) = names::position(key, known.clone()) else {
                let why = format!("`{key}` is not a parameter; {}", names::hint(key, known));
                return Err(fixture.error_at(bounds.at, why));
            };
            stated[variable] = Some(bounds);
        }
        for (variable, stated) in stated.into_iter().enumerate() {
            let nesting = Nesting::of(&subject, variable);
            let bounds = match stated.cloned() {
                _ if matches!(subject.variables[variable].role, Role::NodeOf(_)) => continue,
                _ if subject.seed() == Some(variable) => continue,
                _ if fixture.constraints.is_empty() => this.span(&nesting, stated)?,
                Some(bounds) if purpose == Purpose::Stress => bounds,
                Some(bounds) => Bounds { range: None, len: None, inner_len: None, ..bounds },
                None => continue,
            };
            let is_ragged =
                fixture.constraints.is_empty() && bounds.shape == Some(GridShape::Ragged);
            this.ragged.extend(is_ragged.then_some(variable));
            this.rules.extend(nesting.rules(&bounds));
        }
        Ok(this)
    }

    /// The inputs that also keep the constraints of a group.
    pub fn within(mut self, group: &'a [Stated]) -> Result<Self> {
        self.rules.extend(parse(&self.problem.fixture, group)?);
        Ok(Self { group, ..self })
    }

    fn layout(&self) -> Option<usize> {
        self.rules.iter().position(|rule| matches!(rule, Rule::Layout(_)))
    }

    /// The rules may use the fixture's names for the parameters, or the solution's.
    fn of_constraints(problem: &'a Problem) -> Result<(Self, Rules)> {
        let (fixture, own) = (&problem.fixture, entry(problem));
        let written = constraints_of(fixture)?;
        let under = |entry: Entry| {
            let (examples, rules) = (vet::examples(&entry, &fixture.cases), written.clone());
            let (within, ragged, breach, misfit, most_tests, group, bounds) = Default::default();
            let this = Self {
                problem,
                entry,
                examples,
                rules,
                within,
                ragged,
                breach,
                misfit,
                most_tests,
                group,
                bounds,
            };
            this.resolve(&[]).map(|rules| (this, rules))
        };
        let (mut this, rules) = match written.is_empty() {
            true => under(own)?,
            false => under(naming::as_in_fixture(&own, &written, &fixture.cases))
                .or_else(|error| under(own).map_err(|_| error))?,
        };
        for example in &this.examples {
            let (tests, name) = (example.tests(&rules).unwrap_or_default(), &example.case.name);
            let mut broken = rules.broken_in(&tests).next().filter(|_| !tests.is_empty());
            if tests.is_empty() && example.is_misfit(&rules) {
                broken = this.layout();
                this.misfit = this.misfit.or(example.case.is_page_example().then(|| name.clone()));
            }
            match broken.map(|rule| fixture.constraints.get(rule)) {
                Some(Some(rule)) => {
                    _ = this.breach.get_or_insert((name.clone(), rule.text.clone()))
                }
                Some(None) => {}
                None => {
                    this.most_tests = this.most_tests.max(tests.len());
                    this.within.extend(tests);
                }
            }
        }
        Ok((this, rules))
    }

    fn span(&mut self, nesting: &Nesting, stated: Option<&Bounds>) -> Result<Bounds> {
        let (Problem { fixture, files, .. }, name) = (self.problem, nesting.name);
        if stated.is_none() && self.within.is_empty() {
            let label = &files.fixture.label;
            bail!("{label}: no case shows what `{name}` may be; add a case, or \"generate\"");
        }
        let bounds = nesting.spanned(stated, &self.within);
        for end in bounds.range.iter().flat_map(|(least, most)| [least, most]) {
            nesting.leaf.conform(end, types::Role::Argument).map_err(|misfit| {
                let why = misfit.about("an end of \"range\"");
                fixture.error_at(bounds.at, format!("cannot generate `{name}`: {why}"))
            })?;
        }
        self.bounds.push((name.to_owned(), bounds.clone()));
        Ok(bounds)
    }

    fn resolve(&self, further: &[Rule]) -> Result<Rules> {
        vet::read(&[&self.rules, further].concat(), &self.entry, &self.examples)
            .and_then(|(rules, errors)| errors.into_iter().next().map_or(Ok(rules), Err))
            .map_err(|it| self.locate(it.rule, it.why))
    }

    /// The model of the inputs that also keep some `further` rules.
    pub fn model(&self, further: &[Rule]) -> Result<InputModel> {
        let model = InputModel::new(self.resolve(further)?, self.within.clone());
        let mut model = model.map_err(|it| self.locate(it.rule, it.why))?;
        model.most_tests_seen = self.most_tests;
        self.ragged.iter().for_each(|&variable| model.make_ragged(variable));
        Ok(model)
    }

    /// An error if hardly any input of the model can be made.
    pub fn require_buildable(&self, model: &InputModel) -> Result<()> {
        let Some(rule) = model.obstacle() else { return Ok(()) };
        let is_constraint = rule < self.problem.fixture.constraints.len();
        let advice = if is_constraint { "move it to \"unread\"" } else { "widen it" };
        let why = "hardly any input that the judge makes keeps it";
        Err(self.locate(rule, format!("{why}; {advice}, or write a generator")))
    }

    fn locate(&self, rule: usize, why: String) -> Error {
        let fixture = &self.problem.fixture;
        let in_group = (rule + self.group.len()).checked_sub(self.rules.len());
        match fixture.constraints.get(rule).or_else(|| self.group.get(in_group?)) {
            Some(stated) => error_in(fixture, stated, why),
            None => {
                let at = fixture.generate.first().map_or(0, |(_, bounds)| bounds.at);
                fixture.error_at(at, format!("\"generate\": {why}"))
            }
        }
    }
}

/// What the rules are about. A program that is wired to a function has that function's parameters.
fn entry(problem: &Problem) -> Entry {
    let contract = problem.contract();
    let mut entry = match (&contract.model, contract.kind.parameters()) {
        (Entry::Program, Some(parameters)) => {
            Entry::function(Method::new("", parameters.to_vec(), Type::Any), None)
        }
        (model, _) => model.as_in_cases(),
    };
    // Parameters that share a name, such as `_`, each need rules of their own.
    for params in entry.methods_mut().iter_mut().map(|method| &mut method.params) {
        if !params.iter().map(|param| &param.name).all_unique() {
            params.iter_mut().zip(1..).for_each(|(param, at)| param.name += &at.to_string());
        }
    }
    entry
}

fn error_in(fixture: &Fixture, Stated { text, at }: &Stated, why: String) -> Error {
    fixture.error_at(*at, format!("the constraint `{text:.80}`: {why}"))
}
