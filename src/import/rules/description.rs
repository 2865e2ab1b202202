//! The promises that a statement makes in passing, as it describes the input: "given a sorted
//! array", "a valid expression".

use std::collections::HashSet;

use itertools::Itertools;
use regex_lite::Regex;

use super::claim::Claim;
use super::names::{Names, depth, words};
use super::powers::{self, Guess};
use super::property;
use super::{idiom, notation};
use crate::base::names::same;
use crate::generate::syntax::{Graph, Operator, Path, Property, Rule, Term};
use crate::model::nodes::NodeShape;
use crate::model::types::Type;

/// `known` is what the rest of the page has said.
pub fn claims(statement: &[String], names: &Names, known: &[Claim]) -> Vec<Claim> {
    let known_rules = known.iter().flat_map(Claim::rules).collect_vec();
    let (mut claims, mut seen) = (Vec::new(), HashSet::new());
    for sentence in statement {
        let plain = notation::plain(sentence);
        let wording = powers::restore(sentence, names, Guess::Plain);
        let mut rules = of_edges(&plain, names);
        let given = what_is_given(&plain, names).unwrap_or("");
        let phrases =
            pattern!(r",? and (?:an?|two|the) |,? as well as |, an? |(?:和|以及|,)(?:一|两)");
        rules.extend(phrases.split(given).flat_map(|phrase| of_lists(phrase, names)));
        let (related, unexplained) = in_idioms(given, names);
        rules.extend(related);
        rules.extend(of_trees(given, names));
        rules.extend(of_graphs(given, names));
        rules.retain(|rule| seen.insert(rule.clone()));
        rules.retain(|rule| !known_rules.iter().any(|known| covers(known, rule)));
        claims.extend(rules.into_iter().map(|rule| Claim::suggested(&wording, vec![rule])));
        let is_counted = known_rules.iter().any(|rule| matches!(rule, Rule::Occurs(..)));
        let counts = !is_counted
            && pattern!(r"appears? (exactly )?(twice|\w+ times)|出现两次").is_match(&unexplained);
        if counts || has_other_promise(&unexplained, names) || is_promised_anywhere(&plain, names) {
            claims.push(Claim::unread(&wording));
        }
    }
    claims
}

/// The part of a sentence that introduces the input, without what is asked of it.
fn what_is_given<'a>(sentence: &'a str, names: &Names) -> Option<&'a str> {
    let opening = pattern!(
        r"^(?:Given|[Yy]ou(?: are|'re| will be)(?: also)? given|We are given|You have (?:an?|two) |There (?:is|exists) an? |(?:另外?|我们|同时|再|还|现在?)?,?(?:给你|给定|给出|已知)|现?有一[棵个]|存在一[棵个])|, you are given"
    );
    let task = pattern!(
        r"(?i)(?:, ?|\. )(?:and )?(?:if |consider|set |return|find|determine|you |your |write|check|count|compute|calculate|remove|delete|merge|convert|construct|implement|sort|design|rearrange|reorder|split|partition|add)| (?:can|may) |可以|请|返回|找出|找到|判断|计算|编写|你需要|你的任务|如果|,(?:求|将|删除|检查|统计)"
    );
    let described = pattern!(r"(?:^(?:The (?:\w+ ){0,2}?)?|, where )(\w+) (?:is|are) ");
    // With an `if`, the sentence defines a term.
    let is_input = |name: &str| names.param(name).is_some() && !sentence.contains(" if ");
    let subject = || described.captures(sentence)?.get(1).filter(|it| is_input(it.as_str()));
    let start = opening.find(sentence).map(|it| it.end()).or_else(|| Some(subject()?.start()))?;
    let given = &sentence[start..];
    Some(task.find(given).map_or(given, |task| &given[..task.start()]))
}

/// The rules that a part of it states as an idiom, and the rest of it.
fn in_idioms(given: &str, names: &Names) -> (Vec<Rule>, String) {
    if let Some(rules) = idiom::formats(given, names) {
        return (rules, String::new());
    }
    let mut rules = Vec::new();
    let idioms = pattern!(
        r"\w+ is an? (?:subset|subsequence|permutation|shuffle|anagram) of \w+[.,]?$|every element appears exactly \w+, except for one element which appears exactly once|each of the rows and columns is sorted in ascending order|palindromic string (?:of [\w ]+? letters )?(\w+)"
    );
    let rest = idioms.replace_all(given, |found: &regex_lite::Captures| {
        let said = found.get(1).map_or(found[0].trim_end_matches(',').to_owned(), |it| {
            format!("{} is a palindrome", it.as_str())
        });
        let is_of_the_input =
            |rules: &Vec<Rule>| rules.iter().flat_map(Rule::paths).all(|it| names.knows(&it.name));
        let reading = idiom::readings(&said, names).into_iter().find(is_of_the_input);
        reading.map_or(found[0].to_owned(), |reading| {
            rules.extend(reading);
            String::new()
        })
    });
    let rest = rest.into_owned();
    (rules, rest)
}

