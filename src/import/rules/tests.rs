use super::section::MOST_RULES;
use crate::import::{Draft, Labelled};

/// The constraints, the unread rules and the notes of a page.
fn read(page: &str) -> (Vec<String>, Vec<String>, Vec<String>) {
    let page = Labelled { text: page, label: "page" };
    let Draft { fixture, notes, .. } = Draft::read("p", Some(page), None).unwrap();
    (fixture.constraints.into_iter().map(|rule| rule.text).collect(), fixture.unread, notes)
}

fn page(statement: &str, input: &str, rules: &str) -> String {
    format!("{statement}\n\nExample 1:\nInput: {input}\nOutput: 1\n\nConstraints:\n{rules}\n")
}

/// Asserts a page's constraints and unread rules, and gives its notes.
#[track_caller]
fn assert_read(page: &str, constraints: &[&str], unread: &[&str]) -> Vec<String> {
    let (found, found_unread, notes) = read(page);
    assert_eq!(found, constraints, "{page}");
    assert_eq!(found_unread, unread, "{page}");
    notes
}

/// Each line, alone under Constraints, means just these rules.
fn check(input: &str, lines: &[(&str, &[&str])]) {
    for (line, rules) in lines {
        assert_read(&page("Solve it.", input, line), rules, &[]);
    }
}

#[test]
fn signs_and_powers_are_restored() {
    check(
        "nums = [3,4], k = 2",
        &[
            ("1 <= nums.length <= 105", &["1 <= nums.length <= 10^5"]),
            ("–231 ≤ nums[i] ≤ 231 − 1.", &["-2^31 <= nums[i] <= 2^31 - 1"]),
            ("1 <= k <= 5 x 104", &["1 <= k <= 5 * 10^4"]),
            ("1 <= k <= 10\u{200b}⁹", &["1 <= k <= 10^9"]),
            ("1 <= k <= 250, 1 <= nums[i] <= 1000", &["1 <= k <= 250", "1 <= nums[i] <= 1000"]),
            ("1 <= k, nums.size() <= 1024", &["1 <= k, nums.length <= 1024"]),
            ("len(nums) = k 且 k <= 1e5", &["nums.length == k", "k <= 10^5"]),
            (r"$1 \leq |nums| \le 2 \times 10^{5}$", &["1 <= nums.length <= 2 * 10^5"]),
        ],
    );
}

#[test]
fn the_examples_decide_whether_a_number_is_a_power() {
    check("k = 999", &[("1 <= k <= 220", &["1 <= k <= 2^20"])]);
    check("k = 99", &[("1 <= k <= 220", &["1 <= k <= 220"])]);
    check("n = 3, a = [1,2,3,4,5,6]", &[("a.length == 2n", &["a.length == 2 * n"])]);
    check("n = 3, a = [1,2,3,4,5,6,7,8]", &[("a.length == 2n", &["a.length == 2^n"])]);
}

#[test]
fn bounds_and_properties_are_read_from_words() {
    check(
        "nums = [0,1], k = 4",
        &[
            ("The length of nums does not exceed 104.", &["nums.length <= 10^4"]),
            ("nums 的长度在 1 到 50 之间", &["1 <= nums.length <= 50"]),
            ("Each element of nums is in the range [0, 9).", &["0 <= nums[i] <= 9 - 1"]),
            ("k is a multiple of 4.", &["k % 4 == 0"]),
            ("k 是 4 的倍数", &["k % 4 == 0"]),
            ("k is even.", &["k is even"]),
            ("nums[i] 不是 0 就是 1", &["nums[i] in {0, 1}"]),
            ("nums 中的所有值 互不相同", &["nums is distinct"]),
            ("nums is sorted in strictly increasing order.", &["nums is strictly increasing"]),
            (
                "nums is a permutation of the integers from 0 to 1.",
                &["nums is a permutation of 0..1"],
            ),
            ("对于所有 i >= 1，都有 1 <= nums[i] <= 5", &["1 <= nums[i] <= 5 for i >= 1"]),
            ("The answer fits in a 32-bit integer.", &["-2^31 <= answer <= 2^31 - 1"]),
        ],
    );
}

#[test]
fn alphabets_are_read() {
    check(
        r#"s = "ab", digits = "10""#,
        &[
            ("s consists of lowercase English letters and '-'.", &[r"s consists of [a-z\-]"]),
            ("s 仅由 'a' 到 'e' 的小写字母组成", &["s consists of [a-e]"]),
            ("s[i] is either 'a' or 'b'.", &["s[i] in {'a', 'b'}"]),
            ("digits consists of digits.", &["digits consists of [0-9]"]),
            ("digits has only the digits 0 and 1.", &["digits consists of [01]"]),
            ("digits 不含前导零", &["digits has no leading zeros"]),
        ],
    );
}

