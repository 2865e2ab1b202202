//! Sentences that are understood as a whole, where they cannot be word by word.

mod table;

use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::{Captures, Regex};
use table::{IDIOMS, NO_LEADING_ZEROS, SHORTHANDS};

use super::names::{Names, depth};
use super::{notation, property};
use crate::generate::syntax::{Format, Kinship, Path, Property, Rule};
use crate::import::text::regex;
use crate::model::nodes::NodeShape;
use crate::model::types::Type;

const NUMBERS: [(&str, &str); 17] = [
    ("one", "1"),
    ("once", "1"),
    ("一", "1"),
    ("two", "2"),
    ("twice", "2"),
    ("两", "2"),
    ("three", "3"),
    ("三", "3"),
    ("four", "4"),
    ("四", "4"),
    ("five", "5"),
    ("至少", "at least"),
    ("最多", "at most"),
    ("至多", "at most"),
    ("恰好", "exactly"),
    ("只", "exactly"),
    ("仅", "exactly"),
];

static COMPILED: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let spelt_out = |c: char| {
        SHORTHANDS.iter().find(|it| it.0 == c).map_or(c.to_string(), |it| it.1.to_owned())
    };
    let whole = |pattern: &str| format!("(?i)^(?:{})$", pattern.chars().map(spelt_out).join(""));
    IDIOMS.iter().map(|(pattern, _)| regex(&whole(pattern))).collect()
});

/// What the sentence may mean, the likeliest first.
pub fn readings(sentence: &str, names: &Names) -> Vec<Vec<Rule>> {
    let sentence = &bare(&notation::plain(sentence));
    if sentence.len() > 300 {
        return Vec::new();
    }
    let matches = COMPILED
        .iter()
        .zip(IDIOMS)
        .filter_map(|(it, idiom)| Some((it.captures(sentence)?, idiom.1)));
    let read = |(found, meaning): (Captures, &str)| {
        meaning.split(" | ").filter_map(|reading| rules_of(reading, &found, names)).collect_vec()
    };
    matches.flat_map(read).chain(formats(sentence, names)).collect()
}

/// The sentence without the words that only say that it is a promise, and without asides.
pub fn bare(sentence: &str) -> String {
    let opening = pattern!(concat!(
        r"(?i)^(?:also, |note that |(?:it is|it's|you are) guaranteed that |you (?:may|can) assume (?:that )?",
        r"|(?:the )?(?:inputs?|tests?(?: ?cases| data)?) (?:is|are|will be) generated (?:in a way |such |so )*(?:that )?",
        r"|(?:题目|输入|测试用例|测试)?(?:数据)?(?:保证|确保)|你可以假设)+ ?"
    ));
    let aside = pattern!(r"\.? ?\((?:i\.e\.|e\.g\.|see |chronological|即).*\)$");
    let sentence = opening.replace(sentence.trim_end_matches(['.', ' ']), "");
    let sentence = pattern!(r" (?:(?:is|are) guaranteed to|will always|should) be ")
        .replace(&sentence, " is ");
    aside.replace(&sentence, "").trim_end_matches(['.', ' ']).to_owned()
}

fn rules_of(meaning: &str, found: &Captures, names: &Names) -> Option<Vec<Rule>> {
    if meaning == NO_LEADING_ZEROS {
        let is_reversed = names.statement.iter().any(|it| it.contains("reverse order"));
        let rule = |list: Path| {
            let leading = if is_reversed { format!("{list}.length - 1") } else { "0".to_owned() };
            format!("{list}[{leading}] != 0 or {list}.length == 1").parse().ok()
        };
        return names.linked(Some(NodeShape::List)).into_iter().map(rule).collect();
    }
    let mut is_whole = true;
    let text =
        pattern!(r"(, )?([$&])(\d)(, )?|\{(\w+)\}").replace_all(meaning, |part: &Captures| {
            let comma = |at| part.get(at).map_or("", |it| it.as_str());
            let taken = part
                .get(3)
                .map(|at| found.get(at.as_str().parse().unwrap_or(0)).map(|it| it.as_str()));
            let filled = match taken {
                // It was one of two places, or of two wordings.
                Some(None) => return String::new(),
                Some(Some(noun)) if &part[2] == "&" => value_of(noun, names),
                Some(Some(word)) => Some(spelt(word, names)),
                None => only(&part[5], names).map(|it| it.to_string()),
            };
            is_whole &= filled.is_some();
            format!("{}{}{}", comma(1), filled.unwrap_or_default(), comma(4))
        });
    let text = text.replace(",  ", " ");
    let rules = text.split("; ").filter(|it| !it.is_empty()).map(|it| it.parse().ok());
    // A node that a case gives by its value is always drawn from its tree.
    let is_node = |path: &Path| names.type_of(path).is_some_and(|ty| ty.is_binary_tree());
    let is_needless = |rule: &Rule| matches!(rule, Rule::Relates(nodes, Kinship::Among, _) if nodes.iter().all(is_node));
    rules
        .filter(|it| !it.as_ref().is_some_and(is_needless))
        .collect::<Option<_>>()
        .filter(|_| is_whole)
}