/// Whether a rule already says this, or says it more exactly.
fn covers(known: &Rule, rule: &Rule) -> bool {
    use Property::{Distinct, Ordered};
    use Rule::*;
    let is_same_place = known.paths().iter().any(|path| same(&path.name, &rule.paths()[0].name));
    let is_as_exact = matches!(
        (known, rule),
        (Has(_, Ordered { .. }), Has(_, Ordered { .. }))
            | (ConsistsOf(..) | OneOf(..), ConsistsOf(..) | OneOf(..))
            | (Has(_, Distinct) | Permutation(..), Has(_, Distinct))
            | (
                Has(_, Property::Graph(Graph::Tree)),
                Has(_, Property::Graph(Graph::Tree | Graph::Connected))
            )
    );
    known == rule || is_same_place && is_as_exact
}

fn of_lists(phrase: &str, names: &Names) -> Vec<Rule> {
    let is_sequence =
        |ty: &Type| matches!(ty, Type::List(_) | Type::Str | Type::Node(NodeShape::List));
    let mut lists = names.params_where(is_sequence);
    let named = words(phrase).unique().filter_map(|word| names.param(word)).collect_vec();
    let is_named = |list: &Path| named.iter().any(|param| param.name == list.name);
    if named.iter().any(|param| param.name.len() > 1) || lists.iter().any(is_named) {
        lists.retain(is_named);
    } else if !pattern!(r"array|list|string|matrix|数组|链表|列表|字符串|矩阵").is_match(phrase)
    {
        return Vec::new();
    }
    let order = order(phrase);
    let is_distinct = pattern!(
        r"\b(distinct|unique)\b|without duplicates|no duplicates|互不相同|各不相同|无重复|不含重复|没有重复|不重复|不同的?(正?整数|元素|数字|字符串|单词)"
    )
    .is_match(phrase);
    let is_permutation = pattern!(r"permutation|的(一个)?排列").is_match(phrase);
    let is_binary =
        pattern!(r"binary (string|array|matrix|grid)|二进制(字符串|数组|矩阵)").is_match(phrase);
    let is_square =
        pattern!(r"square (\w+ )?(matrix|grid)|方阵|正方形(矩阵|网格)").is_match(phrase);
    let is_even = pattern!(r"\beven length|长度为偶数").is_match(phrase);
    let is_balanced = pattern!(r"(valid|balanced) parenthes|(有效|平衡)的?括号").is_match(phrase);
    let mut rules = Vec::new();
    for list in lists {
        let Some(ty) = names.type_of(&list) else { continue };
        let (leaf, is_grid) =
            (names.leaf_of(&list), depth(&ty) == 2 && !names.is_table(&list.name));
        if let Some(order) = order.clone() {
            rules.push(Rule::has(&if is_grid { list.at("i") } else { list.clone() }, order));
        }
        if is_distinct || is_permutation && depth(&ty) == 1 {
            rules.push(Rule::has(if is_grid { &leaf } else { &list }, Property::Distinct));
        }
        if is_square && is_grid {
            rules.push(Rule::equal(list.at("i").length(), list.length()));
        }
        if is_even {
            rules.push(Rule::equal(Term::from(list.length()).apply(Operator::Remainder, 2), 0));
        }
        if is_binary {
            let bits = [0, 1].map(Term::from).iter().filter_map(Term::as_constant).collect();
            rules.push(match ty.leaf() {
                Type::Int(_) => Rule::OneOf(vec![leaf], bits),
                _ => Rule::ConsistsOf(vec![list.clone()], vec!['0'..='0', '1'..='1']),
            });
        }
        if is_balanced && ty == Type::Str {
            rules.push(Rule::has(&list, Property::Balanced));
        }
    }
    rules
}

fn order(phrase: &str) -> Option<Property> {
    let says_order = pattern!(
        r"\bsorted\b|(ascending|increasing|decreasing|descending) (order|array)|strictly (in|de)creasing|有序|排序|排好序|[升降正]序|递[增减]"
    );
    let descends = pattern!(r"[^-]decreasing|descending|non-increasing|[^非](降序|递减)|非递增");
    let is_strict = pattern!(r"strictly|[^非]严格").is_match(phrase);
    says_order
        .is_match(phrase)
        .then(|| Property::Ordered { is_descending: descends.is_match(phrase), is_strict })
}

