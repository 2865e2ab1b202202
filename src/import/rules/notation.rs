//! The many ways in which pages write the same sign.

use itertools::Itertools;

use super::thousands;
use crate::import::text::{join_words, narrow};

/// Where one starts with another, the longer comes first.
const TEX: [(&str, &str); 24] = [
    ("\\left", ""),
    ("\\right", ""),
    ("\\leqslant", "<="),
    ("\\geqslant", ">="),
    ("\\leq", "<="),
    ("\\geq", ">="),
    ("\\le", "<="),
    ("\\ge", ">="),
    ("\\lt", "<"),
    ("\\gt", ">"),
    ("\\neq", "!="),
    ("\\ne ", "!= "),
    ("\\times", "*"),
    ("\\cdot", "*"),
    ("\\in", " in "),
    ("\\min", "min"),
    ("\\max", "max"),
    ("\\_", "_"),
    ("{,}", ","),
    ("\\,", " "),
    ("\\ ", " "),
    ("\\{", "{"),
    ("\\}", "}"),
    ("\\sim", "~"),
];

/// The line as a reader sees it: without comments, bullets, Markdown or TeX.
pub fn without_markup(line: &str) -> String {
    let line = pattern!(r"<!--.*?-->|^([-*•·] +|\d\. +|\d、)|`").replace_all(line, "");
    let mut line = pattern!(r"\*\*([^*]*[^*\d][^*]*)\*\*").replace_all(&line, "$1").into_owned();
    if pattern!(r"\$[^$'\x22]+\$|\\[lg]e|\^\{|\{,\}").is_match(&line) {
        line = pattern!(r"\\(?:text|math|operator)\w*\{([^{}]*)\}").replace_all(&line, "$1").into();
        line = TEX.iter().fold(line, |line, (tex, plain)| line.replace(tex, plain));
        line = pattern!(r"\^\{(-?\w+)\}").replace_all(&line, "^$1").into();
        line = pattern!(r"\^\{([^{}]*)\}").replace_all(&line, "^($1)").into();
        line = pattern!(r"_\{(\w+)\}").replace_all(&line, "_$1").replace('$', "");
    }
    line.split_whitespace().join(" ")
}

pub fn has_comparison(text: &str) -> bool {
    text.contains(['<', '≤', '≥']) || text.contains("\\le") || text.contains(">=")
}

/// Whether a line starts as `1 <= n <= 9` does.
pub fn is_bound(line: &str) -> bool {
    pattern!(r"^([-*•] +)?[$`]*-?\d[^<≤]{0,16}(<|≤|\\le).*(<|≤|\\le)").is_match(line)
}

/// The clauses of a sentence that has been made [`plain`].
pub fn clauses(sentence: &str) -> impl Iterator<Item = &str> {
    let joint = pattern!(
        r"(?i)[,;] ?((and|but) |但是?|[并而]?且)?|\. | (and|but|yet|while|(al)?though) |但是?|[并而]?且"
    );
    joint.split(sentence).map(|it| it.trim_matches([' ', '.', '?'])).filter(|it| !it.is_empty())
}

/// A sentence that has been made [`plain`], with the rarer ways of writing things put in the usual.
pub fn restated(sentence: &str) -> String {
    let rewrites = [
        (pattern!(r"('.'|\b\d)'?s\b"), "$1"),
        (pattern!(r"'(.)' ?- ?'(.)'"), "'$1' to '$2'"),
        (pattern!(r"\[(\d+) - (\d+)\]"), "[$1, $2]"),
        (
            pattern!(
                r#"(?:the (?:values|characters) )?\[((?:'.'|"\w*")(?:, ?(?:'.'|"\w*")){2,})\]"#
            ),
            "$1",
        ),
        (pattern!(r"leading 0\b"), "leading zeros"),
        (
            pattern!(r"does not (?:begin|start) or end with a space"),
            "does not have leading or trailing spaces",
        ),
        (pattern!(r"\bfloor\("), "("),
        (pattern!(r"\bmax\((\w+\[i\])\) <"), "$1 <"),
        (
            pattern!(
                r"\b(?:round|square|curly) brackets|negative sign|\boperators?\b|\bstars\b|pre-existing"
            ),
            "the",
        ),
        (pattern!(r"(?:characters?|a character) from the string"), ""),
        (pattern!(r" (?:and|or) parentheses$"), " and '(' and ')'"),
        (
            pattern!(
                r" (?:if it is non-empty|which indicates that .*|for each node in .*|at any point)$"
            ),
            "",
        ),
        (pattern!(r"\b([1-9]\d*) and (\d+) nodes$"), "$1 and $2"),
        (pattern!(r"^The given linked list will contain "), "The number of nodes is "),
        (pattern!(r"^Each node in the linked list has |^For all i,? "), ""),
        (
            pattern!(r"\b(?:will not|does not) have any leading or trailing"),
            "does not have leading or trailing",
        ),
        (
            pattern!(
                r"^[Tt]here is (?:only one|a single) space between (?:2|two|consecutive) words"
            ),
            "words are separated by a single space",
        ),
    ];
    rewrites
        .iter()
        .fold(sentence.to_owned(), |text, (old, new)| old.replace_all(&text, *new).into_owned())
}

/// The text with one spelling of each sign, and no spaces inside Chinese.
pub fn plain(text: &str) -> String {
    let mut signs = String::new();
    for c in thousands::joined(text).chars() {
        match c {
            '≤' | '⩽' | '≦' => signs += "<=",
            '≥' | '⩾' | '≧' => signs += ">=",
            '≠' => signs += "!=",
            '×' | '∗' | '·' | '⋅' => signs.push('*'),
            '−' | '–' | '—' | '‑' => signs.push('-'),
            '‘' | '’' => signs.push('\''),
            '“' | '”' => signs.push('"'),
            '、' => signs.push(','),
            '。' => signs.push('.'),
            _ => signs.push(narrow(c)),
        }
    }
    let plain = join_words(signs.split(' '));
    let plain = pattern!(r"(\d) ?x ?(\d)").replace_all(plain.trim(), "$1 * $2");
    // Alone, `数` is a value.
    let plain = pattern!("([节结]点)数([^目量值])").replace_all(&plain, "${1}数目$2");
    pattern!("不是(.*)就是").replace(&plain, "是${1}或").replace("**", "^")
}
