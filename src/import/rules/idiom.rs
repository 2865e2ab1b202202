//! Sentences that are understood as a whole, where they cannot be word by word. Each pattern comes
//! with what it means, in the grammar of `constraints`.

use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::{Captures, Regex};

use super::names::{Names, depth};
use super::{notation, property};
use crate::generate::syntax::{Format, Kinship, Path, Property, Rule};
use crate::import::text::regex;
use crate::model::nodes::NodeShape;
use crate::model::types::Type;

/// In a pattern, `@` is a place, `#` a small number, `~` a bound and `%` a value in quotes or digits.
const SHORTHANDS: [(char, &str); 4] = [
    (
        '@',
        r"(?:the )?(?:given |input |original |parent )?(?:array |string |list |数组 ?|字符串 ?)?([A-Za-z]\w*(?:\[\w\])*)(?: array)?",
    ),
    ('#', r"(\d+|one|two|three|four|five|once|twice|一|两|三|四)"),
    ('~', r"(at least|at most|exactly|至少|最多|至多|恰好|只|仅)"),
    ('%', r#"('.'|"."|-?\d+)"#),
];
const NUMBERS: [(&str, &str); 17] = [
    ("one", "1"),
    ("once", "1"),
    ("一", "1"),
    ("two", "2"),
    ("twice", "2"),
    ("两", "2"),
    ("three", "3"),
    ("三", "3"),
    ("four", "4"),
    ("四", "4"),
    ("five", "5"),
    ("至少", "at least"),
    ("最多", "at most"),
    ("至多", "at most"),
    ("恰好", "exactly"),
    ("只", "exactly"),
    ("仅", "exactly"),
];

/// The meaning that each linked list is a numeral, whichever way round its digits are.
const NO_LEADING_ZEROS: &str = "numerals";

/// In a meaning, `$1` is what the pattern took, and `&1` the value that the statement gives to that
/// noun. `;` joins rules, and `|` parts the readings that the examples choose between. `list`,
/// `grid`, `string`, `tree` and `edges` in braces are the only parameter of that kind.
const IDIOMS: &[(&str, &str)] = &[
    // One part of the input is drawn from another.
    (
        r"@(?: and @)? (?:is|are|exists?|appears?|occurs?|will be|equals(?: to)?|must exist)(?: at least once)? (?:an? (?:integer|element|value|string|word) |the value of (?:one of the nodes|a node) )?(?:in|from|of) @",
        "$1, $2 in $3",
    ),
    (
        r"(?:all|each|every)(?: the)?(?: (?:integer|value|element|number|id|character|word)s? (?:of|in))? @ (?:also |is guaranteed to )?(?:appears?|occurs?|exists?|is|are)(?: also)? in @",
        "$1 in $2",
    ),
    (r"@ is a subset of @", "$1 in $2"),
    (
        r"@ ?(?:中的(?:所有|每个|每一个)(?:整数|值|元素|数字)) ?(?:都|同样|也)*(?:出现|存在)?在 ?@ ?[中里]",
        "$1 in $2",
    ),
    (
        r"@(?: ?和 ?@)? ?(?:都|一定)?(?:是|在|存在于|出现在) ?@ ?[中里](?:的一个(?:元素|整数|值))?",
        "$1, $2 in $3",
    ),
    (r"there exists? (?:some|a) node in the tree (?:where|with) node\.val ==? @", "$1 in {tree}"),
    (r"(?:position )?@ (?:does not|will not|is not) (?:exist |appear |be )?in @", "$1 not in $2"),
    (r"@ ?不(?:在|存在于) ?@ ?之?[中里]", "$1 not in $2"),
    (r"@ is an? (?:anagram|permutation|shuffle) of @", "$1 is a permutation of $2"),
    (r"@ and @ are anagrams(?: of each other)?", "$2 is a permutation of $1"),
    (r"@ ?是 ?@ ?的(?:一个)?(?:排列|字母异位词|变位词)", "$1 is a permutation of $2"),
    (r"@ (?:is|appears as) a subsequence (?:of|in) @", "$1 is a subsequence of $2"),
    (r"@ ?是 ?@ ?的(?:一个)? ?子序列", "$1 is a subsequence of $2"),
    (
        r"@(?: and @)? (?:is a|are(?: both)?(?: a)?) permutations? of \[(\d),[\d, ]*\.\.\.,? ?([\w -]+)\]",
        "$1, $2 is a permutation of $3..$4",
    ),
    (
        r"@ contains (?:every|each) integer from (\d) to ([\w -]+) exactly once",
        "$1 is a permutation of $2..$3",
    ),
    (
        r"@(?: and @)? (?:is a|are(?: both)?(?: a)?) permutations?(?: of n integers)?",
        "$1, $2 is a permutation of 1..$1.length | $1, $2 is a permutation of 0..$1.length - 1",
    ),
    (
        r"@ contains each (?:english )?lowercase (?:english )?letter exactly once(?: in some order)?",
        "$1 consists of [a-z]; $1.length == 26; $1 is distinct",
    ),
    (
        r"(\w+)\[i\] != (\w+)\[j\](?:,? (?:for|where) (?:every |all |any )?i != j)?",
        "$1 is distinct; $2 is distinct",
    ),
    (
        r"(\w+)i < (\w+)j for (?:all|every) \d <= i < j <=? [\w.]+",
        "$1i is distinct; {grid} is sorted",
    ),
    (
        r"@(?: and @)? (?:is a|are) (?:values?|nodes?) (?:in|of) the (?:binary )?tree(?: rooted at root)?",
        "$1, $2 in {tree}",
    ),
    (r"all (?:the )?elements (?:in|of) @ are also in @", "$1 in $2"),
    (
        r"(?:each|every|all) calls? to (\w+) will (?:have|contain) (?:an? )?unique (?:values of )?(\w+)",
        "$1.$2 is distinct",
    ),
    (
        r"(?:(?:all|each of) the )?rows and columns (?:of \w+ )?(?:are|is) sorted in (?:non-decreasing|ascending) order",
        "{grid}[i] is sorted; {grid} has sorted columns",
    ),
    (
        r"all the \w+ in each row are sorted in (?:non-decreasing|ascending) order",
        "{grid}[i] is sorted",
    ),
    (
        r"all the \w+ in each column are sorted in (?:non-decreasing|ascending) order",
        "{grid} has sorted columns",
    ),
    // So many of a value are there.
    (r"~ # of the cells (?:is|are) (?:equal to )?%", "{grid} has $3 $1 $2 times"),
    (
        r"there is at least one (?:element|index) i (?:where|such that) (\w+)\[i\] == %",
        "$1 has $2 at least 1 times",
    ),
    (
        r"there is (?:only|exactly) one of each character %, %,? and % in @",
        "$4 has $1 exactly 1 times; $4 has $2 exactly 1 times; $4 has $3 exactly 1 times",
    ),
    (r"there will be at most ([\d^ *]+) (?:queries|operations)\b.*", "calls <= $1"),
    (r"there will be at most ([\d^ *]+) \w+ in all the arrays", "sum({grid}[i].length) <= $1"),
    (r"there (?:is|are|will be) ~ # %(?:'?s)?(?: cells?)? in @", "$4 has $3 $1 $2 times"),
    (r"(?:each )?@ (?:contains|has) ~ # %(?:'?s)?(?: character| cell)?", "$1 has $4 $2 $3 times"),
    (r"@ ?中?~(?:有|包含|存在|含有) ?# ?个 ?%", "$1 has $4 $2 $3 times"),
    (
        r"there (?:is|will be) at least (?:one|1) (?:word|token)(?: in \w+)?|\w+ (?:contains|has) at least one word|\w+ ?中?至少(?:存在|有|包含)一个单词",
        "{string} is not blank",
    ),
    (
        r"there (?:is|are|will be) ~ # (\w+)(?: cells?)?(?: in the \w+| in grid)?",
        "{grid} has &3 $1 $2 times",
    ),
    (r"the \w+ contains ~ # (\w+)(?: cells?| spaces?)?", "{grid} has &3 $1 $2 times"),
    (
        r"there is exactly one (\w+) cell and one (\w+) cell",
        "{grid} has &1 exactly 1 times; {grid} has &2 exactly 1 times",
    ),
    (
        r"(?:each|every) (?:element|integer|number|letter) (?:in @ )?(?:will )?appears? (?:exactly )?#(?: times)?,? (?:except for|only) # \w+ (?:which |that )?(?:will )?appears? (?:only |exactly )?once",
        "{list} has each value exactly $2 times, but $3 once",
    ),
    (
        r"(?:each|every) (?:element|integer|number) in @ appears (?:either )?once or twice",
        "$1 has each value at most 2 times",
    ),
    (
        r"(?:each|every) (?:letter|character) appears in @ exactly #(?: times)?",
        "$1 has each value exactly $2 times",
    ),
    (
        r"the frequency of each element is in the range \[1, ?(\d+)\]",
        "{list} has each value at most $1 times",
    ),
    (
        r"(?:a|the) majority element (?:will|always) exists? in the array|\w+ has exactly one dominant element|(?:给定的)?数组总是存在多数元素",
        "{list} has a majority",
    ),
    (r"no letter occurs more than once in any string of @ or @", "$1[i], $2[i] is distinct"),
    (
        r"there are no (?:two )?(?:consecutive|adjacent) (?:equal|repeating) (?:characters|elements) in @",
        "$1[i] != $1[i + 1]",
    ),
    (
        r"no two adjacent cells are equal",
        "{grid}[i][j] != {grid}[i + 1][j]; {grid}[i][j] != {grid}[i][j + 1]",
    ),
    // The items are of some kind.
    (
        r"the answer (?:is guaranteed to )?fits? (?:in|into|inside|within) an? 32[- ]bit (?:signed )?integer",
        "-2^31 <= answer <= 2^31 - 1",
    ),
    (r"@ is (?:a )?prime(?: number)?|(\w+\[i\]) ?是(?:一个)?[质素]数", "$1, $2 is prime"),
    (r"@ is (?:palindromic|a palindrome)|(\w+) ?是回文(?:字符)?串?", "$1, $2 is a palindrome"),
    (r"@ is a (?:balanced|valid) parenthes[ei]s (?:string|sequence)", "$1 is balanced"),
    (r"all (?:the )?parentheses are balanced", "{string} is balanced"),
    (r"@ divides ([\w.]+)", "$2 % $1 == 0"),
    (
        r"@ is (?:an? )?(?:integer|real number)|all (?:the )?(?:coordinates|values|numbers) are integers",
        "",
    ),
    (
        r"@ consists of characters with ascii values in the range \[33, ?122\]",
        "$1 consists of [!-z]",
    ),
    (r#"@ does not contain '\\?"' or '\\\\?'"#, r#"$1[i] != '"'; $1[i] != '\\'"#),
    (r"@(?: and @)? consists? of any valid ascii characters?", "$1, $2 consist of [ -~]"),
    (
        r"(?:the (?:list represents a number that|two numbers) do(?:es)? not (?:have|contain) (?:any )?leading zeros?)(?:, except the number 0 itself)?",
        NO_LEADING_ZEROS,
    ),
    (
        r"1 <= (?:int\()?(\w+)\)? <= (?:int\()?(\w+)\)? <=? 10\^(\d+)",
        "$1, $2 consist of [0-9]; 1 <= $1.length, $2.length <= $3; $1[0] != '0'; $2[0] != '0'; $1 <= $2",
    ),
    (r"@ and @ are not equal", "$1 != $2"),
    (r"@ is not earlier than @", "$2 <= $1"),
    (r"@ does not contain ([a-z])", "$1[k] != $2"),
    (
        r"(?:every |each )?(\w+) (?:will be passed in|is monotonically) (?:non-decreasing|increasing|chronological)(?: order)?",
        "$1 is sorted",
    ),
    (
        r"(?:all the )?calls are being made to the system in chronological order",
        "timestamp is sorted",
    ),
    (
        r"@ (?:is representing|represents) an integer in the range \[1, ?10\^(\d+) - 1\]",
        "$1 consists of [0-9]; 1 <= $1.length <= $2; $1[0] != '0'",
    ),
    (
        r"@ and @ represent integers in the range \[1, ?10\^(\d+) - 1\]",
        "$1, $2 consist of [0-9]; 1 <= $1.length, $2.length <= $3; $1[0] != '0'; $2[0] != '0'",
    ),
    (r"@ is less than or equal to @", "$1 <= $2"),
    // The edges form some kind of graph.
    (
        r"(?:you can reach any|there is (?:at least one|a) path between any two|(?:each|every|all) \w+ (?:can be reached|is reachable|are reachable|can (?:directly or indirectly )?reach)) (?:\w+ ){0,4}(?:\w+ from any other \w+|from (?:every|each|any) other\b.*|another \w+|any other \w+|nodes|cities|vertices)",
        "{edges} is connected",
    ),
    (
        r"the (?:input )?graph is (?:always )?connected and has no repeated edges or self-loops",
        "{edges} is connected; {edges} is a simple graph",
    ),
    (
        r"no two \w+ are connected by more than one \w+|(?:each|every) pair of \w+ (?:has|may have|is connected by) at most one (?:direct )?\w+(?: connecting them)?",
        "{edges} is a simple graph",
    ),
    (r"the graph does not contain (?:any )?self[- ]loops", "{edges}[i][0] != {edges}[i][1]"),
    (
        r"the graph is (?:directed and acyclic|a directed acyclic graph)|it is possible to (?:complete|take) every course",
        "{edges} is acyclic",
    ),
    (
        r"(?:the )?(?:given input|graph represented by \w+|(?:parent )?array \w+) (?:is guaranteed to represent|represents|is) a (?:valid )?tree(?: rooted at (?:node )?0)?|if the edges were bi-?directional, the graph would be a tree",
        "{edges} is a tree | {parents} is a parent array",
    ),
    (
        r"no two \w+ are (?:at|on) the same (?:coordinate )?(?:point|position|cell)",
        "{grid} is distinct",
    ),
    // These say nothing that an input could break.
    (r"at least one call will be made to [\w, ]+|there can be two \w+ with the same \w+", ""),
    (
        r".*\b(?:under|for|with) the given constraints\b.*|.*\bis not required to\b.*|your \w+(?: and \w+)? (?:algorithms?|solution) (?:should|is)\b.*",
        "",
    ),
    (
        r"(?:.*\) )?(?:you may assume )?(?:that )?(?:all four edges of the grid are|the entire matrix is|the borders of the \w+ are all) (?:all )?(?:surrounded by|walls).*|.*网格的四[条个]边[缘均都]*被.*包围.*",
        "",
    ),
    (
        r"the graph (?:may|might|can) (?:contain (?:self-loops|cycles|multiple edges between two nodes)|not be connected)",
        "",
    ),
];

static COMPILED: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let spelt_out = |c: char| {
        SHORTHANDS.iter().find(|it| it.0 == c).map_or(c.to_string(), |it| it.1.to_owned())
    };
    let whole = |pattern: &str| format!("(?i)^(?:{})$", pattern.chars().map(spelt_out).join(""));
    IDIOMS.iter().map(|(pattern, _)| regex(&whole(pattern))).collect()
});

