//! What is on record for a case: its `expected`, and its snapshot.

use itertools::Itertools;

use super::Problem;
use crate::base::error::{Context, Result, bail};
use crate::base::files::LabelledFile;
use crate::model::json;
use crate::model::value::Value;
use crate::store::fixture::Case;
use crate::store::snapshot;

/// What is known of a case's right answer, beside any checker.
#[derive(Clone, Default)]
pub struct OnRecord {
    pub expected: Option<Value>,
    pub snapshot: Option<Value>,
}

impl OnRecord {
    pub fn expecting(answer: Value) -> Self {
        Self { expected: Some(answer), snapshot: None }
    }

    pub fn is_empty(&self) -> bool {
        self.expected.is_none() && self.snapshot.is_none()
    }
}

impl Problem {
    pub fn on_record(&self, case: &Case, inputs: &[Value]) -> Result<OnRecord> {
        let fit = |value: &Value| self.contract().kind.fit_expected(inputs, value);
        let expected = case.expected.as_ref().map(fit).transpose().context(&case.name)?;
        // One that no longer fits the types is out of date, and will be reported as different.
        let snapshot = self.read_snapshot(case)?.map(|value| fit(&value).unwrap_or(value));
        Ok(OnRecord { expected, snapshot })
    }

    pub fn snapshot_file(&self, case: &Case) -> LabelledFile {
        snapshot::file(&self.workspace.project, self.name(), case)
    }

    fn read_snapshot(&self, case: &Case) -> Result<Option<Value>> {
        let file = self.snapshot_file(case);
        let Some(body) = snapshot::body(&file)? else { return Ok(None) };
        if self.contract().kind.is_text() {
            return Ok(Some(body.into()));
        }
        match json::parse(&body) {
            Ok(value) => Ok(Some(value)),
            Err(error) => bail!("{}: {}; delete it to record it again", file.label, error.message),
        }
    }

    /// An answer laid out for reading: a program's text, or JSON with one inner list a line.
    pub fn snapshot_text(&self, inputs: &[Value], answer: &Value) -> String {
        let contract = self.contract();
        if let Some(text) = contract.as_text(answer) {
            return text.to_owned();
        }
        let answer = contract.kind.canonical(inputs, answer, contract.rules);
        let line = answer.to_string();
        if answer.is_list() && (line.len() > 100 || answer.items().any(|item| item.is_list())) {
            return format!("[\n  {}\n]", answer.items().format(",\n  "));
        }
        line
    }
}
