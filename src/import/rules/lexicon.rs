//! The words that rules are made of, in English and Chinese. A line with any other word is not
//! understood, so a negation or a condition is never passed over.

use crate::generate::syntax::Relation;
use crate::import::phrases::Phrases;
use crate::import::text::is_in_name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    /// Adds nothing to the meaning.
    Filler,
    And,
    Or,
    To,
    Between,
    For,
    Is,
    ConsistsOf,
    Compare(Relation),
    MultipleOf,
    Permutation,
    Bits(u8),
    Calls,

    Answer,
    Count,
    Length,
    Sum,
    Values,
    Characters,
    Strings,
    Words,
    Rows,
    Edges,
    Nodes,
    Tree,
    LinkedList,
    Graph,

    Lowercase,
    Uppercase,
    Letters,
    Digits,
    Spaces,
    Symbols,
    Printable,

    Has(Adjective),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Adjective {
    Distinct,
    Sorted,
    Descending,
    Strict,
    Even,
    Odd,
    Positive,
    NonNegative,
    NonEmpty,
    SameLength,
    NoLeadingZeros,
    SingleSpaced,
    Balanced,
    Tree,
    SearchTree,
    CompleteTree,
    PerfectTree,
    FullTree,
    Connected,
    Acyclic,
    NoRepeatedEdges,
    NoLoops,
}

