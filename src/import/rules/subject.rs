//! What a rule is about: "the number of nodes in the tree" is `root.length`.

use super::lexicon::Word;
use super::names::{Names, Row, depth};
use super::token::Token;
use crate::generate::syntax::{Path, Term};
use crate::model::nodes::NodeShape;
use crate::model::types::Type;

/// The names and nouns of a phrase. Their order is not kept, since the two languages differ in it.
pub struct Subject<'a> {
    names: &'a Names<'a>,
    terms: Vec<Term>,
    nouns: Vec<Word>,
}

impl<'a> Subject<'a> {
    pub fn read(tokens: &[Token], names: &'a Names<'a>) -> Option<Self> {
        use Word::*;
        let mut subject = Self { names, terms: Vec::new(), nouns: Vec::new() };
        for token in tokens {
            match token {
                Token::Term(term) if is_quantity(term, names) => subject.terms.push(term.clone()),
                Token::Tuple(columns) => {
                    let list = list_of(columns, names)?;
                    if names.row_of(&list.name)?.columns.len() > columns.len() {
                        subject.nouns.push(Edges);
                    }
                    subject.terms.push(list.into());
                }
                Token::Word(And | Is | ConsistsOf) => {}
                Token::Word(
                    noun @ (Answer | Count | Length | Sum | Values | Characters | Strings | Words
                    | Rows | Edges | Nodes | Tree | LinkedList | Graph | Digits | Letters),
                ) => subject.nouns.push(*noun),
                _ => return None,
            }
        }
        Some(subject)
    }

    pub fn says(&self, noun: Word) -> bool {
        self.nouns.contains(&noun)
    }

    pub fn says_any(&self, nouns: &[Word]) -> bool {
        nouns.iter().any(|&noun| self.says(noun))
    }

    pub fn names_nothing(&self) -> bool {
        self.terms.is_empty()
    }

    pub fn is_measure(&self) -> bool {
        self.says_any(&[Word::Count, Word::Length, Word::Sum])
    }

    /// The things that it names, or else those that its nouns can only mean.
    pub fn places(&self) -> Option<Vec<Path>> {
        let names = self.names;
        let places = if self.says(Word::Answer) {
            // "The length of the answer" and "the answer for each k" are other things.
            let is_plain = self.terms.is_empty() && !self.is_measure();
            is_plain.then(|| vec![Path::new("answer")])?
        } else if !self.terms.is_empty() {
            self.terms.iter().map(|term| term.as_path().cloned()).collect::<Option<_>>()?
        } else if self.says(Word::Nodes) && !names.linked(Some(NodeShape::Graph)).is_empty() {
            names.linked(Some(NodeShape::Graph))
        } else if self.says_any(&[Word::Edges, Word::Graph]) {
            (!self.says(Word::Nodes)).then(|| names.edge_lists())?
        } else if self.says(Word::Tree) {
            names.linked(Some(NodeShape::Tree))
        } else if self.says_any(&[Word::Nodes, Word::LinkedList]) && !names.linked(None).is_empty()
        {
            names.linked(self.says(Word::LinkedList).then_some(NodeShape::List))
        } else if self.says_any(&[Word::Strings, Word::Characters, Word::Letters]) {
            names.params_where(|ty| matches!(ty.leaf(), Type::Str | Type::Char))
        } else if self.says(Word::Words) {
            names.params_where(|ty| depth(ty) == 1 && *ty.leaf() == Type::Str)
        } else {
            let least_depth = if self.says(Word::Rows) { 2 } else { 1 };
            let lists = names.params_where(|ty| depth(ty) >= least_depth);
            (lists.len() == 1 && !self.says(Word::Nodes)).then_some(lists)?
        };
        (!places.is_empty()).then_some(places)
    }

    /// The numbers that it speaks of.
    pub fn quantities(&self) -> Option<Vec<Term>> {
        match self.places() {
            Some(places) => places.iter().map(|place| self.quantity(place)).collect(),
            // A formula, such as `m * n`, is a number as it stands.
            None => Some(self.terms.clone())
                .filter(|it| !it.is_empty() && !self.is_measure() && !self.says(Word::Answer)),
        }
    }

    fn quantity(&self, place: &Path) -> Option<Term> {
        let ty = self.names.type_of(place);
        let is_of_each = self.says_any(&[Word::Strings, Word::Words]) && !self.says(Word::Count);
        let counts_part = self.says_any(&[Word::Words, Word::Digits, Word::Letters]);
        let quantity = match ty {
            _ if place.ends_in("length") => place.clone(),
            Some(Type::Node(_)) if self.says(Word::Values) => place.field("val"),
            Some(Type::Node(_)) if self.says_any(&[Word::Count, Word::Length, Word::Nodes]) => {
                place.length()
            }
            Some(Type::List(_))
                if self.says(Word::Length) && (is_of_each || self.says(Word::Sum)) =>
            {
                place.at("i").length()
            }
            Some(Type::Str) if counts_part => return None,
            Some(Type::List(_) | Type::Str) if self.says_any(&[Word::Count, Word::Length]) => {
                place.length()
            }
            _ if self.says_any(&[Word::Count, Word::Length]) => return None,
            Some(Type::List(_)) if self.says(Word::Sum) && place.steps.is_empty() => place.clone(),
            Some(ty) if matches!(ty.leaf(), Type::Str | Type::Char | Type::Node(_)) => return None,
            _ => self.names.leaf_of(place),
        };
        Some(if self.says(Word::Sum) { Term::Sum(quantity) } else { quantity.into() })
    }
}

/// Whether a term is about the input, rather than a number or a word that the lexicon lacks.
pub fn is_quantity(term: &Term, names: &Names) -> bool {
    match term.first_operand() {
        Term::Path(Path { name, .. }) => {
            names.knows(name)
                || name == "answer"
                || name.len() == 1 && name.starts_with(char::is_alphabetic)
        }
        first => matches!(first, Term::Sum(_)),
    }
}

/// The list whose rows are these columns.
pub fn list_of(columns: &[Term], names: &Names) -> Option<Path> {
    let is_column = |row: &Row, at: usize| {
        columns[at].as_name() == Some(&row.columns[at])
            || columns[at] == row.path.at(at as i128).into()
    };
    let mut rows = names.rows.iter().filter(|row| row.columns.len() >= columns.len());
    let row = rows.find(|row| (0..columns.len()).all(|at| is_column(row, at)))?;
    // Of a longer row, only the ends of an edge are named together.
    (row.columns.len() == columns.len() || columns.len() == 2).then(|| row.list())
}
