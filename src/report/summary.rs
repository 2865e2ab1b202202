//! The report of a whole `judge run`, printed as it comes.

use itertools::Itertools;

use super::results::{self, SolutionResult};
use super::terminal::{self, dim};
use crate::base::error::Error;
use crate::base::names::counted;
use crate::base::text::escape;
use crate::model::verdict::Verdict;

pub enum Outcome {
    Judged(SolutionResult),
    Skipped(String),
    Failed(Error),
    /// The problem has no such solution or case, which matters only if no other has.
    Unmatched(Error),
}

#[derive(Default)]
pub struct Summary {
    as_json: bool,
    results: Vec<SolutionResult>,
    errors: Vec<String>,
    unmatched: Option<Error>,
}

impl Summary {
    pub fn new(as_json: bool) -> Self {
        Self { as_json, ..Self::default() }
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    pub fn is_all_accepted(&self) -> bool {
        self.results.iter().all(SolutionResult::is_as_wanted)
    }

    pub fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Judged(result) => {
                if !self.as_json {
                    terminal::say(result.render());
                }
                self.results.push(result);
            }
            Outcome::Skipped(reason) => terminal::remark(format!("skipped {reason}")),
            // One bad fixture, or a missing compiler, is the same error for many solutions.
            Outcome::Failed(error) if self.errors.contains(&error.0) => {}
            Outcome::Failed(error) => {
                terminal::complain(&error);
                self.errors.push(error.0);
            }
            Outcome::Unmatched(error) => drop(self.unmatched.get_or_insert(error)),
        }
    }

    pub fn finish(&mut self) {
        if self.results.is_empty() && self.errors.is_empty() {
            let nothing =
                Error("there is no case to run; `judge list` shows the problems".to_owned());
            let error = self.unmatched.take().unwrap_or(nothing);
            self.add(Outcome::Failed(error));
        }
        if self.as_json {
            return terminal::emit(&results::json(&self.results, &self.errors));
        }
        let accepted = self.results.iter().filter(|result| result.verdict() == Verdict::Ac).count();
        if self.is_all_accepted() && !self.has_errors() {
            self.point_to_submit();
        } else if self.results.len() > 1 {
            let errors = Some(self.errors.len()).filter(|&count| count > 0);
            let errors =
                errors.map(|count| format!("; {}", counted(count, "error"))).unwrap_or_default();
            terminal::say(format!(
                "{accepted} of {} accepted{errors}",
                counted(self.results.len(), "solution")
            ));
        }
    }

    fn point_to_submit(&self) {
        let untested = self.results.iter().filter(|result| result.hidden.is_none());
        let name = match untested.map(|result| result.problem.as_str()).all_equal_value() {
            Ok(name) => name,
            Err(differing) if differing.0.is_some() => "NAME",
            Err(_) => return,
        };
        let submit = escape(&terminal::command(&["submit", name]));
        terminal::say(dim(format!(
            "AC on the stored examples alone; `{submit}` runs hidden tests too"
        )));
    }
}
