//! Cuts a page into the sentences of its statement and the lines of its rules.

use super::notation;

const MOST_PAGE_LINES: usize = 5000;
const MOST_SENTENCES: usize = 200;
pub const MOST_RULES: usize = 50;
/// In characters. The rest of a longer line is not looked at.
const LONGEST_LINE: usize = 2000;

#[derive(Default)]
pub struct Sections {
    pub statement: Vec<String>,
    pub rules: Vec<String>,
    /// There were more rules than [`MOST_RULES`].
    pub is_cut_short: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Statement,
    Examples,
    Rules,
    /// `提示` below an example: the rules, unless another example follows.
    Hint,
    /// Below the examples. It holds the rules where nothing else does.
    Note,
    Other,
}

impl Part {
    fn is_aside(self) -> bool {
        matches!(self, Self::Hint | Self::Note)
    }
}

impl Sections {
    pub fn of(page: &str) -> Self {
        let mut lines = parts(page);
        if !lines.iter().any(|(part, _)| *part == Part::Rules) {
            find_unheaded_rules(&mut lines);
        }
        let sentences_of = |wanted: &[Part], most: usize| -> Vec<String> {
            let lines = lines.iter().filter(|(part, _)| wanted.contains(part));
            lines
                .flat_map(|(_, line)| sentences(&notation::without_markup(line)))
                .take(most)
                .collect()
        };
        let statement = sentences_of(&[Part::Statement, Part::Note], MOST_SENTENCES);
        let mut rules = sentences_of(&[Part::Rules], MOST_RULES + 1);
        let is_cut_short = rules.len() > MOST_RULES;
        rules.truncate(MOST_RULES);
        Self { statement, rules, is_cut_short }
    }
}

/// The lines that are no headings, each with the part of the page that it is in.
fn parts(page: &str) -> Vec<(Part, &str)> {
    let mut found: Vec<(Part, &str)> = Vec::new();
    let (mut part, mut is_below_examples) = (Part::Statement, false);
    for line in page.lines().map(str::trim).filter(|line| !line.is_empty()).take(MOST_PAGE_LINES) {
        let end = line.char_indices().nth(LONGEST_LINE).map_or(line.len(), |(at, _)| at);
        let mut line = &line[..end];
        if let Some((next, rest)) = heading(line, is_below_examples) {
            if next == Part::Examples {
                // What stands between two examples explains the first.
                let explanation = found.iter_mut().rev().take_while(|(part, _)| part.is_aside());
                explanation.for_each(|(part, _)| *part = Part::Examples);
                is_below_examples = true;
            }
            let is_explanation = part == Part::Examples && next.is_aside() && !rest.is_empty();
            if !is_explanation || notation::has_comparison(rest) {
                part = next;
            }
            line = rest;
        } else if part != Part::Statement && (is_code(line) || is_furniture(line)) {
            part = Part::Other;
        }
        if !line.is_empty() {
            found.push((part, line));
        }
    }
    found
        .into_iter()
        .map(|(part, line)| (if part == Part::Hint { Part::Rules } else { part }, line))
        .collect()
}

/// Some pages head their rules as a note, and some as one more explanation.
fn find_unheaded_rules(lines: &mut [(Part, &str)]) {
    let is_bound = |line: &str| pattern!(r"^\$?-?\d\S* ?(<=|≤|\\le).*(<|≤|\\le)").is_match(line);
    let mut is_below_bound = false;
    for (part, line) in lines {
        is_below_bound = *part == Part::Examples && (is_below_bound || is_bound(line));
        is_below_bound &= !line.contains('"') && !line.contains("= [");
        if is_below_bound || *part == Part::Note {
            *part = Part::Rules;
        }
    }
}

/// The part that a line opens, and the rest of the line.
fn heading(line: &str, is_below_examples: bool) -> Option<(Part, &str)> {
    let line = line.trim_start_matches(['#', '*', '>', '【', ' ']);
    let (title, rest) = line.split_once([':', '：', '】']).unwrap_or((line, ""));
    let title = title.trim_end_matches(|c: char| c.is_ascii_digit() || " *#".contains(c));
    let part = match title.to_lowercase().as_str() {
        "constraints" | "constraint" | "notice" | "data range" | "restrictions" | "限制"
        | "约束" | "约束条件" | "限制条件" | "注意事项" | "数据范围" => {
            Part::Rules
        }
        "提示" if is_below_examples => Part::Hint,
        "note" | "notes" | "注意" | "说明" if is_below_examples => Part::Note,
        "note" | "notes" | "提示" | "注意" | "说明" => Part::Statement,
        "example" | "examples" | "示例" | "样例" => Part::Examples,
        "input" | "输入" if is_below_examples || rest.contains('=') => Part::Examples,
        "description" | "描述" | "题目描述" => Part::Statement,
        _ if pattern!(r"^(?i:follow[ -]?up|challenge$|进阶|挑战$)").is_match(title) => {
            Part::Other
        }
        _ => return None,
    };
    Some((part, rest.trim_start_matches(['*', ' '])))
}

fn is_code(line: &str) -> bool {
    pattern!(
        r"^(```|//|/\*|# ?(Definition|class|include|def |\[|.*\bAPI\b)|\x22{3}|(class|impl|struct|trait) \w+.*[:{;]$|(pub )?(fn|def) \w+\(|use \w+::|from \w+ import|import \w+$|public |pub struct)"
    )
    .is_match(line)
}

fn is_furniture(line: &str) -> bool {
    pattern!(
        r"^(?i:seen this question|(accepted|submissions|acceptance rate|topics|companies|tags?|company|hint|similar questions|related (topics|problems|questions)|discussion|code|testcase)[ \d(),./KM%:]*$|copyright|https?://|面试中遇到过|通过次数|提交次数|通过率|相关(标签|企业|题目)|相似题目|标签|企业$|提示 ?\d+$|©)"
    )
    .is_match(line)
}

fn sentences(line: &str) -> Vec<String> {
    let mut found = Vec::new();
    let mut start = 0;
    for stop in pattern!(r"。|[^.][\w\])]\. +[A-Z]").find_iter(line) {
        let end = if stop.as_str() == "。" { stop.end() } else { stop.end() - 1 };
        found.push(&line[start..end]);
        start = end;
    }
    found.push(&line[start..]);
    let worded = found.into_iter().map(str::trim).filter(|s| s.contains(char::is_alphanumeric));
    worded.map(str::to_owned).collect()
}
