//! Cuts a copied page into its examples, by the headings that the sites use.

use super::heading::{Heading, Topic};
use crate::model::notation;

/// The text under an input heading, and under the output heading after it.
#[derive(Debug)]
pub struct Example {
    pub input: String,
    pub output: Option<String>,
}

#[derive(Default)]
pub struct Page {
    pub examples: Vec<Example>,
    /// Whether it has the headings of a site that sets programs.
    pub describes_program: bool,
    /// How many outputs, and example headings, have no input.
    pub without_input: usize,
}

/// A heading and the text under it.
struct Section {
    heading: Heading,
    body: String,
}

/// The text with plain line ends and spaces, and nothing invisible.
pub fn normalise(text: &str) -> String {
    let plain = |c| match c {
        '\r' | '\u{2028}' => '\n',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        other => other,
    };
    let is_seen = |&c: &char| !notation::is_invisible(c) && (c.is_whitespace() || !c.is_control());
    text.replace("\r\n", "\n").chars().filter(is_seen).map(plain).collect()
}

impl Page {
    pub fn read(text: &str) -> Self {
        let sections = sections(text);
        let starts_samples =
            |heading: &Heading| heading.topic == Topic::Example || heading.is_sample;
        let first_sample = sections.iter().position(|section| starts_samples(&section.heading));
        let mut page = Self::default();
        let mut sections = sections.into_iter().enumerate().peekable();
        while let Some((at, Section { heading, body })) = sections.next() {
            let next = sections.peek().map(|(_, next)| next.heading.topic);
            match heading.topic {
                Topic::Input => {
                    let output = sections.next_if(|_| next == Some(Topic::Output));
                    // Above the samples, `Input` heads a description.
                    let is_above_samples = first_sample.is_some_and(|first| at < first);
                    if is_above_samples && notation::arguments(&body).is_err() {
                        page.describes_program = true;
                        continue;
                    }
                    page.describes_program |= heading.is_sample;
                    let output = output.map(|(_, section)| section.body);
                    page.examples.push(Example { input: body, output });
                }
                Topic::Format => page.describes_program = true,
                Topic::Output => page.without_input += 1,
                Topic::Example => {
                    let has_parts = matches!(next, Some(Topic::Input | Topic::Output));
                    page.without_input += usize::from(heading.is_numbered && !has_parts);
                }
                Topic::Other => {}
            }
        }
        page
    }
}

fn sections(text: &str) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    for mut line in text.lines().filter(|line| !is_fence(line)) {
        // Headings can share a line: `Example 1: Input: ...`.
        while let Some((heading, rest)) = Heading::read(line) {
            // An explanation may quote the input.
            line = if heading.topic == Topic::Other { "" } else { rest.trim_start() };
            let is_empty_output =
                |last: &Section| last.heading.topic == Topic::Output && last.body.is_empty();
            if heading.topic != Topic::Output || !sections.last().is_some_and(is_empty_output) {
                sections.push(Section { heading, body: String::new() });
            }
        }
        let Some(Section { body, .. }) = sections.last_mut() else { continue };
        if !body.is_empty() || !line.trim().is_empty() {
            *body += line;
            body.push('\n');
        }
    }
    sections
}