fn of_trees(given: &str, names: &Names) -> Vec<Rule> {
    let kinds = [
        (pattern!(r"(?i)binary search tree|\bBSTs?\b|二叉(搜索|查找)树"), Property::SearchTree),
        (pattern!(r"complete binary tree|完全二叉树"), Property::CompleteTree),
        (pattern!(r"perfect binary tree|完美二叉树"), Property::PerfectTree),
        (pattern!(r"full binary tree"), Property::FullTree),
        (
            pattern!(r"(unique|distinct) values|互不相同|各不相同|唯一值|值.{0,3}(唯一|不同)"),
            Property::Distinct,
        ),
    ];
    said_of(&names.linked(Some(NodeShape::Tree)), given, &kinds)
}

/// Gives each of the places every property whose pattern the text matches.
fn said_of(places: &[Path], text: &str, kinds: &[(&Regex, Property)]) -> Vec<Rule> {
    let said = kinds.iter().filter(|(pattern, _)| pattern.is_match(text));
    said.cartesian_product(places).map(|((_, kind), it)| Rule::has(it, kind.clone())).collect()
}

fn of_graphs(given: &str, names: &Names) -> Vec<Rule> {
    let mut edges = names.edge_lists();
    let kinds = [
        (
            pattern!(r"\bconnected(,? \w+){0,2} graph|连通.{0,4}图"),
            Property::Graph(Graph::Connected),
        ),
        (pattern!(r"\bDAG\b|(?i:directed acyclic)|有向无环"), Property::Graph(Graph::Acyclic)),
    ];
    let mut rules = said_of(&edges, given, &kinds);
    if pattern!(r"\btrees?\b|棵|[向根叉]树|树[形状]").is_match(given)
        && names.linked(None).is_empty()
    {
        edges.retain(|list| list.name.contains("edge"));
        edges.extend(
            names.params_where(|ty| depth(ty) == 1).into_iter().filter(property::is_parents),
        );
        rules.extend(edges.iter().filter_map(|list| property::tree(list, names)));
    }
    rules
}

/// What any sentence may say of a graph that was given earlier.
fn of_edges(sentence: &str, names: &Names) -> Vec<Rule> {
    let simple = pattern!(
        r"at most one (edge|road)|edge to itself|no (self[- ]loops|(repeated|duplicate|multiple) edges)|(最多|至多)[^,]{0,3}一条(边|道路)|(没有|不存在|无|不含)(自环|重边)"
    );
    let connected = pattern!(
        r"^(Any|Every|Each) \w+ can reach (any |every |all )?(the )?other|(graph|network) is connected|任[何意][^,]*都可以[^,]*到达任[何意]|图是连通的"
    );
    if pattern!(r"(?i)\b(if|return|whether|such that)\b|如果|返回|是否|使").is_match(sentence)
    {
        return Vec::new();
    }
    let kinds = [(simple, Graph::Simple), (connected, Graph::Connected)];
    said_of(&names.edge_lists(), sentence, &kinds.map(|(it, kind)| (it, Property::Graph(kind))))
}

/// Whether it promises what no rule can say.
fn has_other_promise(given: &str, names: &Names) -> bool {
    let of_lists = pattern!(
        r"\b(rotated|originally)\b|原本|non-overlapping|\bdisjoint\b|mountain array|\b(pre|in|post)order traversal|is a (subset|subsequence|permutation|shuffle) of (the \w+ )?[a-z]\w*[.,]?$|columns? (is|are) (also )?sorted|both row-wise|is a power of|\bnon-?zero (integer|number)|不重叠|无重叠|不相交|山脉数组|[前先中后]序遍历|的子集|每列.{0,6}序|旋转后"
    );
    let of_strings = pattern!(
        r"\bvalid\b[^p]{2}|expression|equation|formula|\bformat|in the form|encoded|seriali[sz]|roman|absolute path|palindrom\w+ string|a palindrome|\b(date|email|fraction|complex number)s?\b|表达式|方程|化学式|格式|编码|序列化|罗马|绝对路径|回文(字符)?串 ?[a-z]|日期|有效的?[^括]|复数"
    );
    let has_strings = !names.params_where(|ty| *ty.leaf() == Type::Str).is_empty();
    of_lists.is_match(given) || has_strings && of_strings.is_match(given)
}

/// Whether it makes a promise in passing, even as it sets the task.
fn is_promised_anywhere(sentence: &str, names: &Names) -> bool {
    let of_param = pattern!(
        r"\b(?:expression|equation|formula|non-?zero (?:integers|numbers) (?:in|of)|is an index into) (\w+)|^(?:(?:The )?(?:[Ss]tring|[Aa]rray) )?(\w+) (?:is|was) (?:generated|formed|obtained|constructed|created|derived) (?:by|from)|(\w+) ?由.{0,12}(?:随机重排|打乱)"
    );
    let is_param = |name: regex_lite::Match| names.param(name.as_str()).is_some();
    of_param.captures_iter(sentence).any(|found| found.iter().skip(1).flatten().any(is_param))
        || pattern!(r"\b(started|began) as an? (\w+ )?tree\b|(一棵|一个).{0,20}树.{0,6}(添加|附加)")
            .is_match(sentence)
}
