//! From the text of a page's examples to cases. What cannot be read for certain is left out and
//! reported, never guessed.

use super::Imported;
use super::page::{Example, Page};
use super::reading::{Output, Reading, has_chinese, is_remark};
use crate::base::error::{Result, bail};
use crate::base::names;
use crate::judge::kind::{self, Kind};
use crate::model::case::Input;
use crate::model::notation::Literal;
use crate::model::signature::{Answer, Entry};
use crate::model::types::Type;
use crate::model::value::Value;
use crate::store::fixture::Case;

const LOOKED_FOR: &str = "Looked for lines that start with `Input:` and `Output:`, `输入：` and \
    `输出：`, `样例输入` and `样例输出`, `输入 #1` and `输出 #1`, or `Sample Input` and `Sample Output`. \
    Copy the whole statement, with its examples.";

pub fn cases(page: &Page, entry: &Entry, label: &str) -> Result<Imported> {
    let (mut cases, mut notes, mut shows_alternatives) = (Vec::new(), Vec::new(), false);
    let kind = kind::of(entry);
    for (number, example) in (1..).zip(&page.examples) {
        let mut note = |text: String| notes.push(format!("example {number}: {text}"));
        let read = match entry {
            Entry::Program => Ok(program_case(example, &mut note)),
            _ => {
                let reading = example.read();
                shows_alternatives |= reading.output.as_ref().is_ok_and(Output::offers_another);
                function_case(reading, entry, &*kind, &mut note)
            }
        };
        match read {
            Ok(mut case) => {
                case.name = format!("example_{number}");
                cases.push(case);
            }
            Err(why) => note(format!("left out: {why}")),
        }
    }
    if page.without_input > 0 {
        notes.push(format!(
            "left out {} with no input line",
            names::counted(page.without_input, "example")
        ));
    }
    if page.examples.is_empty() {
        bail!("{label}: no examples found, so nothing was written.\n{LOOKED_FOR}");
    }
    if cases.is_empty() {
        let reasons = notes.iter().take(5).cloned().collect::<Vec<_>>().join("\n");
        bail!(
            "{label}: no example could be used, so nothing was written.\n{reasons}\nMend the examples in the page, and try again."
        );
    }
    Ok(Imported { cases, notes, shows_alternatives })
}

fn program_case(example: &Example, note: &mut impl FnMut(String)) -> Case {
    let input = sample_lines(&example.input).join("\n");
    // What the sites print where a program has no input.
    let input = if ["", "无", "(无)", "（无）"].contains(&input.as_str()) {
        String::new()
    } else {
        input + "\n"
    };
    let mut lines = sample_lines(example.output.as_deref().unwrap_or(""));
    let starts_in_ascii = lines.first().is_some_and(|first| first.is_ascii());
    let is_prose = |at: usize| {
        let is_sentence = lines[at - 1].is_empty()
            && lines[at].split(' ').count() > 4
            && lines[at].ends_with(['.', ':']);
        starts_in_ascii && (has_chinese(lines[at]) || is_sentence && !lines[0].ends_with('.'))
    };
    if let Some(at) = (1..lines.len()).find(|&at| is_prose(at)) {
        note(format!("took `{:.40}` and what follows as prose, not output", lines[at]));
        lines.truncate(at);
        trim_furniture(&mut lines);
    }
    if lines.is_empty() {
        note("it has no output, so the case has no \"expected\"".to_owned());
    }
    let expected = (!lines.is_empty()).then(|| Value::from(lines.join("\n") + "\n"));
    Case::new(Input::Text(input.into()), expected)
}

fn sample_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<_> = text.lines().map(str::trim_end).collect();
    let leading = lines.iter().take_while(|line| ["", "Copy", "复制"].contains(line)).count();
    lines.drain(..leading);
    trim_furniture(&mut lines);
    lines
}