/// In lower case, between bars. An English phrase may also end in `s`.
static WORDS: Phrases<Word> = Phrases::new(&[
    (
        Word::Filler,
        "a|an|the|of|in|on|all|each|every|any|both|only|just|either|one of|from|that|such|so|it|\
         its|there|will|would|also|always|given|input|english|inclusive|range|inclusive range|\
         within|order|array|set|with|by|at all|total|in total|altogether|made|method|function|\
         operation|argument|guaranteed|guaranteed to|guarantee|it is guaranteed|it's guaranteed|\
         is guaranteed to|are guaranteed to|you may assume|you can assume|assume|note|test|\
         test case|testcase|test data|is generated|are generated|be generated|has been generated|\
         in a way|in such a way|pairwise|signed|numeric|special|following|original|correct|\
         0-indexed|1-indexed|for each node|for all valid i|\
         excluding the quotes|plus|minus|dot|period|slash|asterisk|vertical bar|comma|dash|dashes|\
         underscore|parentheses|bracket|string array|integer array|sequence|across all|\
         的|中|内|里|上|之间|以内|在|于|都|均|仅|只|只能|仅能|全部|全|所有|每个|每一个|每一|每|各|\
         任意|一个|一棵|一位|一种|个|棵|且仅|将|会|将会|已|已经|按|按照|根据|以|从|范围|取值|\
         区间|闭区间|组成|构成的|英文|英语|给定|给出|给你|输入|题目|数据|测试|测试用例|用例|保证|\
         确保|满足|生成|你可以假设|可以假设|假设|注意|可以|可能|一定|总|总是|始终|总共|共计|一共|\
         两两|两个|两棵|数组|字符串数组|整数数组|序列|集合|顺序|排列好|方法|函数|操作|被|次|对|\
         若干|这些|这张|以下|特殊|带符号|有符号|原始|正确|本题|成立|总成立|都有|均有|参数|\
         对于所有有效的 i|竖线|星号|括号|不包括引号|下标从 0 开始|所含|处于|总计|分别|每种|单个测试用例|可以假定|假定|加号|减号|每组|位于|符合|之一",
    ),
    (Word::And, ",|;|&&|and|and/or|as well as|和|与|及|以及|且|并且|并|同时|和/或"),
    (Word::Or, "or|或|或者|要么"),
    (Word::To, "~|..|to|through|到|至"),
    (Word::Between, "between|介于"),
    (Word::For, "for|where|对于|其中"),
    (Word::Is, "is|are|be|represent|form|lie|fit|fit into|fit inside|是|为|表示|构成|形成"),
    (
        Word::ConsistsOf,
        "consist|consisting|contain|containing|composed|comprised|made up|has|have|include|\
         由|包含|只包|含有|含|包括|有|具有|来自",
    ),
    (
        Word::Compare(Relation::AtMost),
        "<=|=<|at most|up to|no more than|not more than|no greater than|no larger than|\
         not exceed|does not exceed|do not exceed|doesn't exceed|won't exceed|never exceed|\
         less than or equal to|less than or equal|smaller than or equal to|smaller than or equal|\
         不超过|不会超过|不大于|小于等于|小于或等于|小于或者等于|最多|至多|最大为|最多不超过",
    ),
    (
        Word::Compare(Relation::AtLeast),
        ">=|at least|no less than|not less than|greater than or equal to|\
         不小于|不少于|大于等于|大于或等于|至少",
    ),
    (
        Word::Compare(Relation::Less),
        "<|less than|smaller than|strictly less than|小于|严格小于|少于",
    ),
    (
        Word::Compare(Relation::Greater),
        ">|greater than|larger than|strictly greater than|大于|严格大于",
    ),
    (Word::Compare(Relation::Equal), "==|=|equal to|equals|equals to|等于"),
    (Word::Compare(Relation::Unequal), "!=|not equal to|不等于"),
    (Word::MultipleOf, "multiple of|divisible by|能被|可以被|倍数|整除"),
    (Word::Permutation, "permutation|一个排列|整数排列|的排列"),
    (Word::Bits(32), "32-bit|32 bit|32bit|32 位|32位|32-位|32 - 位|32- 位"),
    (Word::Bits(64), "64-bit|64 bit|64bit|64 位|64位"),
    (Word::Calls, "call|called|time|调用|次数|次操作|操作数"),
    (
        Word::Answer,
        "answer|output|result|return value|final answer|最终答案|最终结果|答案|结果|输出|返回值",
    ),
    (Word::Count, "number of|count of|数目|数量|个数|总数"),
    (Word::Length, "length|size|长度|大小"),
    (Word::Sum, "sum|总和|之和|的和"),
    (Word::Values, "value|element|integer|number|entry|entries|item|值|元素|整数|数|数值"),
    (Word::Characters, "character|char|字符"),
    (Word::Strings, "string|字符串"),
    (Word::Words, "word|token|单词"),
    (
        Word::Rows,
        "pair|point|coordinate|position|location|tuple|triplet|位置|元组|三元组|数对|点对|点|坐标|二元对|课程对",
    ),
    (Word::Edges, "edge|road|边|道路"),
    (Word::Nodes, "node|node's|节点|结点"),
    (Word::Tree, "tree|binary tree|bst|树|二叉树"),
    (Word::LinkedList, "list|linked list|链表|列表"),
    (Word::Graph, "graph|图"),
    (Word::Lowercase, "lowercase|lower-case|lower case|lower|small|小写"),
    (Word::Uppercase, "uppercase|upper-case|upper case|upper|capital|大写"),
    (Word::Letters, "letter|alphabet|字母|字母表|大小写|大小写字母|大小写英文字母"),
    (Word::Digits, "digit|数字"),
    (Word::Spaces, "space|空格"),
    (Word::Symbols, "symbol|符号"),
    (Word::Printable, "printable|ascii|可打印|字符集|码表"),
    (
        Word::Has(Adjective::Distinct),
        "distinct|unique|different|appear at most once|occur at most once|occurs at most once|\
         最多出现一次|至多出现一次|no duplicate|no repeated|without duplicate|no repeating|\
         does not contain duplicate|does not contain any duplicate|does not contain repeated|\
         互不相同|各不相同|不同|不同节点|不相同|唯一|独一无二|无重复|不重复|没有重复|不含重复|不包含重复|\
         不存在重复|不会有重复|互不相等|互异",
    ),
    (
        Word::Has(Adjective::Sorted),
        "sorted|ascending|increasing|non-decreasing|nondecreasing|\
         升序|递增|非递减|非降序|非严格递增|从小到大|有序|排序|排列|排好序",
    ),
    (
        Word::Has(Adjective::Descending),
        "descending|decreasing|non-increasing|nonincreasing|降序|递减|非递增|从大到小",
    ),
    (Word::Has(Adjective::Strict), "strictly|严格"),
    (Word::Has(Adjective::Even), "even|偶数"),
    (Word::Has(Adjective::Odd), "odd|奇数"),
    (Word::Has(Adjective::Positive), "positive|正"),
    (Word::Has(Adjective::NonNegative), "non-negative|nonnegative|非负"),
    (Word::Has(Adjective::NonEmpty), "non-empty|nonempty|not empty|非空|不为空"),
    (
        Word::Has(Adjective::SameLength),
        "same length|equal length|lengths are equal|长度相同|长度相等|长度都相同|相同的长度|相同长度",
    ),
    (Word::Has(Adjective::Balanced), "valid parentheses|vps|有效括号|有效的括号"),
    (
        Word::Has(Adjective::Tree),
        "valid tree|a tree|合法的树|有效的树|有效树|合法树|是一棵树|构成一棵树|形成一棵树",
    ),
    (
        Word::Has(Adjective::SearchTree),
        "binary search tree|valid binary search tree|valid bst|二叉搜索树|有效的二叉搜索树|二叉查找树",
    ),
    (Word::Has(Adjective::CompleteTree), "complete|complete binary tree|完全二叉树"),
    (Word::Has(Adjective::PerfectTree), "perfect binary tree|完美二叉树"),
    (Word::Has(Adjective::FullTree), "full binary tree"),
    (Word::Has(Adjective::Connected), "connected|连通"),
    (Word::Has(Adjective::Acyclic), "dag|directed acyclic graph|no cycle|有向无环图|无环|没有环"),
]);

