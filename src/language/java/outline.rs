//! What a Java file declares.

use std::ops::Range;

use super::{EXTENSION, types};
use crate::base::files::LabelledFile;
use crate::language::braces::{self, Declaration, Signature, Token};
use crate::model::outline::Outline;
use crate::model::signature::{Method, Param, Written};
use crate::model::types::Type;

const MODIFIERS: [&str; 8] =
    ["public", "protected", "private", "static", "final", "synchronized", "strictfp", "abstract"];

#[derive(Default)]
pub struct JavaCode {
    pub text: String,
    pub file: LabelledFile,
    pub outline: Outline,
    /// Its classes, each with its place.
    pub defined: Vec<(String, Range<usize>)>,
    pub package: Option<Range<usize>>,
    /// Where a class is said to be `public`, which would tie it to a file's name.
    pub publics: Vec<Range<usize>>,
    /// The class that has `main`.
    pub main_class: Option<String>,
}

impl JavaCode {
    pub fn new(text: String, file: LabelledFile) -> Self {
        let mut code = Self { file, ..Self::default() };
        let tokens = braces::tokens(&text);
        for declaration in braces::declarations(&tokens) {
            if braces::starts_with(declaration.head, &["package"]) {
                code.package = Some(declaration.span());
            } else if let Some(name) = declaration.class() {
                code.add_class(name, &declaration);
            }
        }
        code.outline.has_main = code.main_class.is_some();
        code.text = text;
        code
    }

    fn add_class(&mut self, name: &str, declaration: &Declaration) {
        self.defined.push((name.to_owned(), declaration.span()));
        self.publics.extend(
            declaration.head.iter().filter(|token| token.text == "public").map(Token::span),
        );
        let members = braces::declarations(declaration.body);
        let is_main = |member: &Declaration| {
            member.has("static") && member.signature().is_some_and(|it| it.name.text == "main")
        };
        if members.iter().any(is_main) && (self.main_class.is_none() || name == "Main") {
            self.main_class = Some(name.to_owned());
        }
        if Type::of_site_class(name).is_some() || !declaration.has("class") {
            return;
        }
        let mut class = braces::class(name, &members, |member, signature| {
            let is_callable = !member.has("private") && !is_main(member);
            is_callable.then(|| Method { public: member.has("public"), ..method(signature) })
        });
        class.constructor.get_or_insert_with(|| Method::new(name, Vec::new(), Type::Unit));
        self.outline.classes.push(class);
    }
}

fn method(signature: &Signature) -> Method {
    let typed = |text: String| (types::parse(&text), Some(Written { language: EXTENSION, text }));
    let param = |tokens: &&[Token]| {
        // The brackets of `int nums[]` belong to the type.
        let name = tokens.iter().rposition(Token::is_word).unwrap_or(0);
        let (ty, written) = typed(spell(&tokens[..name]) + &spell(&tokens[name + 1..]));
        Param { written, ..Param::new(tokens[name].text, ty) }
    };
    let (returns, written) = match spell(signature.before) {
        none if none.is_empty() => (Type::Unit, None),
        text => typed(text),
    };
    Method {
        written,
        ..Method::new(signature.name.text, signature.params.iter().map(param).collect(), returns)
    }
}

/// A type as one text, with no modifiers or packages.
fn spell(tokens: &[Token]) -> String {
    let mut words: Vec<&str> = Vec::new();
    for token in tokens.iter().filter(|token| !MODIFIERS.contains(&token.text)) {
        let is_package = token.text == "."
            && words.pop_if(|last| ["java", "util", "lang"].contains(last)).is_some();
        words.extend((!is_package).then_some(token.text));
    }
    words.concat().replace("...", "[]")
}
