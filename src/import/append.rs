//! Adds cases to a problem, without repeating an input or a name.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::base::error::{Result, bail};
use crate::judge::Problem;
use crate::model::case::Input;
use crate::model::value::Value;
use crate::store::fixture::{Case, Fixture, edit};

/// Appends the cases whose input is new, and says how many that was.
pub fn new_ones(problem: &Problem, mut cases: Vec<Case>) -> Result<usize> {
    let added = edit::append(&problem.files.fixture, |fixture| {
        let mut known = Known::of(problem, fixture);
        cases.retain_mut(|case| known.admit(case));
        Ok(cases)
    })?;
    Ok(added.len())
}

/// Appends a case unless its input or name is already there, and gives its name.
pub fn one(problem: &Problem, mut case: Case) -> Result<String> {
    let added = edit::append(&problem.files.fixture, |fixture| {
        let mut known = Known::of(problem, fixture);
        known.refuse_repeat(&case)?;
        known.admit(&mut case);
        Ok(vec![case])
    })?;
    Ok(added[0].name.clone())
}

/// An error if [`one`] would refuse the case.
pub fn refuse_repeat(problem: &Problem, case: &Case) -> Result<()> {
    Known::of(problem, &problem.fixture).refuse_repeat(case)
}

/// The inputs and names that a fixture has.
struct Known<'a> {
    problem: &'a Problem,
    /// The name of the case with each input.
    inputs: HashMap<String, String>,
    names: HashSet<String>,
}

impl<'a> Known<'a> {
    fn of(problem: &'a Problem, fixture: &Fixture) -> Self {
        let mut known = Self { problem, inputs: HashMap::new(), names: HashSet::new() };
        fixture.cases.iter().for_each(|case| known.insert(case));
        known
    }

    /// The same for inputs that differ only in how they are written.
    fn key(&self, input: &Input) -> String {
        match (input, self.problem.contract().bind(input)) {
            (Input::Text(text), _) => text.trim_end().lines().map(str::trim_end).join("\n"),
            (_, Ok(inputs)) => Value::from_iter(inputs).to_string(),
            (_, Err(_)) => input.to_string(),
        }
    }

    fn insert(&mut self, case: &Case) {
        self.inputs.insert(self.key(&case.input), case.name.clone());
        self.names.insert(case.name.to_lowercase());
    }

    fn refuse_repeat(&self, case: &Case) -> Result<()> {
        let label = &self.problem.files.fixture.label;
        if let Some(name) = self.inputs.get(&self.key(&case.input)) {
            bail!("{label} already has this input, as case {name}; edit that case instead");
        }
        if self.names.contains(&case.name.to_lowercase()) && case.name != case.input.derived_name()
        {
            bail!("{label} already has a case named {}; choose another --name", case.name);
        }
        Ok(())
    }

    /// Takes in a new case, renamed if its name is taken. Says whether its input is new.
    fn admit(&mut self, case: &mut Case) -> bool {
        if self.inputs.contains_key(&self.key(&case.input)) {
            return false;
        }
        let numbered = (2..).map(|number| format!("{:.50}_{number}", case.name));
        let mut options = [case.name.clone()].into_iter().chain(numbered);
        case.name =
            options.find(|name| !self.names.contains(&name.to_lowercase())).unwrap_or_default();
        self.insert(case);
        true
    }
}