/// What the sentence may mean, the likeliest first.
pub fn readings(sentence: &str, names: &Names) -> Vec<Vec<Rule>> {
    let sentence = &bare(&notation::plain(sentence));
    if sentence.len() > 300 {
        return Vec::new();
    }
    let matches = COMPILED
        .iter()
        .zip(IDIOMS)
        .filter_map(|(it, idiom)| Some((it.captures(sentence)?, idiom.1)));
    let read = |(found, meaning): (Captures, &str)| {
        meaning.split(" | ").filter_map(|reading| rules_of(reading, &found, names)).collect_vec()
    };
    matches.flat_map(read).chain(formats(sentence, names)).collect()
}

/// The sentence without the words that only say that it is a promise, and without asides.
pub fn bare(sentence: &str) -> String {
    let opening = pattern!(concat!(
        r"(?i)^(?:also, |note that |(?:it is|it's|you are) guaranteed that |you (?:may|can) assume (?:that )?",
        r"|(?:the )?(?:inputs?|tests?(?: ?cases| data)?) (?:is|are|will be) generated (?:in a way |such |so )*(?:that )?",
        r"|(?:题目|输入|测试用例|测试)?(?:数据)?(?:保证|确保)|你可以假设)+ ?"
    ));
    let aside = pattern!(r"\.? ?\((?:i\.e\.|e\.g\.|see |chronological|即).*\)$");
    let sentence = opening.replace(sentence.trim_end_matches(['.', ' ']), "");
    let sentence = pattern!(r" (?:(?:is|are) guaranteed to|will always|should) be ")
        .replace(&sentence, " is ");
    aside.replace(&sentence, "").trim_end_matches(['.', ' ']).to_owned()
}