/// What these say runs over words that would not be understood alone.
fn idiom(text: &str) -> Option<(Word, usize)> {
    let idioms = [
        (
            Adjective::NoLeadingZeros,
            pattern!(
                r"^(?:(?:(?:does|do|will) not|cannot|doesn't|don't|no|without) (?:contain |have )?(?:any )?leading zero(?:e?s)?(?:,? except (?:for )?(?:the )?(?:number )?(?:0|zero) itself)?|(?:不包含|不含有?|没有|无)(?:任何)?前导 ?[0零](?:, ?除了(?:数字)? ?[0零] ?本身)?)"
            ),
        ),
        (
            Adjective::SingleSpaced,
            pattern!(
                r"^(?:(?:(?:does|do) not|no|without) (?:contain |have )?(?:any )?leading (?:or|and) trailing spaces?|separated by (?:a single|exactly one|one|single) spaces?|(?:不包含|不含有?|没有)(?:任何)?(?:前导|开头|前)(?:空格)?[或和](?:尾随|结尾|后缀|后)的?空格|间?[均都]?[由用被有以]?(?:单个|一个)空格(?:进行)?(?:分隔|隔开|分开))"
            ),
        ),
        (
            Adjective::NoRepeatedEdges,
            pattern!(
                r"^(?:(?:no|not be any) (?:repeated|duplicate|multiple|parallel) (?:edges|roads|connections|flights)(?: between (?:any )?two \w+)?|at most one (?:edge|road) (?:between|connecting) (?:any|every|each) (?:pair of|two) \w+|(?:不存在|不会有|不会出现|没有|不含|不包含|无)(?:重复的?(?:边|道路|连接)|重边|平行边)|(?:每|任意)?(?:两个|一?对)(?:节点|点|城市|顶点)之间(?:最多|至多)只?有一条(?:边|道路)(?:相连)?)"
            ),
        ),
        (
            Adjective::NoLoops,
            pattern!(
                r"^(?:no self[- ](?:loops|edges)(?: (?:or|and) (?:repeated|duplicate|multiple) edges)?|也?(?:不存在|没有|无|不含)自循?环(?:[和或](?:重边|重复的边))?)"
            ),
        ),
    ];
    let mut found = idioms.into_iter();
    found.find_map(|(property, pattern)| Some((Word::Has(property), pattern.find(text)?.end())))
}

/// The longest word that a text in lower case starts with, and its length.
pub fn word_at(text: &str) -> Option<(Word, usize)> {
    let length = |phrase: &str| {
        let rest = text.strip_prefix(phrase)?;
        if !phrase.ends_with(is_in_name) {
            return Some(phrase.len());
        }
        // `as` and `is` are no plurals.
        let rest = rest.strip_prefix('s').filter(|_| phrase.len() > 2).unwrap_or(rest);
        (!rest.starts_with(is_in_name)).then_some(text.len() - rest.len())
    };
    idiom(text).or_else(|| {
        let matches =
            WORDS.candidates(text).filter_map(|(word, phrase)| Some((word, length(phrase)?)));
        matches.max_by_key(|&(_, length)| length)
    })
}
