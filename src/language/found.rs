//! A file as someone left it, with earlier tries and test code around the solution. What the site
//! would not be given is blanked, so that each line stays where it is.

use std::ops::Range;

use super::{ALL, Language, Parsed, Toolbox, by_extension, by_name, installed};
use crate::base::error::{Result, bail};
use crate::base::files::{self, LabelledFile};
use crate::base::markup::{self, Kind};

/// The editors' plug-ins submit what lies between two such marks.
const REGIONS: [[&str; 2]; 2] = [
    ["@lc code=start", "@lc code=end"],
    ["leetcode submit region begin", "leetcode submit region end"],
];

pub fn read(file: &LabelledFile, tools: &Toolbox) -> Result<Parsed> {
    Ok(parse(file, tools)?.1)
}

/// The part of the file that counts, and what comes of reading it.
pub fn parse(file: &LabelledFile, tools: &Toolbox) -> Result<(String, Parsed)> {
    let (language, text) = (installed(file, tools)?, marked_region(file.read(files::SOURCE)?.text));
    if let Some(dialect) = language.older_dialect(&text) {
        bail!("{} seems to be {dialect}, which the judge does not run", file.label);
    }
    let parsed = language.read(text.clone(), file, tools)?;
    match parsed.as_ref().ok().and_then(|code| code.without_extras()) {
        Some(text) => Ok((text.clone(), language.read(text, file, tools)?)),
        None => Ok((text, parsed)),
    }
}

/// The blocks of a Markdown or HTML text that are marked as being in one of the languages.
pub fn quoted_in(text: &str, extension: &str) -> Vec<(&'static dyn Language, String)> {
    let code = markup::blocks(text, extension).into_iter().filter_map(|block| match block.kind {
        Kind::Verbatim(Some(name)) => Some((by_name(&name)?, block.text + "\n")),
        _ => None,
    });
    code.collect()
}

/// The solutions that a pasted text may be. It may be an editorial, whose last is the best.
pub fn pasted(text: &str, extension: &str) -> Vec<(&'static dyn Language, String)> {
    if let Some(language) = by_extension(extension) {
        return vec![(language, text.to_owned())];
    }
    let quoted = quoted_in(text, extension);
    if !quoted.is_empty() {
        return quoted.into_iter().rev().collect();
    }
    let unfenced =
        text.split("```").nth(1).and_then(|it| Some(it.split_once('\n')?.1)).unwrap_or(text);
    let declares =
        |it: &&&dyn Language| it.starter(unfenced).classes.iter().any(|it| !it.methods.is_empty());
    let declaring: Vec<_> = ALL.iter().filter(declares).collect();
    // A program need declare nothing, so then each language gets a try.
    let tried = if declaring.is_empty() && !text.trim().is_empty() {
        ALL.iter().collect()
    } else {
        declaring
    };
    tried.into_iter().map(|language| (*language, unfenced.to_owned())).collect()
}

fn marked_region(text: String) -> String {
    let outside = |[start, end]: &[&str; 2]| {
        let start = text.rfind(start)?;
        let start = start + text[start..].find('\n')?;
        let end = start + text[start..].find(end)?;
        Some([0..start, text[..end].rfind('\n')?..text.len()])
    };
    REGIONS.iter().find_map(outside).and_then(|parts| blanked(&text, parts)).unwrap_or(text)
}

/// The text with only the line ends of these parts, or none if there are no parts.
pub fn blanked(text: &str, parts: impl IntoIterator<Item = Range<usize>>) -> Option<String> {
    let mut parts = parts.into_iter().peekable();
    parts.peek()?;
    let mut edits = super::braces::Edits::default();
    parts.for_each(|part| edits.replace(part, String::new()));
    Some(edits.apply(text))
}

/// The places of the definitions that a later one of the same name replaces.
pub fn replaced(defined: &[(String, Range<usize>)]) -> impl Iterator<Item = Range<usize>> {
    let is_replaced = |at: usize| defined[at + 1..].iter().any(|(name, _)| *name == defined[at].0);
    (0..defined.len()).filter(move |&at| is_replaced(at)).map(|at| defined[at].1.clone())
}
