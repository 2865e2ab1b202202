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

/// Each line, alone under Constraints, means just these rules.
fn check(input: &str, lines: &[(&str, &[&str])]) {
    for (line, rules) in lines {
        let (constraints, unread, _) = read(&page("Solve it.", input, line));
        assert_eq!((&constraints[..], &unread[..]), (&strings(rules)[..], &[][..]), "{line}");
    }
}

fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|text| text.to_string()).collect()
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
fn a_description_is_a_rule_only_if_the_examples_agree() {
    let statement = "Given a sorted array nums, return the number of distinct values.";
    assert_eq!(read(&page(statement, "nums = [1,2]", "")).0, ["nums is sorted"]);
    let (constraints, unread, notes) = read(&page(statement, "nums = [2,1]", ""));
    assert!(constraints.is_empty() && unread == [statement] && notes[0].contains("misread"));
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
    let line = "1 <= k <= 9, and k is a prime number.";
    let (constraints, unread, _) = read(&page("", "k = 2", line));
    assert_eq!((constraints, unread), (strings(&["1 <= k <= 9"]), strings(&[line])));
    for line in [
        "nums is not sorted.",
        "If k is even, nums is sorted.",
        "nums has at most 5 distinct values.",
    ] {
        let (constraints, unread, _) = read(&page("", "nums = [1], k = 2", line));
        assert_eq!((constraints, unread), (Vec::new(), strings(&[line])));
    }
}

#[test]
fn a_rule_that_an_example_breaks_is_unread_with_a_note() {
    let (constraints, unread, notes) = read(&page("", "k = 0, x = 1", "1 <= k <= 109\nx >= 1"));
    assert_eq!((constraints, unread), (strings(&["x >= 1"]), strings(&["1 <= k <= 10^9"])));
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
        let (constraints, unread, _) = read(&format!("Description\nClimb.\n{rules}\n{example}"));
        assert_eq!((constraints, unread), (strings(&["1 <= maxStep <= 10^5"]), Vec::new()));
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
