//! Names in their several styles, and suggestions for misspelt ones.

use super::error::{Result, bail};

/// Whether two names are the same but for their style: `solveNQueens` and `solve_n_queens`.
pub fn same(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    let name = name.strip_prefix("r#").unwrap_or(name);
    name.chars().filter(|c| !matches!(c, '_' | '-')).flat_map(char::to_lowercase)
}

/// The position of `wanted` among the names: its exact spelling if that is there, else any style.
pub fn position<'a>(wanted: &str, names: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    let find = |is_match: &dyn Fn(&str) -> bool| names.clone().position(is_match);
    find(&|name| name == wanted).or_else(|| find(&|name| same(name, wanted)))
}

/// Whether a text has a name, in any style, as a whole word.
pub fn is_mentioned(name: &str, text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .any(|word| !word.is_empty() && same(word, name))
}

/// The one name that starts with `typed`, in any style. Several are an error.
pub fn by_prefix<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Result<Option<&'a str>> {
    let start: String = letters(typed).collect();
    let starts_so =
        |name: &&str| !start.is_empty() && String::from_iter(letters(name)).starts_with(&start);
    match names.filter(starts_so).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [only] => Ok(Some(only)),
        ref several => {
            bail!("`{typed}` could be {}; type more of the name", listed(several.iter().copied()))
        }
    }
}

/// A title such as `1. Two Sum`, as its number and the rest.
pub fn numbered(title: &str) -> (Option<u32>, &str) {
    let parts = title.split_once(['.', '、', '·', '．']);
    let parts = parts.and_then(|(number, rest)| Some((number.trim().parse().ok()?, rest.trim())));
    parts.map_or((None, title), |(number, rest)| (Some(number), rest))
}

/// The name that `wanted` is most likely a slip for.
pub fn nearest<'a>(wanted: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wanted: String = wanted.to_lowercase().chars().take(100).collect();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let is_part = wanted.len() > 2 && (name.contains(&wanted) || wanted.contains(&name));
        strsim::normalized_damerau_levenshtein(&wanted, &name) + if is_part { 0.3 } else { 0.0 }
    };
    let scored = names.into_iter().map(|name| (likeness(name), name));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    (best.0 >= 0.5).then_some(best.1)
}

/// The end of a message about an unknown name: a suggestion, or else the choices.
pub fn hint<'a>(wanted: &str, names: impl IntoIterator<Item = &'a str> + Clone) -> String {
    match nearest(wanted, names.clone()) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("the choices are: {}", listed(names)),
    }
}

/// `a, b, c`, cut short when there are many.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const MOST: usize = 12;
    let names: Vec<_> = names.into_iter().collect();
    match names.len() {
        0 => "(none)".to_owned(),
        1..=MOST => names.join(", "),
        all => format!("{} and {} more", names[..MOST].join(", "), all - MOST),
    }
}

/// `1 case`, `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Lower-case words joined by `_`, of the characters that an identifier may hold.
pub fn snake_case(name: &str) -> String {
    let chars: Vec<char> = name.chars().collect();
    let mut snake = String::new();
    for (at, &c) in chars.iter().enumerate() {
        let is_letter = c != '_' && c.is_alphanumeric() && unicode_ident::is_xid_continue(c);
        let starts_word = c.is_uppercase()
            && at > 0
            && (!chars[at - 1].is_uppercase()
                || chars.get(at + 1).is_some_and(|c| c.is_lowercase()));
        if (!is_letter || starts_word) && !snake.is_empty() && !snake.ends_with('_') {
            snake.push('_');
        }
        if is_letter {
            snake.extend(c.to_lowercase());
        }
    }
    snake.trim_end_matches('_').to_owned()
}

pub fn camel_case(name: &str) -> String {
    let mut words = name.split('_').filter(|word| !word.is_empty());
    let first = words.next().unwrap_or(name).to_owned();
    words.fold(first, |mut camel, word| {
        let mut chars = word.chars();
        camel.extend(chars.next().into_iter().flat_map(char::to_uppercase).chain(chars));
        camel
    })
}

pub fn is_rust_keyword(name: &str) -> bool {
    // syn knows every keyword but this one, which edition 2024 added.
    name == "gen" || syn::parse_str::<syn::Ident>(name).is_err()
}

/// The module, and so the file name, for a problem that the user calls `title`.
pub fn module(title: &str) -> String {
    let name = snake_case(title);
    match name.chars().next() {
        None => name,
        Some(first) if !unicode_ident::is_xid_start(first) => format!("p{name}"),
        Some(_) if is_rust_keyword(&name) => format!("{name}_problem"),
        Some(_) => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_become_modules() {
        for (title, expected) in [
            ("3Sum", "p3_sum"),
            ("solveNQueens", "solve_n_queens"),
            ("G. Castle Defense", "g_castle_defense"),
            ("受伤的皇后", "受伤的皇后"),
            ("two-sum", "two_sum"),
            ("match", "match_problem"),
            ("gen", "gen_problem"),
        ] {
            assert_eq!(module(title), expected);
        }
    }

    #[test]
    fn the_exact_spelling_wins_over_another_style() {
        assert_eq!(position("a", ["A", "a"].into_iter()), Some(1));
        assert_eq!(position("getMin", ["top", "get_min"].into_iter()), Some(1));
    }
}
