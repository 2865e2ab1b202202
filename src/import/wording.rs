//! What a statement's wording says about judging, and what it is called.

use super::text::has_any;
use super::{letter_case, order};
use crate::model::signature::Entry;
use crate::model::types::Type;
use crate::store::fixture::Fixture;

const ABOUT_ERROR: [&str; 7] = ["within", "error", "accepted", "误差", "相差", "以内", "正确答案"];

pub struct Wording<'a> {
    page: &'a str,
    /// In lower case, and without the marks and spaces that emphasis leaves.
    plain: String,
}

impl<'a> Wording<'a> {
    pub fn of(page: &'a str) -> Self {
        Self { page, plain: join_chinese(&page.to_lowercase().replace(['*', '`', '$'], "")) }
    }

    /// Sets the fixture's options.
    pub fn apply(&self, entry: &Entry, fixture: &mut Fixture, notes: &mut Vec<String>) {
        fixture.title = self.title().map(str::to_owned);
        fixture.source = self.link().map(str::to_owned).into_iter().collect();
        let answers: Vec<_> = match entry {
            Entry::Function { .. } => vec![entry.answer_type()],
            Entry::Design { methods, .. } => methods.iter().map(|method| &method.returns).collect(),
            Entry::Program => return self.apply_to_program(fixture, notes),
        };
        if answers.iter().any(|ty| *ty.leaf() == Type::Float) {
            fixture.tolerance = self.tolerance();
        }
        order::apply(self, &answers, fixture, notes);
    }

    fn apply_to_program(&self, fixture: &mut Fixture, notes: &mut Vec<String>) {
        if order::is_said_to_be_free(self) {
            let advice = "if that means of the lines, set \"compare\" to \"any_order\"";
            notes.push(format!("the page allows any order; {advice}"));
        }
        fixture.tolerance = self.tolerance();
        fixture.ignore_case = letter_case::is_free(self.sentences());
    }

    /// The first line, if it starts with the problem's number.
    fn title(&self) -> Option<&str> {
        let mut lines = self.page.lines().map(|line| line.trim_matches(['#', ' ']));
        let line = lines.find(|line| !line.is_empty())?;
        let (number, _) = line.split_once([' ', '.'])?;
        (line.len() < 120 && number.ends_with(|c: char| c.is_ascii_digit())).then_some(line)
    }

    fn link(&self) -> Option<&str> {
        let mut lines = self.page.lines().map(str::trim);
        lines.find(|l| l.starts_with("https://") && l.contains("/problem") && !l.contains(' '))
    }

    /// What stands above the examples. Below them, a whole page names related problems.
    pub fn statement(&self) -> &str {
        let examples =
            ["\nexample", "\n示例"].iter().filter_map(|heading| self.plain.find(heading));
        &self.plain[..examples.min().unwrap_or(self.plain.len())]
    }

    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        sentences(&self.plain)
    }

    fn tolerance(&self) -> Option<f64> {
        self.sentences().filter(|sentence| has_any(sentence, &ABOUT_ERROR)).find_map(negative_power)
    }
}

pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '。']).flat_map(|line| line.split(". "))
}

fn join_chinese(text: &str) -> String {
    let mut joined = String::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        if joined.ends_with(|c: char| c.is_ascii()) || word.starts_with(|c: char| c.is_ascii()) {
            joined.push(' ');
        }
        joined += word;
    }
    joined
}

/// `10-5`, as copying flattens the superscript, and the other ways of writing that.
fn negative_power(sentence: &str) -> Option<f64> {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    let flatten = |c: char| match (c, RAISED.chars().position(|raised| raised == c)) {
        ('⁻' | '−' | '–', _) => Some('-'),
        ('^' | '{' | '(' | ' ', _) => None,
        (_, Some(digit)) => char::from_digit(digit as u32, 10),
        _ => Some(c),
    };
    let flat: String = sentence.chars().filter_map(flatten).collect();
    let power: u8 = pattern!(r"(?:10|1e)-(\d+)").captures(&flat)?[1]
        .parse()
        .ok()
        .filter(|p| (1..=15).contains(p))?;
    format!("1e-{power}").parse().ok()
}
