//! The values in an example of a function or a design class.

use super::page::{Example, Page};
use crate::base::names;
use crate::model::notation::{Literal, Parser};

/// An example of a function or a design class, read but not yet held against a signature.
pub struct Reading {
    pub arguments: Vec<Literal>,
    /// Text after the arguments, and why reading stopped there.
    pub left_over: Option<(String, String)>,
    pub output: Result<Output, String>,
}

pub struct Output {
    pub answer: Literal,
    /// The `2` of `2, nums = [1,2,_]`.
    pub length: Option<i128>,
    /// Text after the answer, on its line.
    pub remark: String,
}

impl Output {
    /// Whether it reads "this or that".
    pub fn offers_another(&self) -> bool {
        self.remark.starts_with("or ") || self.remark.starts_with('或')
    }
}

impl Page {
    pub fn readings(&self) -> Vec<Reading> {
        self.examples.iter().map(Example::read).collect()
    }
}

impl Example {
    pub fn read(&self) -> Reading {
        let mut parser = Parser::new(&self.input);
        let (mut arguments, error) = parser.arguments();
        let left_over = error.map(|error| (parser.rest().to_owned(), error.message));
        // `Input: x = 1 Output: 2` on one line reads as two named values.
        let is_output = |found: &Literal| {
            found.name.as_deref().is_some_and(|n| names::same(n, "output") || n == "输出")
        };
        let output = match (&self.output, arguments.iter().position(is_output)) {
            (Some(text), _) => read_output(text),
            (None, Some(at)) => {
                let answer = Literal { name: None, ..arguments.split_off(at).swap_remove(0) };
                Ok(Output { answer, length: None, remark: String::new() })
            }
            (None, None) => Err("it has no output".to_owned()),
        };
        // A drawing of a tree, under the arguments, starts with a number.
        if left_over.is_some() && arguments.first().is_some_and(|first| first.name.is_some()) {
            arguments.retain(|argument| argument.name.is_some());
        }
        Reading { arguments, left_over, output }
    }
}

fn read_output(text: &str) -> Result<Output, String> {
    let prose = || {
        format!(
            "its output `{:.50}` is not a plain value",
            text.lines().next().unwrap_or("").trim()
        )
    };
    let mut parser = Parser::new(text);
    parser.allows_blanks = true;
    let mut answer = parser.argument().map_err(|_| prose())?;
    let mut length = None;
    let mut ahead = parser.clone();
    ahead.skip_separator();
    let is_same_line = !parser.rest()[..parser.rest().len() - ahead.rest().len()].contains('\n');
    if let (Some(count), Ok(array), true) = (answer.value.as_int(), ahead.argument(), is_same_line)
        && array.name.is_some()
        && array.value.is_list()
    {
        (answer, length, parser) = (array, Some(count), ahead);
    }
    if !is_remark(parser.rest()) {
        return Err(prose());
    }
    let remark = parser
        .rest()
        .lines()
        .next()
        .unwrap_or("")
        .trim_matches([' ', '\t', '.', '。', ',', '，', ';', '`']);
    Ok(Output { answer, length, remark: remark.to_owned() })
}

/// Whether the text after a value leaves that value as it stands: nothing, a new line, an aside or
/// a comment, rather than more of the value, as in `1 2 3`, `1/2` or `2 is the answer`.
pub fn is_remark(rest: &str) -> bool {
    let line = rest.lines().next().unwrap_or("").trim();
    let after_stop = line.trim_start_matches([',', '，', '.', '。', ';', '；', '`', ' ']);
    let openings = ["(", "（", "//", "#", "or ", "Explanation"];
    after_stop.is_empty()
        || openings.iter().any(|opening| after_stop.starts_with(opening))
        || has_chinese(&after_stop.chars().take(1).collect::<String>())
        || after_stop.len() < line.len()
            && after_stop.starts_with(char::is_alphabetic)
            && !after_stop.contains('=')
}

pub fn has_chinese(text: &str) -> bool {
    text.contains(|c| ('\u{4e00}'..='\u{9fff}').contains(&c))
}