/// Drops trailing blank lines, and the text of the copy button, which is copied with the page.
fn trim_furniture(lines: &mut Vec<&str>) {
    let mut has_button = true;
    while let Some(&last) = lines.last() {
        if !(last.is_empty()
            || ["copy", "Copy", "复制"].contains(&last) && std::mem::take(&mut has_button))
        {
            break;
        }
        lines.pop();
    }
}

fn function_case(
    reading: Reading,
    entry: &Entry,
    kind: &dyn Kind,
    note: &mut impl FnMut(String),
) -> Result<Case, String> {
    let Reading { mut arguments, left_over, output } = reading;
    if let Some((rest, reason)) = &left_over {
        let next =
            rest.trim_start_matches([' ', '\t', '\n', ',', '，']).lines().next().unwrap_or("");
        let is_argument = next.split_once('=').is_some_and(|(name, _)| !name.trim().contains(' '));
        if arguments.is_empty()
            || is_argument
            || next.starts_with(['[', '"', '{'])
            || !is_remark(rest)
        {
            return Err(format!("cannot read its input: {reason}"));
        }
    }
    if let Entry::Function { method, .. } = entry {
        let keys: Vec<_> = arguments.iter().filter_map(|argument| argument.name.as_ref()).collect();
        let is_unique = keys.len() <= method.params.len()
            && (1..keys.len()).all(|at| !keys[..at].contains(&keys[at]));
        if keys.len() < arguments.len() || !is_unique {
            let names = method.params.iter().map(|param| Some(param.name.clone()));
            arguments.iter_mut().zip(names).for_each(|(argument, name)| argument.name = name);
        }
    }
    let mut input = Input::from_literals(arguments);
    if let Entry::Design { .. } = entry {
        input = Input::Positional(input.values());
        if input.class().is_none() {
            let other = "a class that the site drives in some other way is not supported";
            return Err(format!("it is not a list of calls; {other}"));
        }
    }
    let bound = kind.bind(kind, &input)?;
    if let Input::Named(fields) = &mut input {
        // It fits, so a null here is an empty list or tree.
        fields
            .iter_mut()
            .filter(|(_, value)| *value == Value::Null)
            .for_each(|(_, value)| *value = Value::empty_list());
    }
    if let Some((rest, _)) = left_over.filter(|(rest, _)| rest.contains(char::is_alphanumeric)) {
        note(format!("ignored `{:.40}` after the input", rest.trim().lines().next().unwrap_or("")));
    }
    let expected = output.and_then(|output| {
        if !output.remark.is_empty() {
            note(format!("ignored `{:.40}` after the output", output.remark));
        }
        expected(output, entry, kind, &bound)
    });
    if let Err(why) = &expected {
        note(format!("{why}, so the case has no \"expected\"; add it by hand"));
    }
    Ok(Case::new(input, expected.ok()))
}

fn expected(
    output: Output,
    entry: &Entry,
    kind: &dyn Kind,
    inputs: &[Value],
) -> Result<Value, String> {
    let Output { answer: Literal { name, mut value, .. }, length, .. } = output;
    if let Entry::Function { method, answer } = entry {
        let named = name
            .and_then(|name| names::position(&name, method.params.iter().map(|p| p.name.as_str())));
        if named.is_some() && answer.changed_param().is_some() && named != answer.changed_param() {
            return Err(
                "its output is not the first `&mut` parameter, which is the one judged".to_owned()
            );
        }
        if let Some(length) = length {
            let kept = usize::try_from(length).ok().filter(|&kept| kept <= value.items().len());
            value = match (answer, kept) {
                (Answer::Prefix(_), Some(kept)) => value.items().take(kept).collect(),
                _ => return Err("its output has two parts, and the signature one".to_owned()),
            };
        } else if matches!(answer, Answer::Prefix(_)) {
            value.is_list().then_some(()).ok_or("its output gives the length but not the array")?;
        }
    }
    let fitted = kind.fit_expected(inputs, &value)?;
    // As the page has it, unless it needs mending.
    Ok(if value == Value::Null || *entry.answer_type() == Type::Float { fitted } else { value })
}
