//! Sizes that only the statement names: "an array nums of length n", "an m x n grid".

use std::collections::HashSet;

use itertools::Itertools;

use super::claim::Claim;
use super::names::{Names, depth, words};
use super::notation;
use crate::base::names::same;
use crate::model::types::Type;

const MOST_SIZES: usize = 16;

/// `known` is what the rest of the page has said.
pub fn claims(statement: &[String], names: &Names, known: &[Claim]) -> Vec<Claim> {
    let rules = known.iter().flat_map(Claim::rules).cloned().collect_vec();
    let ties = rules.iter().flat_map(|rule| tied_terms(rule)).collect();
    let used = rules.iter().flat_map(|rule| used_names(rule)).collect();
    let mut sizes = Sizes { names, rules, found: Vec::new(), ties, used };
    let statement = statement.iter().map(|sentence| notation::plain(sentence)).collect_vec();
    sizes.solve_equations();
    statement.iter().for_each(|sentence| sizes.read_grid(sentence));
    statement.iter().for_each(|sentence| sizes.read_lengths(sentence));
    sizes.solve_equations();
    sizes.name_the_only_list();
    sizes.keep_grids_rectangular();
    sizes.found.into_iter().map(|rule| Claim::implied(vec![rule])).collect()
}

struct Sizes<'a> {
    names: &'a Names<'a>,
    /// Those known and those found.
    rules: Vec<String>,
    found: Vec<String>,
    /// The terms that some rule says are equal to something.
    ties: Vec<String>,
    /// The names in the known rules, other than indices.
    used: HashSet<String>,
}

