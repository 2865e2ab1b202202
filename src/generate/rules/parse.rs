//! From a rule's text to a [`Statement`].

use itertools::iproduct;

use super::expression::{Operator, Relation, WHOLE};
use super::property::Property;
use super::syntax::{Choice, Link, Path, Statement, Step, Term};
use crate::base::names;
use crate::generate::data::Data;

/// It also bounds how deep the parser goes.
const LONGEST_RULE: usize = 600;
const MOST_LETTERS: usize = 1 << 16;
const RELATIONS: [(&str, Relation); 6] = [
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("==", Relation::Equal),
    ("!=", Relation::Unequal),
    ("<", Relation::Less),
    (">", Relation::Greater),
];

type Parsed<T> = Result<T, String>;

pub fn statement(text: &str) -> Parsed<Statement> {
    if text.len() > LONGEST_RULE {
        return Err(format!("it is longer than {LONGEST_RULE} characters"));
    }
    let mut parser = Parser { rest: text.trim() };
    let statement = parser.statement()?;
    if parser.rest.is_empty() { Ok(statement) } else { parser.expected("the end of the rule") }
}

#[derive(Clone)]
struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn statement(&mut self) -> Parsed<Statement> {
        if self.eat_if(|parser| parser.word("input") && parser.word("is")) {
            let names = |line: &str| line.split_whitespace().map(str::to_owned).collect();
            return Ok(Statement::Layout(
                std::mem::take(&mut self.rest).split('/').map(names).collect(),
            ));
        }
        let start = self.clone();
        let terms = self.list(Self::sum)?;
        let paths = || {
            let as_path = |term: &Term| match term {
                Term::Path(path) => Ok(path.clone()),
                _ => Err("only a parameter or a part of one can stand there".to_owned()),
            };
            terms.iter().map(as_path).collect::<Parsed<Vec<_>>>()
        };
        if self.eat_if(|parser| {
            (parser.word("consists") || parser.word("consist")) && parser.word("of")
        }) {
            return Ok(Statement::ConsistsOf(paths()?, self.letters()?));
        }
        if self.word("in") {
            return Ok(Statement::OneOf(paths()?, self.enclosed("{", "}", Self::choice)?));
        }
        if ["is", "are", "has", "have"].iter().any(|verb| self.word(verb)) {
            return self.description(&terms, paths);
        }
        if terms.len() == 1
            && self.eat_if(|parser| parser.eat("==") && parser.rest.starts_with('['))
        {
            let names = self.enclosed("[", "]", |parser| parser.name().map(str::to_owned))?;
            return Ok(Statement::Columns(paths()?.remove(0), names));
        }
        *self = start;
        let mut alternatives = vec![self.chain()?];
        while self.word("or") {
            alternatives.push(self.chain()?);
        }
        let guard = if self.word("for") { self.chain()? } else { Vec::new() };
        Ok(Statement::Compares { alternatives, guard })
    }

    /// What follows `is` or `has`.
    fn description(
        &mut self,
        terms: &[Term],
        paths: impl Fn() -> Parsed<Vec<Path>>,
    ) -> Parsed<Statement> {
        if let Some(remainder) = ["even", "odd"].iter().position(|parity| self.word(parity)) {
            let link = |term: &Term| {
                let left = Term::binary(Operator::Remainder, term.clone(), Term::Number(2 * WHOLE));
                (left, Relation::Equal, Term::Number(remainder as i128 * WHOLE))
            };
            let alternatives = vec![terms.iter().map(link).collect()];
            return Ok(Statement::Compares { alternatives, guard: Vec::new() });
        }
        if self.eat("a permutation of") {
            let first = self.sum()?;
            self.expect("..")?;
            return Ok(Statement::Permutation(paths()?, first, self.sum()?));
        }
        let words = std::mem::take(&mut self.rest);
        match Property::WORDS.iter().find(|(known, _)| *known == words) {
            Some((_, property)) => Ok(Statement::Has(paths()?, property.clone())),
            None => {
                let known = Property::WORDS.map(|(known, _)| known);
                Err(format!("`{words:.40}` is no property; {}", names::hint(words, known)))
            }
        }
    }

    fn chain(&mut self) -> Parsed<Vec<Link>> {
        let (mut links, mut left) = (Vec::new(), self.list(Self::sum)?);
        while let Some(&(_, relation)) = RELATIONS.iter().find(|(sign, _)| self.eat(sign)) {
            let right = self.list(Self::sum)?;
            links.extend(iproduct!(&left, &right).map(|(a, b)| (a.clone(), relation, b.clone())));
            left = right;
        }
        if links.is_empty() {
            self.expected("a comparison, `is`, `in` or `consists of`")
        } else {
            Ok(links)
        }
    }

    fn sum(&mut self) -> Parsed<Term> {
        self.binary(&[("+", Operator::Plus), ("-", Operator::Minus)], Self::product)
    }

    fn product(&mut self) -> Parsed<Term> {
        let operators = [("*", Operator::Times), ("/", Operator::Over), ("%", Operator::Remainder)];
        self.binary(&operators, Self::power)
    }

    fn binary(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Parsed<Term>,
    ) -> Parsed<Term> {
        let mut term = operand(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.eat(sign)) {
            term = Term::binary(operator, term, operand(self)?);
        }
        Ok(term)
    }

    fn power(&mut self) -> Parsed<Term> {
        if self.eat("-") {
            return Ok(Term::binary(Operator::Minus, Term::Number(0), self.power()?));
        }
        let base = self.atom()?;
        Ok(if self.eat("^") { Term::binary(Operator::Power, base, self.power()?) } else { base })
    }

    fn atom(&mut self) -> Parsed<Term> {
        if self.eat("(") {
            let inside = self.sum()?;
            return self.expect(")").map(|()| inside);
        }
        if self.rest.starts_with(|c: char| c.is_ascii_digit()) {
            return self.number().map(Term::Number);
        }
        if self.rest.starts_with(['\'', '"']) {
            return match self.quoted()?.chars().collect::<Vec<_>>()[..] {
                [letter] => Ok(Term::Number(letter as i128 * WHOLE)),
                _ => Err("only single characters can be compared".to_owned()),
            };
        }
        let name = self.name()?;
        if self.rest.starts_with('(') {
            return call(name, self.enclosed("(", ")", Self::sum)?);
        }
        let mut steps = Vec::new();
        loop {
            if self.eat("[") {
                steps.push(Step::Index(self.sum()?));
                self.expect("]")?;
            } else if !self.rest.starts_with("..") && self.eat(".") {
                steps.push(Step::Field(self.name()?.to_owned()));
            } else {
                return Ok(Term::Path(Path { name: name.to_owned(), steps }));
            }
        }
    }

    fn number(&mut self) -> Parsed<i128> {
        let digits = |text: &'a str| {
            text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
        };
        let (whole, mut rest) = digits(self.rest);
        let mut fraction = "";
        if let Some(after) =
            rest.strip_prefix('.').filter(|after| after.starts_with(|c: char| c.is_ascii_digit()))
        {
            (fraction, rest) = digits(after);
        }
        self.rest = rest.trim_start();
        let places = WHOLE.ilog10() as usize;
        let parts = format!("{whole}{fraction:0<places$.places$}");
        parts
            .parse()
            .ok()
            .filter(|_| whole.len() < 25)
            .ok_or_else(|| format!("{whole:.30} is too large"))
    }

    fn choice(&mut self) -> Parsed<Choice> {
        if self.rest.starts_with(['\'', '"']) {
            return self.quoted().map(Choice::Text);
        }
        if let Some(truth) = ["false", "true"].iter().position(|word| self.word(word)) {
            return Ok(Choice::Number(truth as i128 * WHOLE));
        }
        let sign = if self.eat("-") { -1 } else { 1 };
        if !self.rest.starts_with(|c: char| c.is_ascii_digit()) {
            return self.expected("a number, or text in quotes");
        }
        Ok(Choice::Number(sign * self.number()?))
    }

    /// The characters up to `close`, each with whether a backslash came before it.
    fn until(&mut self, close: char) -> Parsed<Vec<(char, bool)>> {
        let (mut chars, mut taken) = (self.rest.chars(), Vec::new());
        chars.next();
        while let Some(c) = chars.next() {
            match c {
                '\\' => taken.extend(chars.next().map(|escaped| (escaped, true))),
                _ if c == close => {
                    self.rest = chars.as_str().trim_start();
                    return Ok(taken);
                }
                _ => taken.push((c, false)),
            }
        }
        Err(format!("a closing {close} is missing"))
    }

    fn quoted(&mut self) -> Parsed<String> {
        let quote = self.rest.chars().next().unwrap_or('"');
        Ok(self.until(quote)?.into_iter().map(|(c, _)| c).collect())
    }

    /// `[a-z0-9]`
    fn letters(&mut self) -> Parsed<Vec<Data>> {
        if !self.rest.starts_with('[') {
            return self.expected("characters in brackets, such as [a-z0-9]");
        }
        let (listed, mut letters) = (self.until(']')?, Vec::new());
        let mut rest = &listed[..];
        while let [(first, _), after @ ..] = rest {
            let (last, after) = match after {
                [('-', false), (last, _), after @ ..] => (last, after),
                _ => (first, after),
            };
            letters.extend((*first..=*last).take(MOST_LETTERS).map(|c| Data::Number(c as i64)));
            rest = after;
        }
        letters.sort();
        letters.dedup();
        if letters.is_empty() { Err("it allows no character".to_owned()) } else { Ok(letters) }
    }

    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn enclosed<T>(
        &mut self,
        open: &str,
        close: &str,
        item: impl Fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.expect(open)?;
        let items = self.list(item)?;
        self.expect(close).map(|()| items)
    }

    fn name(&mut self) -> Parsed<&'a str> {
        let end =
            self.rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(self.rest.len());
        let (name, rest) = self.rest.split_at(end);
        if name.is_empty() || name.starts_with(|c: char| c.is_ascii_digit()) {
            return self.expected("a name or a number");
        }
        self.rest = rest.trim_start();
        Ok(name)
    }

    fn word(&mut self, word: &str) -> bool {
        self.eat_if(|parser| parser.name() == Ok(word))
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    /// Moves on only if all of `read` succeeds.
    fn eat_if(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let mut ahead = self.clone();
        read(&mut ahead).then(|| *self = ahead).is_some()
    }

    fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { self.expected(&format!("`{text}`")) }
    }

    fn expected<T>(&self, wanted: &str) -> Parsed<T> {
        match self.rest {
            "" => Err(format!("expected {wanted}, found the end")),
            rest => Err(format!("expected {wanted}, found `{rest:.20}`")),
        }
    }
}

fn call(function: &str, arguments: Vec<Term>) -> Parsed<Term> {
    let fold = |operator| arguments.iter().cloned().reduce(|a, b| Term::binary(operator, a, b));
    match (function, &arguments[..]) {
        ("sum", [Term::Path(path)]) => Some(Term::Sum(path.clone())),
        ("min", [_, _, ..]) => fold(Operator::Least),
        ("max", [_, _, ..]) => fold(Operator::Greatest),
        ("abs", [term]) => Some(Term::binary(Operator::Distance, term.clone(), Term::Number(0))),
        _ => None,
    }
    .ok_or_else(|| {
        format!(
            "`{function}` cannot be used so; there are sum(nums), min(a, b), max(a, b) and abs(a)"
        )
    })
}
