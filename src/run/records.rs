//! Reads what a runtime wrote down.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use super::protocol::Trouble;
use crate::model::json::{JsonReader, Parsed};
use crate::model::nodes;
use crate::model::value::Value;

#[derive(Clone, Debug)]
pub struct Complaint {
    pub trouble: Trouble,
    pub message: String,
    /// `file:line:column`, where the runtime knows it.
    pub place: Option<String>,
}

impl Complaint {
    pub fn new(trouble: Trouble, message: impl Into<String>) -> Self {
        Self { trouble, message: message.into(), place: None }
    }
}

/// The list of what each call gave, as the runtime wrote it. Most are only compared, and never read.
#[derive(Clone, PartialEq)]
pub struct Results(pub Arc<str>);

/// Why results cannot be read.
pub struct Unreadable {
    pub complaint: Complaint,
    /// How many of them come before the one at fault.
    pub readable: usize,
}

impl Results {
    pub fn read(&self) -> Result<Value, Unreadable> {
        let (mut refusal, mut readable) = (None, 0);
        let mut with_reader = |work: &mut dyn FnMut(&mut JsonReader) -> Parsed<Value>| {
            let mut reader = JsonReader::new(&self.0)?;
            reader.expand = Some(nodes::notation_of_walk);
            let value = work(&mut reader);
            refusal = reader.refusal;
            value
        };
        let error = match with_reader(&mut |reader| reader.value()) {
            Ok(results) => return Ok(results),
            Err(error) => error,
        };
        let _ = with_reader(&mut |reader| {
            reader.array(|reader| reader.value().map(|_| readable += 1)).map(|()| Value::Null)
        });
        let message =
            refusal.unwrap_or_else(|| format!("its answer cannot be read: {}", error.message));
        Err(Unreadable { complaint: Complaint::new(Trouble::BadAnswer, message), readable })
    }
}

/// What came of one line of a batch.
#[derive(Clone)]
pub enum Reply {
    /// The time is that inside the calls.
    Answered(Results, Duration),
    /// It crashed or complained, once this many calls of a design class had begun.
    Failed { calls: usize },
    /// The process broke a limit.
    Stopped,
}

impl Reply {
    pub fn results(&self) -> Option<&Results> {
        if let Self::Answered(results, _) = self { Some(results) } else { None }
    }
}

#[derive(Default)]
pub struct Records {
    pub replies: Vec<Reply>,
    /// The answer in the last reply, even if a complaint came before it.
    pub answer: Option<(Results, Duration)>,
    pub complaints: Vec<Complaint>,
}

impl Records {
    pub fn read(bytes: &[u8]) -> Self {
        let (mut records, mut has_complained) = (Self::default(), false);
        // The strict reading is several times as fast.
        let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from);
        for line in text.lines() {
            let reply = if let Some((results, time)) = read_answer(line) {
                records.answer = Some((results.clone(), time));
                if has_complained {
                    Reply::Failed { calls: 0 }
                } else {
                    Reply::Answered(results, time)
                }
            } else if let Some(calls) = read_failure(line) {
                Reply::Failed { calls }
            } else {
                let complaint = read_complaint(line);
                has_complained |= complaint.as_ref().is_some_and(|it| it.trouble != Trouble::Note);
                records.complaints.extend(complaint);
                continue;
            };
            records.replies.push(reply);
            has_complained = false;
        }
        records
    }
}

fn read_answer(line: &str) -> Option<(Results, Duration)> {
    let (results, nanos) =
        line.strip_prefix(r#"["answer","#)?.strip_suffix(']')?.rsplit_once(',')?;
    Some((Results(results.into()), Duration::from_nanos(nanos.parse().ok()?)))
}

fn read_failure(line: &str) -> Option<usize> {
    line.strip_prefix(r#"["failed","#)?.strip_suffix(']')?.parse().ok()
}

fn read_complaint(line: &str) -> Option<Complaint> {
    let [word, message, place]: [String; 3] = serde_json::from_str(line).ok()?;
    let &(_, trouble) = Trouble::WORDS.iter().find(|(known, _)| *known == word)?;
    Some(Complaint { trouble, message, place: Some(place).filter(|place| !place.is_empty()) })
}
