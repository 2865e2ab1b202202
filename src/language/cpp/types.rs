//! C++'s types, read and written.

use std::collections::HashMap;

use crate::language::braces::{self, Declaration, Token};
use crate::model::types::Type;
use crate::model::value::MAX_NESTING;

/// Each spelling with the judge's name. The first for a name is the one that stubs use.
const INTEGERS: [(&str, &str); 27] = [
    ("int", "i32"),
    ("long long", "i64"),
    ("long", "i64"),
    ("long int", "i64"),
    ("long long int", "i64"),
    ("signed", "i32"),
    ("short", "i16"),
    ("int8_t", "i8"),
    ("int16_t", "i16"),
    ("int32_t", "i32"),
    ("int64_t", "i64"),
    ("__int128", "i128"),
    ("__int128_t", "i128"),
    ("ptrdiff_t", "isize"),
    ("uint8_t", "u8"),
    ("uint16_t", "u16"),
    ("uint32_t", "u32"),
    ("uint64_t", "u64"),
    ("unsigned char", "u8"),
    ("unsigned short", "u16"),
    ("unsigned", "u32"),
    ("unsigned int", "u32"),
    ("unsigned long", "u64"),
    ("unsigned long long", "u64"),
    ("unsigned __int128", "u128"),
    ("__uint128_t", "u128"),
    ("size_t", "usize"),
];
const MODIFIERS: [&str; 8] =
    ["static", "inline", "virtual", "explicit", "constexpr", "struct", "std", "::"];
/// An alias may name itself.
const MOST_EXPANSIONS: usize = 64;

/// What `using`, `typedef` and `#define` have named.
#[derive(Clone, Default)]
pub struct Aliases<'a>(HashMap<&'a str, Vec<&'a str>>);

impl<'a> Aliases<'a> {
    pub fn learn(&mut self, declaration: &Declaration<'a>) {
        let texts = |tokens: &[Token<'a>]| tokens.iter().map(|token| token.text).collect();
        match declaration.head {
            [using, name, equals, meaning @ ..] if (using.text, equals.text) == ("using", "=") => {
                self.0.insert(name.text, texts(meaning));
            }
            [typedef, meaning @ .., name] if typedef.text == "typedef" => {
                self.0.insert(name.text, texts(meaning));
            }
            [directive] if directive.is_directive() => {
                if let [define, name, meaning @ ..] = &braces::tokens(&directive.text[1..])[..]
                    && define.text == "define"
                {
                    self.0.insert(name.text, texts(meaning));
                }
            }
            _ => {}
        }
    }

    /// The type as one text, with no aliases or modifiers.
    pub fn spell(&self, tokens: &[Token<'a>]) -> String {
        let mut pending: Vec<_> = tokens.iter().rev().map(|token| token.text).collect();
        let (mut text, mut expansions) = (String::new(), 0);
        while let Some(word) = pending.pop() {
            match self.0.get(word) {
                Some(meaning) if expansions < MOST_EXPANSIONS => {
                    pending.extend(meaning.iter().rev());
                    expansions += 1;
                }
                _ if MODIFIERS.contains(&word) => {}
                _ => {
                    let is_word = |c: char| c.is_alphanumeric() || c == '_';
                    if text.ends_with(is_word) && word.starts_with(is_word) {
                        text.push(' ');
                    }
                    text += word;
                }
            }
        }
        text
    }
}

/// `text` is as [`Aliases::spell`] gives it.
pub fn parse(text: &str) -> Type {
    let bare = text.trim_end_matches('&').trim_end_matches("const").trim_start_matches("const ");
    known(bare.trim_end(), MAX_NESTING).unwrap_or_else(|| Type::Unsupported(bare.to_owned()))
}

fn known(text: &str, depth: usize) -> Option<Type> {
    if let Some(item) = text.strip_prefix("vector<").and_then(|rest| rest.strip_suffix('>')) {
        return known(item, depth.checked_sub(1)?).map(Type::list_of);
    }
    match text {
        "double" | "float" | "long double" => Some(Type::Float),
        "bool" => Some(Type::Bool),
        "char" => Some(Type::Char),
        "string" => Some(Type::Str),
        "void" => Some(Type::Unit),
        "auto" => Some(Type::Any),
        "NestedInteger" | "MountainArray" => Type::of_site_class(text),
        "ListNode*" | "TreeNode*" | "Node*" => Type::of_site_class(text.trim_end_matches('*')),
        _ => Type::integer(INTEGERS.iter().find(|(spelling, _)| *spelling == text)?.1),
    }
}

pub fn write(ty: &Type) -> String {
    match ty {
        Type::Int(name) => {
            INTEGERS.iter().find(|(_, known)| known == name).map_or("int", |(it, _)| it)
        }
        Type::Float => "double",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::Str => "string",
        Type::List(item) => return format!("vector<{}>", write(item)),
        Type::Node(shape) => return format!("{}*", shape.class()),
        Type::Unit => "void",
        _ => ty.site_class().unwrap_or("int"),
    }
    .to_owned()
}
