//! Python solutions. The interpreter outlines the file, and `runtime/driver.py` runs it.

mod annotation;
mod header;
mod interpreter;
mod outline;
mod plan;
mod stub;
mod typing;

use interpreter::Interpreter;
use outline::PythonCode;

use super::starter::{self, Syntax};
use super::{Code, Compiled, Executable, Language, Profile, Toolbox};
use crate::base::error::Result;
use crate::model::outline::{Hints, Outline};
use crate::model::signature::Entry;

pub struct Python;

impl Language for Python {
    fn name(&self) -> &'static str {
        "Python"
    }

    fn extension(&self) -> &'static str {
        "py"
    }

    fn missing(&self, tools: &Toolbox) -> Option<String> {
        tools.get::<interpreter::Installed>().err().map(|error| error.0)
    }

    fn read(&self, text: String, label: &str, tools: &Toolbox) -> Result<Compiled<Box<dyn Code>>> {
        let code = PythonCode::read(text, label, &Interpreter::find(tools)?)?;
        Ok(code.map(|code| Box::new(code) as _))
    }

    fn starter(&self, page: &str) -> Outline {
        let syntax = Syntax {
            class: "class ",
            method: &["def "],
            constructor: "__init__",
            read_method: header::starter_method,
        };
        starter::outline(page, &syntax)
    }

    fn signatures(&self, entry: &Entry) -> Vec<String> {
        stub::signatures(entry)
    }

    fn stub(&self, entry: &Entry) -> String {
        stub::blank(entry)
    }
}

impl Code for PythonCode {
    fn entry(&self, hints: &Hints, model: Option<&Entry>) -> Result<Compiled<Entry>> {
        let declared =
            super::choose_entry(&self.outline, hints, &self.label, "`class Solution`, script")?;
        Ok(declared.map(|declared| typing::complete(declared, hints, model)))
    }

    fn build(
        &self,
        entry: &Entry,
        _: Profile,
        tools: &Toolbox,
    ) -> Result<Compiled<Box<dyn Executable>>> {
        if let Some(api) = self.hidden_api.filter(|_| !entry.is_program()) {
            return Err(super::hidden_api(&self.label, api));
        }
        let plan = plan::for_solution(self, entry);
        let runner =
            Interpreter::find(tools)?.runner(&self.label, &plan, super::channel_of(entry))?;
        Ok(Ok(Box::new(runner)))
    }

    /// The file without its own node classes, which the site would not accept in an answer.
    fn export(&self, entry: &Entry) -> String {
        let is_node =
            |line| !entry.is_program() && self.node_lines.iter().any(|node| node.contains(&line));
        let kept = (1..).zip(self.text.split_inclusive('\n')).filter(|&(line, _)| !is_node(line));
        kept.map(|(_, text)| text).collect()
    }
}