fn rules_of(meaning: &str, found: &Captures, names: &Names) -> Option<Vec<Rule>> {
    if meaning == NO_LEADING_ZEROS {
        let is_reversed = names.statement.iter().any(|it| it.contains("reverse order"));
        let rule = |list: Path| {
            let leading = if is_reversed { format!("{list}.length - 1") } else { "0".to_owned() };
            format!("{list}[{leading}] != 0 or {list}.length == 1").parse().ok()
        };
        return names.linked(Some(NodeShape::List)).into_iter().map(rule).collect();
    }
    let mut is_whole = true;
    let text =
        pattern!(r"(, )?([$&])(\d)(, )?|\{(\w+)\}").replace_all(meaning, |part: &Captures| {
            let comma = |at| part.get(at).map_or("", |it| it.as_str());
            let taken = part
                .get(3)
                .map(|at| found.get(at.as_str().parse().unwrap_or(0)).map(|it| it.as_str()));
            let filled = match taken {
                // It was one of two places, or of two wordings.
                Some(None) => return String::new(),
                Some(Some(noun)) if &part[2] == "&" => value_of(noun, names),
                Some(Some(word)) => Some(spelt(word, names)),
                None => only(&part[5], names).map(|it| it.to_string()),
            };
            is_whole &= filled.is_some();
            format!("{}{}{}", comma(1), filled.unwrap_or_default(), comma(4))
        });
    let text = text.replace(",  ", " ");
    let rules = text.split("; ").filter(|it| !it.is_empty()).map(|it| it.parse().ok());
    // A node that a case gives by its value is always drawn from its tree.
    let is_node = |path: &Path| names.type_of(path).is_some_and(|ty| ty.is_binary_tree());
    let is_needless = |rule: &Rule| matches!(rule, Rule::Relates(nodes, Kinship::Among, _) if nodes.iter().all(is_node));
    rules
        .filter(|it| !it.as_ref().is_some_and(is_needless))
        .collect::<Option<_>>()
        .filter(|_| is_whole)
}

