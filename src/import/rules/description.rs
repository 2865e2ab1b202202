//! The promises that a statement makes in passing, as it describes the input: "given a sorted
//! array", "a valid expression".

use std::collections::HashSet;

use itertools::Itertools;
use regex_lite::Regex;

use super::claim::Claim;
use super::lexicon::Property;
use super::names::{Names, depth, root, words};
use super::notation;
use super::powers::{self, Doubt};
use super::property::{self, Order};
use crate::base::names::same;
use crate::model::nodes::NodeShape;
use crate::model::types::Type;

/// `known` is what the rest of the page has said.
pub fn claims(statement: &[String], names: &Names, known: &[Claim]) -> Vec<Claim> {
    let known_rules = known.iter().flat_map(Claim::rules).collect_vec();
    let (mut claims, mut seen) = (Vec::new(), HashSet::new());
    for sentence in statement {
        let plain = notation::plain(sentence);
        let wording = powers::restore(sentence, names, Doubt::Plain);
        let mut rules = of_edges(&plain, names);
        let given = what_is_given(&plain).unwrap_or("");
        let phrases =
            pattern!(r",? and (?:an?|two|the) |,? as well as |, an? |(?:和|以及|,)(?:一|两)");
        rules.extend(phrases.split(given).flat_map(|phrase| of_lists(phrase, names)));
        rules.extend(of_trees(given, names));
        rules.extend(of_graphs(given, names));
        rules.retain(|rule| seen.insert(rule.clone()));
        rules.retain(|rule| !known_rules.iter().any(|known| covers(known, rule)));
        claims.extend(rules.into_iter().map(|rule| Claim::suggested(&wording, vec![rule])));
        if has_other_promise(given, names) {
            claims.push(Claim::unread(&wording));
        }
    }
    claims
}

/// The part of a sentence that introduces the input, without what is asked of it.
fn what_is_given(sentence: &str) -> Option<&str> {
    let opening = pattern!(
        r"^(?:Given|[Yy]ou(?: are|'re| will be)(?: also)? given|We are given|You have (?:an?|two) |There (?:is|exists) an? |(?:另外?|我们|同时|再|还|现在?)?,?(?:给你|给定|给出|已知)|现?有一[棵个]|存在一[棵个])|, you are given"
    );
    let task = pattern!(
        r"(?i)(?:, ?|\. )(?:and )?(?:if |consider|set |return|find|determine|you |your |write|check|count|compute|calculate|remove|delete|merge|convert|construct|implement|sort|design|rearrange|reorder|split|partition|add)| (?:can|may) |可以|请|返回|找出|找到|判断|计算|编写|你需要|你的任务|如果|,(?:求|将|删除|检查|统计)"
    );
    let given = &sentence[opening.find(sentence)?.end()..];
    Some(task.find(given).map_or(given, |task| &given[..task.start()]))
}

/// Whether a rule already says this, or says it more exactly.
fn covers(known: &str, rule: &str) -> bool {
    let alike = [
        pattern!("sorted|increasing|decreasing"),
        pattern!(r" of \[| in \{"),
        pattern!("distinct|permutation"),
        pattern!(" is (a tree|connected)"),
    ];
    let is_same_place = words(known).any(|name| same(name, root(rule)));
    let is_both = |kind: &&Regex| kind.is_match(known) && kind.is_match(rule);
    // Of these two, only the tree says all that the other does.
    let is_weaker = known.ends_with("connected") && rule.ends_with("tree");
    known == rule || is_same_place && alike.iter().any(is_both) && !is_weaker
}

fn of_lists(phrase: &str, names: &Names) -> Vec<String> {
    let is_sequence =
        |ty: &Type| matches!(ty, Type::List(_) | Type::Str | Type::Node(NodeShape::List));
    let mut lists = names.params_where(is_sequence);
    let named = words(phrase).unique().filter_map(|word| names.param(word)).collect_vec();
    let is_named = |list: &String| named.iter().any(|param| param.name == *list);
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
    let is_balanced = pattern!(r"(valid|balanced) parenthes|(有效|平衡)的?括号").is_match(phrase);
    let mut rules = Vec::new();
    for list in lists {
        let Some(ty) = names.type_of(&list) else { continue };
        let (leaf, is_grid) = (names.leaf_of(&list), depth(&ty) == 2 && !names.is_table(&list));
        if let Some(order) = order {
            rules.push(format!("{list}{} is {order}", if is_grid { "[i]" } else { "" }));
        }
        if is_distinct || is_permutation && depth(&ty) == 1 {
            rules.push(format!("{} is distinct", if is_grid { &leaf } else { &list }));
        }
        if is_binary {
            rules.push(match ty.leaf() {
                Type::Int(_) => format!("{leaf} in {{0, 1}}"),
                _ => format!("{list} consists of [01]"),
            });
        }
        if is_balanced && ty == Type::Str {
            rules.push(format!("{list} is balanced"));
        }
    }
    rules
}