#[test]
fn nodes_and_calls_are_counted() {
    check(
        "root = [2,null,3]",
        &[
            (
                "The number of nodes in the tree is in the range [1, 104].",
                &["1 <= root.length <= 10^4"],
            ),
            ("树中节点数在 [1, 9] 范围内", &["1 <= root.length <= 9"]),
            ("0 <= Node.val <= 9", &["0 <= root.val <= 9"]),
        ],
    );
    for rule in ["At most 3 * 104 calls will be made to put.", "最多调用 put 方法 3 * 104 次"]
    {
        let calls = "Input\n[\"Bag\",\"put\"]\n[[],[1]]\nOutput\n[null,null]";
        let (constraints, ..) = read(&format!("Example 1:\n{calls}\n\nConstraints:\n{rule}"));
        assert_eq!(constraints, ["calls <= 3 * 10^4", "put takes arg1"]);
    }
}

#[test]
fn the_statement_names_sizes_and_columns() {
    let statement = "There is a tree with n nodes. You are given edges, where edges[i] = [ui, vi].";
    let rules = "2 <= n <= 50\nedges.length == n - 1\n0 <= ui, vi < n";
    let (constraints, unread, _) = read(&page(statement, "edges = [[0,1],[2,1]]", rules));
    for rule in ["n == edges.length + 1", "edges[i] == [ui, vi]", "edges is a tree"] {
        assert!(constraints.contains(&rule.to_owned()), "{rule}: {constraints:?}");
    }
    assert_eq!(unread, [""; 0]);
    let (constraints, ..) =
        read(&page("给你一个 m x n 的矩阵 a 。", "a = [[1,2]]", "1 <= m, n <= 9"));
    assert_eq!(constraints, ["m == a.length", "n == a[i].length", "1 <= m, n <= 9"]);
}

#[test]
fn an_input_may_be_described_in_a_sentence_of_its_own() {
    let (list, grid) = ("1 <= a.length <= 9", "a = [[1,2],[3,4]]");
    assert_read(&page("a is sorted, and long.", "a = [1,2]", list), &[list, "a is sorted"], &[]);
    assert_read(&page("a is good if it is sorted.", "a = [1,2]", list), &[list], &[]);
    let even = [list, "a.length % 2 == 0"];
    assert_read(&page("You are given a list a of even length.", "a = [1,2]", list), &even, &[]);
    let square = [list, "a[i].length == a.length"];
    assert_read(&page("Given a square matrix a, add it up.", grid, list), &square, &[]);
    for (statement, input, rule) in [
        ("A cup has n teams, where n is a power of two.", "n = 8", "1 <= n <= 64"),
        ("String a is generated by shuffling a word.", "a = \"ab\"", list),
        ("Evaluate the postfix expression a.", "a = \"12+\"", list),
        ("The string a is a range in the form from-to.", "a = \"1-30\"", list),
    ] {
        assert_read(&page(statement, input, rule), &[rule], &[statement]);
    }
}

#[test]
fn a_description_is_a_rule_only_if_the_examples_agree() {
    let statement = "Given a sorted array nums, return the number of distinct values.";
    assert_eq!(read(&page(statement, "nums = [1,2]", "")).0, ["nums is sorted"]);
    let notes = assert_read(&page(statement, "nums = [2,1]", ""), &[], &[statement]);
    assert!(notes[0].contains("misread"));
}

#[test]
fn a_later_sentence_may_describe_the_graph() {
    let statement = "You are given edges. Two towns have at most one road between them.";
    assert_eq!(read(&page(statement, "edges = [[0,1]]", "")).0, ["edges is a simple graph"]);
}

#[test]
fn promises_that_cannot_be_checked_are_unread() {
    for promise in [
        "You may assume that some pair adds up to 105.",
        "Given a string s that holds a valid expression, evaluate it.",
        "题目数据保证 s 可以被清空。",
    ] {
        let (_, unread, _) = read(&page(promise, "s = \"1\"", "1 <= s.length <= 9"));
        assert_eq!(unread, [promise.replace("105", "10^5")]);
    }
    let others = "Both play optimally. The answer may be large, so return it modulo 109 + 7.";
    let rules = "1 <= k <= 9\nAnswers within 10-5 are accepted.\nFollow up: is k < 5 easier?\nTry.";
    assert_eq!(read(&page(others, "k = 1", rules)).1, [""; 0]);
}