/// A word of the page as a rule has it.
fn spelt(word: &str, names: &Names) -> String {
    let (name, indices) = word.split_at(word.find('[').unwrap_or(word.len()));
    let lower = name.to_lowercase();
    let kind = match &*lower {
        _ if names.knows(name) => return format!("{}{indices}", names.path(name)),
        "array" | "list" => "list",
        "grid" | "matrix" | "board" | "maze" => "grid",
        "tree" | "bst" => "tree",
        "at least" | "at most" | "exactly" => return lower,
        other => return NUMBERS.iter().find(|it| it.0 == other).map_or(word, |it| it.1).to_owned(),
    };
    only(kind, names).map_or(word.to_owned(), |it| it.to_string())
}

fn only(kind: &str, names: &Names) -> Option<Path> {
    let is_text = |ty: &Type| *ty.leaf() == Type::Str;
    let found = match kind {
        "list" => names.params_where(|ty| {
            depth(ty) == 1 || matches!(ty, Type::Str | Type::Node(NodeShape::List))
        }),
        "grid" => names.params_where(|ty| depth(ty) + usize::from(is_text(ty)) == 2),
        "string" => names.params_where(|ty| *ty == Type::Str),
        "tree" => names.linked(Some(NodeShape::Tree)),
        "parents" => names
            .params_where(|ty| depth(ty) == 1)
            .into_iter()
            .filter(property::is_parents)
            .collect(),
        _ => names.edge_lists(),
    };
    found.into_iter().exactly_one().ok()
}