/// A word of the page as a rule has it.
fn spelt(word: &str, names: &Names) -> String {
    let (name, indices) = word.split_at(word.find('[').unwrap_or(word.len()));
    let lower = name.to_lowercase();
    let kind = match &*lower {
        _ if names.knows(name) => return format!("{}{indices}", names.path(name)),
        "array" | "list" => "list",
        "grid" | "matrix" | "board" | "maze" => "grid",
        "tree" | "bst" => "tree",
        "at least" | "at most" | "exactly" => return lower,
        other => return NUMBERS.iter().find(|it| it.0 == other).map_or(word, |it| it.1).to_owned(),
    };
    only(kind, names).map_or(word.to_owned(), |it| it.to_string())
}

fn only(kind: &str, names: &Names) -> Option<Path> {
    let is_text = |ty: &Type| *ty.leaf() == Type::Str;
    let found = match kind {
        "list" => names.params_where(|ty| {
            depth(ty) == 1 || matches!(ty, Type::Str | Type::Node(NodeShape::List))
        }),
        "grid" => names.params_where(|ty| depth(ty) + usize::from(is_text(ty)) == 2),
        "string" => names.params_where(|ty| *ty == Type::Str),
        "tree" => names.linked(Some(NodeShape::Tree)),
        "parents" => names
            .params_where(|ty| depth(ty) == 1)
            .into_iter()
            .filter(property::is_parents)
            .collect(),
        _ => names.edge_lists(),
    };
    found.into_iter().exactly_one().ok()
}

/// The value that stands for a thing in a grid: "1 represents land", "a thief if grid[r][c] = 1".
fn value_of(noun: &str, names: &Names) -> Option<String> {
    let stem = noun.to_lowercase();
    let stem = stem.trim_end_matches('s');
    let clauses =
        names.statement.iter().flat_map(|it| pattern!(r", (?:and |or )?| and |; ").split(it));
    let value = |clause: &str| {
        let values =
            pattern!(r#"'.'|"."|(?:^|[ (=])(-?\d)(?:'s)?(?:$|[ ).,:])"#).captures_iter(clause);
        let value = values.exactly_one().ok().filter(|_| clause.to_lowercase().contains(stem))?;
        value.get(1).or(value.get(0)).map(|it| it.as_str().to_owned())
    };
    clauses.filter_map(value).all_equal_value().ok()
}

/// A sentence on the format of a time or a date is about whatever has that in the examples.
pub fn formats(sentence: &str, names: &Names) -> Option<Vec<Rule>> {
    let is_about_it = pattern!(
        r#"(?i)\bhh:mm\b|yyyy-mm-dd|^"?00"? <= (?:hh|mm|ss) <= "?(?:23|59)"?$|(?:valid|calendar) dates?\b|dates are valid|^date\[4\] == date\[7\]|有效的?日期"#
    );
    let places = is_about_it.is_match(sentence).then(|| names.example_texts())?;
    let years = names.rules.iter().flat_map(|it| pattern!(r"\b(19|20|21)\d\d\b").find_iter(it));
    let years = years.filter_map(|it| it.as_str().parse().ok()).collect_tuple();
    let date = years.map(|(first, last)| Format::Date(first, last));
    let rule = |(place, text): (Path, String)| {
        let format = [Format::Time, Format::TimeWithSeconds]
            .into_iter()
            .chain(date)
            .find(|it| it.is_kept_by(&text))?;
        Some(Rule::has(&place, Property::Format(format)))
    };
    Some(places.into_iter().filter_map(rule).collect_vec()).filter(|it| !it.is_empty())
}