#[test]
fn half_a_line_is_never_taken_for_the_whole() {
    let line = "1 <= k <= 9, and k is a cube.";
    assert_read(&page("", "k = 2", line), &["1 <= k <= 9"], &[line]);
    for line in [
        "nums is not sorted.",
        "If k is even, nums is sorted.",
        "nums has at most 5 distinct values.",
    ] {
        assert_read(&page("", "nums = [1], k = 2", line), &[], &[line]);
    }
}

#[test]
fn a_rule_that_an_example_breaks_is_unread_with_a_note() {
    let page = page("", "k = 0, x = 1", "1 <= k <= 109\nx >= 1");
    let notes = assert_read(&page, &["x >= 1"], &["1 <= k <= 10^9"]);
    assert!(notes[0].contains("example_1") && notes[0].contains("typo"), "{notes:?}");
}

#[test]
fn lintcode_puts_its_rules_above_the_examples() {
    let example = "Example 1:\nInput: max_step = 3\nOutput: 1\nTags\nMath";
    for rules in [
        r"$1 \leq maxStep \leq 10^5$",
        "Notice\n1 <= maxStep <= 10^5",
        "数据范围：1 ≤ maxStep ≤ 10^5",
    ] {
        let page = format!("Description\nClimb.\n{rules}\n{example}");
        assert_read(&page, &["1 <= maxStep <= 10^5"], &[]);
    }
}

#[test]
fn odd_and_endless_rules_are_unread() {
    let nested = "(".repeat(300);
    for line in
        ["k[", "k <= '", "k 到 ]", "k in [1,", "k <= 9 9", &format!("k <= {nested}1"), "to k to"]
    {
        assert_eq!(read(&page("", "k = 1", line)).1, [line]);
    }
    let (_, unread, _) = read(&page("", "k = 1", &"k >= 0\n".repeat(100 * MOST_RULES)));
    assert!(unread[0].contains("after the first"), "{unread:?}");
}

#[test]
fn a_comma_may_group_the_digits_of_one_number() {
    check(
        "m = 100, n = 100",
        &[
            ("1 <= n <= 12,500", &["1 <= n <= 12500"]),
            ("-1,000,000 <= m,n <= 10,000.", &["-1000000 <= m, n <= 10000"]),
            ("1 <= n <= 102,400", &["1 <= n <= 102400"]),
            ("1 <= n <= 1,012", &["1 <= n <= 1012"]),
            ("1 <= n <= 1,500, 1 <= m <= 2,105", &["1 <= n <= 1500", "1 <= m <= 2105"]),
            (r"$1 \le n \le 12{,}500$", &["1 <= n <= 12500"]),
            ("n is between 1 and 49,750.", &["1 <= n <= 49750"]),
            ("n 不超过12,500。", &["n <= 12500"]),
            ("1 <= n <= 12，500", &["1 <= n <= 12500"]),
            ("n is in the range [-12,500, 12,500].", &["-12500 <= n <= 12500"]),
            ("n 的范围是 [1,100,000]", &["1 <= n <= 100000"]),
            ("n is in the range [0,12,500].", &["0 <= n <= 12500"]),
            ("1 <= n <= min(m, 1,250)", &["1 <= n <= min(m, 1250)"]),
        ],
    );
}

#[test]
fn a_comma_between_two_numbers_stays() {
    check(
        "m = 100, n = 100",
        &[
            ("1 <= m,n <= 100", &["1 <= m, n <= 100"]),
            ("n is in the range [1,100].", &["1 <= n <= 100"]),
            ("n is in the range [1,105].", &["1 <= n <= 10^5"]),
            ("n is one of {0,100}.", &["n in {0, 100}"]),
            ("n is one of {100,200,500}.", &["n in {100, 200, 500}"]),
            ("n 是 1、100 之一", &["n in {1, 100}"]),
            ("1 <= n <= min(200,300)", &["1 <= n <= min(200, 300)"]),
            ("1 <= m <= 200,100 <= n <= 300", &["1 <= m <= 200", "100 <= n <= 300"]),
            ("1 <= m <= 200，100 <= n <= 300", &["1 <= m <= 200", "100 <= n <= 300"]),
        ],
    );
}

