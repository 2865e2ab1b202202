//! Finds the numbers, characters and strings that a source names, outside its comments.

use itertools::Itertools;
use regex_lite::Regex;

use crate::model::literals::Literals;

/// Smaller numbers are in every small test anyway.
const LEAST_NUMBER: u64 = 3;
/// A longer text is a message or a table.
const LONGEST_TEXT: usize = 24;
const MOST_OF_A_KIND: usize = 40;

const NUMBER: &str = r"0[xX][0-9a-fA-F_']+|0[bB][01_']+|\d[\d_']*(?:\.\d+)?(?:[eE]\+?\d+)?";

/// Two regular expressions of a language.
pub struct Syntax {
    /// Comments, and whatever else is no value.
    pub skipped: &'static str,
    /// A character or a string, with its quotes.
    pub quoted: &'static str,
}

impl Syntax {
    pub const OF_C: Self = Self {
        skipped: r"//[^\n]*|/\*(?s:.*?)\*/|#\s*(?:include|pragma)[^\n]*",
        quoted: r#""(?:\\.|[^"\\\n])*"|'(?:\\.\w*|[^'\\\n])'"#,
    };
}

pub fn find(source: &str, Syntax { skipped, quoted }: Syntax) -> Literals {
    let regex = |pattern: String| Regex::new(&pattern).expect("the pattern is valid");
    let sum = format!(r"(?:{NUMBER})\w*(?:\s*(?:\*\*|<<|[*+-])\s*(?:{NUMBER})\w*)*");
    let token = regex(format!(r"{skipped}|(?<text>{quoted})|(?<sum>{sum})|\w+"));
    let term = regex(format!(r"(\*\*|<<|[*+-]|^)\s*({NUMBER})\w*"));
    let (mut numbers, mut texts) = (Vec::new(), Vec::new());
    for found in token.captures_iter(source) {
        texts.extend(found.name("text").map(|text| unquote(text.as_str())));
        if let Some(sum) = found.name("sum") {
            let terms = term.captures_iter(sum.as_str()).map(|it| it.extract().1);
            let terms =
                terms.map_while(|[sign, digits]| Some((sign, number(digits)?))).collect_vec();
            let is_negated = source[..sum.start()].ends_with('-');
            numbers.extend(evaluate(&terms, is_negated));
            numbers.extend(terms.iter().skip(usize::from(terms.len() == 1)).map(|term| term.1));
        }
    }
    numbers.retain(|number| number.unsigned_abs() >= LEAST_NUMBER);
    texts.retain(|text| (1..=LONGEST_TEXT).contains(&text.chars().count()));
    Literals {
        numbers: numbers.into_iter().unique().take(MOST_OF_A_KIND).collect(),
        texts: texts.into_iter().unique().take(MOST_OF_A_KIND).collect(),
    }
}

fn number(written: &str) -> Option<i64> {
    let digits = written.replace(['_', '\''], "").to_lowercase();
    match digits.split_at_checked(2) {
        Some(("0x", rest)) => i64::from_str_radix(rest, 16).ok(),
        Some(("0b", rest)) => i64::from_str_radix(rest, 2).ok(),
        _ => digits.parse().ok().or_else(|| digits.parse().ok().map(|float: f64| float as i64)),
    }
}

/// The value of a constant such as `2 * 10**5 + 1`, given each number with the sign before it.
fn evaluate(terms: &[(&str, i64)], is_negated: bool) -> Option<i64> {
    let (mut sum, mut product, mut power) = (0i64, if is_negated { -1 } else { 1 }, 1i64);
    for &(sign, number) in terms {
        (sum, product, power) = match sign {
            "**" => (sum, product, power.checked_pow(number.try_into().ok()?)?),
            "<<" => (sum, product, power.checked_mul(2i64.checked_pow(number.try_into().ok()?)?)?),
            "*" | "" => (sum, power.checked_mul(product)?, number),
            _ => (
                sum.checked_add(power.checked_mul(product)?)?,
                if sign == "-" { -1 } else { 1 },
                number,
            ),
        };
    }
    sum.checked_add(power.checked_mul(product)?)
}

fn unquote(quoted: &str) -> String {
    let (mut rest, mut text) = (&quoted[1..quoted.len() - 1], String::new());
    while let Some((plain, escaped)) = rest.split_once('\\') {
        let hex = |digits| {
            let code = u32::from_str_radix(escaped.get(1..=digits)?, 16).ok()?;
            Some((char::from_u32(code)?, 1 + digits))
        };
        let (letter, length) = match escaped.chars().next().unwrap_or('\\') {
            'n' => ('\n', 1),
            't' => ('\t', 1),
            'r' => ('\r', 1),
            '0' => ('\0', 1),
            'x' => hex(2).unwrap_or(('x', 1)),
            'u' => hex(4).unwrap_or(('u', 1)),
            other => (other, other.len_utf8()),
        };
        text += plain;
        text.push(letter);
        rest = escaped.get(length..).unwrap_or("");
    }
    text + rest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Language, python::Python};

    #[test]
    fn constants_are_worked_out_and_comments_are_passed_over() {
        let source = r#"fn f<'a>(x9: &'a i32) { // 777 "no"
            g(-1_000_000, 1e9 + 7, 0x3f3f, 1 << 30, 0..26, 5u64, '#', '\'', "a\t\x41", 1) /* 888 */ }"#;
        let Literals { numbers, texts } = find(source, Syntax::OF_C);
        let (modulus, billion) = (1_000_000_007, 1_000_000_000);
        assert_eq!(numbers, [-1_000_000, modulus, billion, 7, 16191, 1 << 30, 30, 26, 5]);
        assert_eq!(texts, ["#", "'", "a\tA"]);
        let source = "'''12 'x' '''\nf(-2 * 10**5 - 1, n // 44, '<|>', \"#\")  # 99";
        let Literals { numbers, texts } = find(source, Python.literal_syntax());
        assert_eq!((numbers, texts), (vec![-200_001, 10, 5, 44], vec!["<|>".into(), "#".into()]));
    }
}