/// The value that stands for a thing in a grid: "1 represents land", "a thief if grid[r][c] = 1".
fn value_of(noun: &str, names: &Names) -> Option<String> {
    let stem = noun.to_lowercase();
    let stem = stem.trim_end_matches('s');
    let clauses =
        names.statement.iter().flat_map(|it| pattern!(r", (?:and |or )?| and |; ").split(it));
    let value = |clause: &str| {
        let values =
            pattern!(r#"'.'|"."|(?:^|[ (=])(-?\d)(?:'s)?(?:$|[ ).,:])"#).captures_iter(clause);
        let value = values.exactly_one().ok().filter(|_| clause.to_lowercase().contains(stem))?;
        value.get(1).or(value.get(0)).map(|it| it.as_str().to_owned())
    };
    clauses.filter_map(value).all_equal_value().ok()
}

/// A sentence on the format of a time or a date is about whatever has that in the examples.
pub fn formats(sentence: &str, names: &Names) -> Option<Vec<Rule>> {
    let is_about_it = pattern!(
        r#"(?i)\bhh:mm\b|yyyy-mm-dd|^"?00"? <= (?:hh|mm|ss) <= "?(?:23|59)"?$|(?:valid|calendar) dates?\b|dates are valid|^date\[4\] == date\[7\]|有效的?日期"#
    );
    let places = is_about_it.is_match(sentence).then(|| names.example_texts())?;
    let years = names.rules.iter().flat_map(|it| pattern!(r"\b(19|20|21)\d\d\b").find_iter(it));
    let years = years.filter_map(|it| it.as_str().parse().ok()).collect_tuple();
    let date = years.map(|(first, last)| Format::Date(first, last));
    let rule = |(place, text): (Path, String)| {
        let format = [Format::Time, Format::TimeWithSeconds]
            .into_iter()
            .chain(date)
            .find(|it| it.is_kept_by(&text))?;
        Some(Rule::has(&place, Property::Format(format)))
    };
    Some(places.into_iter().filter_map(rule).collect_vec()).filter(|it| !it.is_empty())
}
