//! `int memo[n][m];` that a lambda captures. LeetCode's clang takes that and g++ does not, so where
//! g++ has refused, each such array becomes a view of memory from the heap.

use std::collections::HashMap;

use itertools::Itertools;

use crate::language::braces::{self, Edits, Token};

/// Statements that look like declarations.
const NO_TYPES: [&str; 8] =
    ["return", "else", "delete", "throw", "case", "do", "static", "typedef"];

pub fn is_refused_in(errors: &str) -> bool {
    ["variably-modified", "~<lambda>", "internal compiler error"]
        .iter()
        .any(|sign| errors.contains(sign))
}

/// The lines stay where they are.
pub fn on_the_heap(text: &str) -> String {
    let (tokens, mut edits) = (braces::tokens(text), Edits::default());
    // Whether each open block is code, rather than a class. And how deep each array was declared.
    let (mut blocks, mut arrays, mut start) = (Vec::new(), HashMap::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        let statement = &tokens[start..at];
        match token.text {
            "{" => {
                blocks.push(!statement.iter().any(|token| matches!(token.text, "class" | "struct")))
            }
            "}" => {
                blocks.pop();
                arrays.retain(|_, depth| *depth <= blocks.len());
            }
            ";" => {}
            "sizeof" => {
                measure(&tokens[at..], |name| arrays.contains_key(name), &mut edits);
                continue;
            }
            _ => continue,
        }
        start = at + 1;
        if blocks.last() == Some(&true) {
            let declared = declare(text, &tokens[start..], &mut edits);
            arrays.extend(declared.into_iter().map(|name| (name, blocks.len())));
        }
    }
    edits.apply(text)
}

/// The end of the subscripts that start at `at`, and what is inside each.
fn subscripts<'a>(tokens: &'a [Token<'a>], mut at: usize) -> (usize, Vec<&'a [Token<'a>]>) {
    let mut found = Vec::new();
    while tokens.get(at).is_some_and(|token| token.text == "[") {
        let close = braces::closing(tokens, at);
        found.push(&tokens[at + 1..close]);
        at = tokens.len().min(close + 1);
    }
    (at, found)
}

/// Rewrites the statement that the tokens start with, if it declares such arrays, and names them.
fn declare<'a>(text: &str, tokens: &'a [Token<'a>], edits: &mut Edits) -> Vec<&'a str> {
    let mut depth = 0;
    let in_type = |token: &&Token| {
        depth += i32::from(token.text == "<") - i32::from(token.text == ">");
        token.is_word()
            || matches!(token.text, "::" | "*" | ">") && depth >= 0
            || depth > 0 && token.text != ";"
    };
    let Some(mut at @ 1..) = tokens.iter().take_while(in_type).count().checked_sub(1) else {
        return Vec::new();
    };
    if !tokens[0].is_word() || NO_TYPES.contains(&tokens[0].text) || !tokens[at].is_word() {
        return Vec::new();
    }
    let written = |part: &[Token]| part.iter().map(|token| token.text).join(" ");
    let source = |part: &[Token]| {
        part.first().zip(part.last()).map_or("", |(a, b)| &text[a.at..b.span().end])
    };
    let (ty, mut names, mut parts) = (written(&tokens[..at]), Vec::new(), Vec::new());
    loop {
        let mut end = at;
        while tokens.get(end).is_some_and(|token| !matches!(token.text, "," | ";")) {
            end = 1 + if matches!(tokens[end].text, "(" | "[" | "{") {
                braces::closing(tokens, end)
            } else {
                end
            };
        }
        let Some(stop) = tokens.get(end).filter(|_| end > at) else { return Vec::new() };
        let (name, (after, sizes)) = (tokens[at].text, subscripts(tokens, at + 1));
        let is_blank =
            tokens[after..end].iter().all(|token| matches!(token.text, "=" | "{" | "0" | "}"));
        if is_blank && sizes.iter().any(|size| size.iter().any(Token::is_word)) {
            let (count, sizes) = (sizes.len(), sizes.iter().map(|size| source(size)).join(", "));
            parts.push(format!("judge_runtime::Array<{ty}, {count}> judge_{name}({sizes}); auto {name} = judge_{name}.view()"));
            names.push(name);
        } else {
            parts.push(format!("{ty} {}", source(&tokens[at..end])));
        }
        if stop.text == ";" {
            if !names.is_empty() {
                edits.replace(tokens[0].at..stop.at, parts.join("; "));
            }
            return names;
        }
        at = end + 1;
    }
}

/// Rewrites the `sizeof` that the tokens start with, if it is of such an array or of a row of one.
fn measure(tokens: &[Token], is_array: impl Fn(&str) -> bool, edits: &mut Edits) {
    let brackets = usize::from(braces::starts_with(tokens, &["sizeof", "("]));
    let Some(name) = tokens.get(1 + brackets).filter(|name| is_array(name.text)) else { return };
    let (end, rows) = subscripts(tokens, 2 + brackets);
    if let Some(last) =
        tokens.get(end + brackets - 1).filter(|last| brackets == 0 || last.text == ")")
    {
        edits.replace(
            tokens[0].at..last.span().end,
            format!("judge_{}.bytes({})", name.text, rows.len()),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_local_arrays_of_a_variable_size_move() {
        let same = "struct S { int a[N]; int f() { int b[3]; return b[n]; cout << b[n]; x = sizeof b; } };";
        assert_eq!(on_the_heap(same), same);
        assert_eq!(
            on_the_heap("{ long long k = 1, f[n + 1][2]; g(sizeof(f), sizeof f[0]); } sizeof f;"),
            "{ long long k = 1; judge_runtime::Array<long long, 2> judge_f(n + 1, 2); auto f = judge_f.view(); \
             g(judge_f.bytes(0), judge_f.bytes(1)); } sizeof f;"
        );
    }
}