#[test]
fn no_word_hides_a_line_or_those_below_it() {
    check("modulo = 5", &[("1 <= modulo <= 109", &["1 <= modulo <= 10^9"])]);
    check("followUp = 5", &[("followUp <= 9", &["followUp <= 9"])]);
    for line in [
        "nums may contain duplicates, but never three in a row.",
        "nums may contain duplicates only at its ends.",
        "There can be multiple peaks, but they are far apart.",
        "nums is not necessarily sorted, but it has a peak.",
        "The sum of nums is 0 modulo k.",
        "You must assume that k is a cube.",
        "Please note that k is a cube.",
        "Return values are all primes.",
        "Only a prime k will be accepted.",
        "public keys in nums are primes.",
        "Copyright years in nums are leap years.",
        "nums 不一定有序，但一定有峰值。",
        "nums 可能包含重复元素，但相邻元素不同。",
        "nums 的总和对 k 取余为 0",
        "从任何位置你能到达终点。",
        "测量误差 k 是质数",
        "标签 k 是质数",
        "通过次数 k 是质数",
    ] {
        let page = page("", "nums = [1], k = 2", &format!("{line}\n1 <= k <= 9"));
        assert_read(&page, &["1 <= k <= 9"], &[line]);
    }
}

#[test]
fn a_rule_may_start_as_a_heading_does() {
    for heading in ["Constraints:", "提示："] {
        for opening in ["Note: ", "Note:\n", "注意：", "说明：", "Example: ", "Description: "]
        {
            let rules = format!("{heading}\n1 <= k\n{opening}k is a cube.\nk <= 9\n");
            let example = "Example 1:\nInput: k = 2\nOutput: 1\n";
            assert_read(&format!("{example}{rules}"), &["1 <= k", "k <= 9"], &["k is a cube."]);
        }
    }
    check("k = 2", &[("k >= 1\nFollow up: be quick.\n0 <= k <= 9", &["k >= 1", "0 <= k <= 9"])]);
}

#[test]
fn a_line_that_says_nothing_of_the_input_is_not_unread() {
    for line in [
        "nums may contain duplicates.",
        "nums is not necessarily sorted.",
        "Since the answer may be very large, return it modulo 109 + 7.",
        "Please do not use a library.",
        "Note: This question is the same as 9001: Rock, Paper and Scissors.",
        "https://example.com/problems/p",
        "与标准答案误差在 10^-5 以内，即视为正确。",
        "nums 中可能存在 重复 的数。",
        "请不要使用内置函数。",
    ] {
        check("nums = [1]", &[(&format!("{line}\nnums.length <= 9"), &["nums.length <= 9"])]);
    }
}

#[test]
fn wiring_stands_only_for_the_lines_that_describe_it() {
    let line = "All values at even positions are primes.";
    let rules = format!("pos is -1 or an index of the list.\n{line}");
    let starter = "class Solution:\n    def hasCycle(self, head: ListNode) -> bool:";
    let example = "Example 1:\nInput: head = [2,3], pos = 0\nOutput: true";
    assert_eq!(read(&format!("{example}\nConstraints:\n{rules}\n{starter}")).1, [line]);
}

#[test]
fn a_list_of_words_beside_a_grid_has_not_its_size() {
    let statement = "Given an m x n board and a list words, count them.";
    let input = r#"board = [["a"]], words = ["a"]"#;
    let (constraints, ..) = read(&page(statement, input, "1 <= m, n <= 9"));
    assert_eq!(constraints, ["m == board.length", "n == board[i].length", "1 <= m, n <= 9"]);
}

#[test]
fn hints_and_furniture_reach_neither_the_rules_nor_the_statement() {
    let problem = "9001. Beads\n示例 1：\n输入：k = 1,500\n输出：12,000\n提示：\n1 <= k <= 2000\n";
    let starter = "class Solution:\n    def count(self, k: int) -> int:\n";
    for furniture in [
        "提示 1\n用计数器。\n提示 2\n0 <= k <= 1600 时查表。\n注意：保证只扫一遍。\n",
        "面试中遇到过这道题?\n是\n否\n通过次数\n1,234\n相关标签\n数组\n显示提示1\n用计数器。\n",
        "Seen this question in a real interview before?\n1/5\nAccepted\n1.2M\nTopics\nHint 1\nCount.\n",
        "### Hint 1\nReturn any of them.\ndef f(x): pass\nHint 2: You may assume a table.\n",
        "Hint: Count.\nSimilar Questions\nBeads II\n",
    ] {
        let text = format!("{problem}{furniture}{starter}");
        let draft = Draft::read("p", Some(Labelled { text: &text, label: "page" }), None).unwrap();
        assert_eq!(draft.statement, format!("{problem}{starter}"));
        assert!(assert_read(&text, &["1 <= k <= 2000"], &[]).is_empty());
        assert_eq!(draft.fixture.cases[0].expected, Some(crate::model::value::Value::Int(12_000)));
        assert!(!draft.fixture.many_answers);
    }
    let headed_as_hint = "Example 1:\nInput: k = 1\nOutput: 1\nHint:\n1 <= k <= 9\nk is a cube.";
    assert!(assert_read(headed_as_hint, &["1 <= k <= 9"], &["k is a cube."]).is_empty());
}

