//! What a statement's wording says about judging: order, tolerance, letter case and many right answers.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::letter_case;
use super::text::{has_any, regex};
use crate::model::signature::Entry;
use crate::model::types::Type;
use crate::store::fixture::{Fixture, Order};

const FREE_ORDER: [&str; 12] = [
    "any order",
    "arbitrary order",
    "order does not matter",
    "order doesn't matter",
    "does not matter",
    "任意顺序",
    "任何顺序",
    "任意次序",
    "顺序不重要",
    "顺序并不重要",
    "不考虑",
    "顺序不限",
];
const ABOUT_THE_ANSWER: [&str; 8] =
    ["return", "answer", "output", "print", "返回", "答案", "输出", "结果"];
/// In a problem that works in place and returns a length.
const FREE_PREFIX: [&str; 3] = [
    "order of the elements may be changed",
    "order of elements can be changed",
    "顺序可能发生改变",
];
/// Things that have no order of their own, and words that show the inner order to matter after all.
const SET_LIKE: [&str; 10] = [
    "subsets",
    "combinations",
    "triplets",
    "quadruplets",
    "anagrams",
    "子集",
    "组合",
    "三元组",
    "四元组",
    "异位词",
];
const SEQUENCE_LIKE: [&str; 4] = ["permutation", "subsequence", "全排列", "子序列"];
/// Wording that holds one of the phrases below, and means something else.
const NOT_MANY_ANSWERS: [&str; 12] = [
    "any order",
    "anything",
    "任意顺序",
    "任何顺序",
    "不要返回任何",
    "不需要返回任何",
    "无需返回任何",
    "不用返回任何",
    "不返回任何",
    "返回任何东西",
    "返回任何内容",
    "返回任何值",
];
const MANY_ANSWERS: [&str; 32] = [
    "return any",
    "print any",
    "output any",
    "any of them will",
    "any of them is",
    "any of them would",
    "index to any of",
    "index of any of",
    "of any such",
    "choose any such",
    "multiple answers are allowed",
    "another valid answer",
    "another correct answer",
    "another accepted answer",
    "other valid answers",
    "any valid answer",
    "any one of them will",
    "also a valid answer",
    "also be accepted",
    "also accepted",
    "special judge",
    "返回任意",
    "返回任何",
    "输出任意",
    "返回其中任",
    "输出其中任",
    "任意一个即可",
    "任意一种即可",
    "任一答案",
    "同样是符合题意",
    "也是正确答案",
    "也是有效答案",
];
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
            Entry::Design { methods } => methods.iter().map(|method| &method.returns).collect(),
            Entry::Program => return self.apply_to_program(fixture, notes),
        };
        if answers.iter().any(|ty| *ty.leaf() == Type::Float) {
            fixture.tolerance = self.tolerance();
        }
        if !answers.iter().any(|ty| matches!(ty, Type::List(_))) || !self.frees_order() {
            return;
        }
        fixture.order = Order::Any;
        let is_nested =
            |ty: &&Type| matches!(ty, Type::List(item) if matches!(**item, Type::List(_)));
        if answers.iter().any(is_nested) {
            let (mut how, mut other) = ("a fixed", "any_order_deep");
            if has_any(self.statement(), &SET_LIKE) && !has_any(self.statement(), &SEQUENCE_LIKE) {
                fixture.order = Order::AnyDeep;
                (how, other) = ("any", "any_order");
            }
            notes.push(format!(
                "took the inner lists to be in {how} order; if not, set \"compare\" to \"{other}\""
            ));
        }
    }

    fn apply_to_program(&self, fixture: &mut Fixture, notes: &mut Vec<String>) {
        if self.frees_order() {
            let advice = "if that means of the lines, set \"compare\" to \"any_order\"";
            notes.push(format!("the page allows any order; {advice}"));
        }
        fixture.tolerance = self.tolerance();
        fixture.ignore_case = letter_case::is_free(self.sentences());
    }

    pub fn allows_many_answers(&self, entry: &Entry) -> bool {
        let text =
            NOT_MANY_ANSWERS.iter().fold(self.plain.clone(), |text, other| text.replace(other, ""));
        // A function that speaks of chance computes a probability, whereas a class draws lots.
        let draws_lots =
            matches!(entry, Entry::Design { .. }) && has_any(self.statement(), &["random", "随机"]);
        draws_lots || has_any(&text, &MANY_ANSWERS)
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
    fn statement(&self) -> &str {
        let examples =
            ["\nexample", "\n示例"].iter().filter_map(|heading| self.plain.find(heading));
        &self.plain[..examples.min().unwrap_or(self.plain.len())]
    }

    fn sentences(&self) -> impl Iterator<Item = &str> {
        self.plain.split(['\n', '。']).flat_map(|line| line.split(". "))
    }

    fn frees_order(&self) -> bool {
        // "Move in any order, and return..." is not about the answer; "return them, in any order" is.
        let frees_answer = |sentence: &str| {
            let clauses = sentence.split([',', '，']);
            let mut about_answer = clauses.skip_while(|clause| !has_any(clause, &ABOUT_THE_ANSWER));
            about_answer.any(|c| has_any(c, &["order", "顺序", "次序"]) && has_any(c, &FREE_ORDER))
        };
        self.sentences().any(|sentence| frees_answer(sentence) || has_any(sentence, &FREE_PREFIX))
    }

    fn tolerance(&self) -> Option<f64> {
        self.sentences().filter(|sentence| has_any(sentence, &ABOUT_ERROR)).find_map(negative_power)
    }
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
    static POWER: LazyLock<Regex> = LazyLock::new(|| regex(r"(?:10|1e)-(\d+)"));
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    let flatten = |c: char| match (c, RAISED.chars().position(|raised| raised == c)) {
        ('⁻' | '−' | '–', _) => Some('-'),
        ('^' | '{' | '(' | ' ', _) => None,
        (_, Some(digit)) => char::from_digit(digit as u32, 10),
        _ => Some(c),
    };
    let flat: String = sentence.chars().filter_map(flatten).collect();
    let power: u8 = POWER.captures(&flat)?[1].parse().ok().filter(|p| (1..=15).contains(p))?;
    format!("1e-{power}").parse().ok()
}
