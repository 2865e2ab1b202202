//! The idioms, in English and Chinese. Each is a pattern, and what it means in the grammar of
//! `constraints`.

/// In a pattern, `@` is a place, `#` a small number, `~` a bound and `%` a value in quotes or digits.
pub const SHORTHANDS: [(char, &str); 4] = [
    (
        '@',
        r"(?:the )?(?:given |input |original |parent )?(?:array |string |list |数组 ?|字符串 ?)?([A-Za-z]\w*(?:\[\w\])*)(?: array)?",
    ),
    ('#', r"(\d+|one|two|three|four|five|once|twice|一|两|三|四)"),
    ('~', r"(at least|at most|exactly|至少|最多|至多|恰好|只|仅)"),
    ('%', r#"('.'|"."|-?\d+)"#),
];

/// The meaning that each linked list is a numeral, whichever way round its digits are.
pub const NO_LEADING_ZEROS: &str = "numerals";

/// In a meaning, `$1` is what the pattern took, and `&1` the value that the statement gives to that
/// noun. `;` joins rules, and `|` parts the readings that the examples choose between. `list`,
/// `grid`, `string`, `tree` and `edges` in braces are the only parameter of that kind.
pub const IDIOMS: &[(&str, &str)] = &[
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