#[test]
fn nodes_that_are_given_by_value_are_in_the_tree_anyway() {
    let starter = "def meet(self, root: TreeNode, a: TreeNode, b: TreeNode) -> TreeNode:";
    for (line, rules) in [
        ("a and b exist in the tree.", &[][..]),
        ("a、b 为不同节点且都存在于这棵树中。", &["a != b"]),
    ] {
        let page = page("", "root = [1,2], a = 1, b = 2", &format!("{line}\n{starter}"));
        assert!(assert_read(&page, rules, &[]).is_empty());
    }
}

#[test]
fn one_part_may_be_drawn_from_another() {
    check(
        r#"s = "abc", t = "cab", p = "ac", nums = [3,4], key = 4, k = 9"#,
        &[
            (
                "The input is generated such that key is an integer from the array nums.",
                &["key in nums"],
            ),
            ("key 在 nums 中", &["key in nums"]),
            ("k will not be in the list nums.", &["k not in nums"]),
            ("s and t are anagrams of each other.", &["t is a permutation of s"]),
            ("p 是 s 的一个子序列", &["p is a subsequence of s"]),
            ("s != t", &["s != t"]),
        ],
    );
    check(
        "guards = [[0,1]], walls = [[1,1]]",
        &[(
            "All the positions in guards and walls are unique.",
            &["guards is distinct", "walls is distinct", "walls not in guards"],
        )],
    );
}

#[test]
fn counts_are_read_with_the_values_that_the_statement_gives_to_things() {
    let text = page(
        "In grid, 0 is sand and 2 is a well.",
        "grid = [[0,2],[2,0]]",
        "There are at least two wells in the grid.",
    );
    assert_read(&text, &["grid[i].length == grid[0].length", "grid has 2 at least 2 times"], &[]);
    let unknown = "There is at least one camel in the grid.";
    assert_eq!(read(&page("In grid, 0 is sand.", "grid = [[0]]", unknown)).1, [unknown]);
    check(
        "nums = [2,7,2]",
        &[
            (
                "Every number appears twice except for one number which appears once.",
                &["nums has each value exactly 2 times, but 1 once"],
            ),
            ("nums 中至少有一个 7", &["nums has 7 at least 1 time"]),
            ("nums[i] is a prime number.", &["nums[i] is prime"]),
        ],
    );
}

#[test]
fn a_promise_in_passing_is_read_as_it_is_among_the_rules() {
    let said = "You are given a list a where every element appears exactly twice, except for one element which appears exactly once.";
    let rules = ["1 <= a.length <= 9", "a has each value exactly 2 times, but 1 once"];
    assert_read(&page(said, "a = [1,1,2]", rules[0]), &rules, &[]);
}

#[test]
fn a_format_is_that_of_whatever_has_it_in_the_examples() {
    check(
        r#"name = "x", times = ["09:30"]"#,
        &[("Times are in the format HH:MM.", &["times[i] is a time"])],
    );
    let odd = "time is in the format hh:mm.";
    assert_read(&page("Solve it.", r#"time = "2?:00""#, odd), &[], &[odd]);
}

#[test]
fn a_parents_root_may_be_stated_last_and_columns_need_no_introduction() {
    let rules = "0 <= parent[i] <= 9 for all i >= 1\nparent[0] == -1";
    assert_read(
        &page("Solve it.", "parent = [-1,0]", rules),
        &["0 <= parent[i] <= 9 for i >= 1", "parent[0] == -1"],
        &[],
    );
    assert_read(
        &page("Solve it.", "cuts = [[1,2]]", "1 <= ai < bi <= 9"),
        &["cuts[i] == [ai, bi]", "1 <= ai < bi <= 9"],
        &[],
    );
}

#[test]
fn every_idiom_is_a_valid_pattern_and_a_stricter_sentence_is_not_taken_for_one() {
    let line = "key is in nums only if k is odd.";
    assert_read(&page("Solve it.", "nums = [3,4], key = 4, k = 9", line), &[], &[line]);
}