impl Sizes<'_> {
    fn add(&mut self, rule: String) {
        if self.found.len() < MOST_SIZES {
            self.ties.extend(tied_terms(&rule));
            self.rules.push(rule.clone());
            self.found.push(rule);
        }
    }

    fn is_tied(&self, term: &str) -> bool {
        self.ties.iter().any(|tied| same(tied, term))
    }

    /// Whether the rules use this name without saying what it is.
    fn is_wanted(&self, name: &str) -> bool {
        self.used.contains(name) && !self.names.knows(name) && !self.is_tied(name)
    }

    /// `edges.length == n - 1` says what `n` is.
    fn solve_equations(&mut self) {
        let equation = pattern!(r"^([\w\[\]]+\.length) == (?:(\d) \* )?([a-z])(?: ([-+*]) (\d))?$");
        for rule in self.rules.clone() {
            let turned = rule.rsplit(" == ").join(" == ");
            let Some(found) = equation.captures(&rule).or_else(|| equation.captures(&turned))
            else {
                continue;
            };
            let inverse = match (found.get(2), found.get(4).map(|sign| sign.as_str())) {
                (Some(factor), None) => format!("/ {}", factor.as_str()),
                (None, Some("*")) => format!("/ {}", &found[5]),
                (None, Some("-")) => format!("+ {}", &found[5]),
                (None, Some(_)) => format!("- {}", &found[5]),
                _ => continue,
            };
            if self.is_wanted(&found[3]) {
                self.add(format!("{} == {} {inverse}", &found[3], &found[1]));
            }
        }
    }

    fn read_grid(&mut self, sentence: &str) {
        let size = pattern!(r"\b([a-zA-Z]|rows?|\d+) ?[x*] ?([a-zA-Z]|cols?|\d+)\b");
        let is_size = |found: &regex_lite::Captures| found[0].contains([' ', '*']);
        let Some(found) = size.captures_iter(sentence).find(is_size) else { return };
        let is_grid = |name: &String| !self.names.is_table(name);
        let mut grids = self.names.params_where(|ty| {
            depth(ty) + usize::from(*ty.leaf() == Type::Str) >= 2 && depth(ty) > 0
        });
        grids.retain(is_grid);
        // Where the sizes are parameters, the grid is often only imagined.
        let is_imagined = self.names.knows(&found[1]);
        let says_grid = pattern!("grid|matri|board|image|矩阵|网格|棋盘").is_match(sentence);
        if grids.len() > 1 || is_imagined || !says_grid {
            grids.retain(|grid| words(sentence).any(|word| same(word, grid)));
        }
        for grid in grids {
            for (size, length) in [(&found[1], ".length"), (&found[2], "[i].length")] {
                let length = format!("{grid}{length}");
                if !self.is_tied(&length) || self.is_wanted(size) {
                    self.add(format!("{size} == {length}"));
                }
            }
        }
    }

    /// "Two arrays a and b, of lengths n and m."
    fn read_two_lengths(&mut self, sentence: &str) {
        let lengths = pattern!(r"(?:lengths?|sizes?|分别[为是]) ?([a-z]) ?(?:and|和) ?([a-z])\b");
        let Some(found) = lengths.captures(sentence) else { return };
        let is_sized =
            |name: &&str| matches!(self.names.type_of(name), Some(Type::List(_) | Type::Str));
        let lists =
            words(sentence).filter(|word| *word != "a").filter(is_sized).unique().collect_vec();
        let [first, second] = lists[..] else { return };
        for (list, size) in [(first, &found[1]), (second, &found[2])] {
            if self.is_wanted(size) {
                self.add(format!("{size} == {}.length", self.names.spelling(list)));
            }
        }
    }

    fn read_lengths(&mut self, sentence: &str) {
        self.read_two_lengths(sentence);
        let length = pattern!(
            r"(?:(?:length|size)s?(?: of)? |(?:长度|大小)[都均]?[为是] ?)([a-zA-Z]\b(?: ?[-+] ?1)?)(?: ?[x*] ?\w\b)?|\b([a-zA-Z]) (?:[\w-]+ ){0,2}(?:integers|strings|elements|numbers|nodes)|\b([a-zA-Z]) ?个.{0,4}(?:整数|字符串|元素|节点)"
        );
        let sized =
            self.names.params_where(|ty| matches!(ty, Type::List(_) | Type::Str | Type::Node(_)));
        let phrases = pattern!(r",? and (?:an?|two|the) |, an? |(?:和|以及|,)(?:一|两)");
        for phrase in phrases.split(sentence) {
            let Some(found) = length.captures(phrase) else { continue };
            let size = found.iter().skip(1).flatten().next().map_or("", |size| size.as_str());
            let (name, is_grid) = (&size[..1], pattern!(r" ?[x*] ?\w$").is_match(&found[0]));
            let is_number = self.names.type_of(name).is_none_or(|ty| matches!(ty, Type::Int(_)));
            // "A subarray of length k" is no size of the input.
            let is_part =
                pattern!(r"(?i)\bsub|window|return|子[数串序字]|窗口|返回").is_match(phrase);
            if is_grid || is_part || !is_number || name == "a" {
                continue;
            }
            for list in sized.iter().filter(|list| words(phrase).any(|word| same(word, list))) {
                let length = format!("{list}.length");
                let is_meant = self.is_wanted(name) || self.is_tied(name) || self.names.knows(name);
                if is_meant && (!self.is_tied(&length) || self.is_wanted(name)) {
                    self.add(format!("{length} == {size}"));
                }
            }
        }
    }

    /// By custom `n` is the length of the first list, or the number of nodes that its edges join.
    fn name_the_only_list(&mut self) {
        let lists =
            self.names.params_where(|ty| matches!(ty, Type::List(_) | Type::Str | Type::Node(_)));
        let free = lists.iter().filter(|list| {
            let length = format!("{list}.length");
            !self.rules.iter().any(|rule| rule.to_lowercase().contains(&length.replace('_', "")))
        });
        let only = lists.iter().exactly_one().ok().or_else(|| free.exactly_one().ok());
        let wanted = ["n", "N"].into_iter().find(|name| self.is_wanted(name));
        if let (Some(list), Some(name)) = (only, wanted) {
            let is_tree = self.rules.contains(&format!("{list} is a tree"));
            self.add(format!("{name} == {list}.length{}", if is_tree { " + 1" } else { "" }));
        }
    }

    fn keep_grids_rectangular(&mut self) {
        let is_grid = |name: &String| pattern!("(?i)grid|^mat|board|image|maze").is_match(name);
        for grid in self.names.params_where(|ty| depth(ty) == 2).into_iter().filter(is_grid) {
            if !self.is_tied(&format!("{grid}[i].length")) {
                self.add(format!("{grid}[i].length == {grid}[0].length"));
            }
        }
    }
}

/// The terms on either side of each `==`.
fn tied_terms(rule: &str) -> Vec<String> {
    let sign = pattern!(" [<>!]=? ");
    let sides = rule.split(" == ").tuple_windows();
    let sides = sides.flat_map(|(left, right)| [sign.split(left).last(), sign.split(right).next()]);
    sides.flatten().flat_map(|side| side.split(", ")).map(str::to_owned).collect()
}

fn used_names(rule: &str) -> Vec<String> {
    let others = pattern!(r"\[[^\]]*\]|'.'| for .*| is a.* (tree|array|graph)");
    words(&others.replace_all(rule, "")).map(str::to_owned).collect()
}