fn order(phrase: &str) -> Option<&'static str> {
    let says_order = pattern!(
        r"\bsorted\b|(ascending|increasing|decreasing|descending) (order|array)|strictly (in|de)creasing|有序|排序|排好序|[升降正]序|递[增减]"
    );
    let descends = pattern!(r"[^-]decreasing|descending|non-increasing|[^非](降序|递减)|非递增");
    let said =
        [(pattern!(r"strictly|[^非]严格"), Property::Strict), (descends, Property::Descending)];
    let said = said.iter().filter(|(pattern, _)| pattern.is_match(phrase)).map(|(_, said)| *said);
    says_order.is_match(phrase).then(|| Order::of(&said.collect_vec()).name)
}

fn of_trees(given: &str, names: &Names) -> Vec<String> {
    let kinds = [
        (pattern!(r"(?i)binary search tree|\bBSTs?\b|二叉(搜索|查找)树"), "a search tree"),
        (pattern!(r"complete binary tree|完全二叉树"), "a complete tree"),
        (pattern!(r"perfect binary tree|完美二叉树"), "a perfect tree"),
        (pattern!(r"full binary tree"), "a full tree"),
        (
            pattern!(r"(unique|distinct) values|互不相同|各不相同|唯一值|值.{0,3}(唯一|不同)"),
            "distinct",
        ),
    ];
    let said = kinds.iter().filter(|(pattern, _)| pattern.is_match(given));
    let trees = names.linked(Some(NodeShape::Tree));
    said.cartesian_product(&trees).map(|((_, kind), tree)| format!("{tree} is {kind}")).collect()
}

fn of_graphs(given: &str, names: &Names) -> Vec<String> {
    let mut edges = names.edge_lists();
    let kinds = [
        (pattern!(r"\bconnected(,? \w+){0,2} graph|连通.{0,4}图"), "connected"),
        (pattern!(r"\bDAG\b|(?i:directed acyclic)|有向无环"), "acyclic"),
    ];
    let said = kinds.iter().filter(|(pattern, _)| pattern.is_match(given));
    let mut rules =
        said.cartesian_product(&edges).map(|((_, kind), e)| format!("{e} is {kind}")).collect_vec();
    if pattern!(r"\btrees?\b|棵|[向根叉]树|树[形状]").is_match(given)
        && names.linked(None).is_empty()
    {
        let is_parents = |name: &String| pattern!("^(par|manager|prev)").is_match(name);
        edges.retain(|name| name.contains("edge"));
        edges.extend(names.params_where(|ty| depth(ty) == 1).into_iter().filter(is_parents));
        rules.extend(edges.iter().filter_map(|list| property::tree(list, names)));
    }
    rules
}

/// What any sentence may say of a graph that was given earlier.
fn of_edges(sentence: &str, names: &Names) -> Vec<String> {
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
    let kinds = [(simple, "a simple graph"), (connected, "connected")];
    let said = kinds.iter().filter(|(pattern, _)| pattern.is_match(sentence));
    let edges = names.edge_lists();
    said.cartesian_product(&edges).map(|((_, kind), list)| format!("{list} is {kind}")).collect()
}

/// Whether it promises what no rule can say.
fn has_other_promise(given: &str, names: &Names) -> bool {
    let of_lists = pattern!(
        r"\b(rotated|originally)\b|原本|non-overlapping|\bdisjoint\b|mountain array|\b(pre|in|post)order traversal|is a (subset|subsequence|permutation|shuffle) of (the \w+ )?[a-z]\w*[.,]?$|columns? (is|are) (also )?sorted|both row-wise|不重叠|无重叠|不相交|山脉数组|[前先中后]序遍历|的子集|每列.{0,6}序|旋转后"
    );
    let of_strings = pattern!(
        r"\bvalid\b[^p]{2}|expression|equation|formula|\bformat|in the form|encoded|seriali[sz]|roman|absolute path|palindrom\w+ string|a palindrome|\b(date|email|fraction|complex number)s?\b|表达式|方程|化学式|格式|编码|序列化|罗马|绝对路径|回文(字符)?串 ?[a-z]|日期|有效的?[^括]|复数"
    );
    let has_strings = !names.params_where(|ty| *ty.leaf() == Type::Str).is_empty();
    of_lists.is_match(given) || has_strings && of_strings.is_match(given)
}
