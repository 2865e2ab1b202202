//! A page as prose: its title, and what a learner may see of it.

use super::heading::{Heading, Topic};
use super::text::normalise;
use crate::base::names;

/// A title is within so many lines of the top, below the site's tabs and menus.
const TOP_LINES: usize = 20;
const LONGEST_TITLE: usize = 90;

fn starts_examples(line: &str) -> bool {
    Heading::read(line).is_some_and(|(it, _)| matches!(it.topic, Topic::Example | Topic::Input))
}

/// The lines that state the task.
pub fn above_examples(page: &str) -> impl Iterator<Item = &str> {
    page.lines().take_while(|line| !starts_examples(line))
}

/// As the page has it, with any number.
pub fn title(page: &str) -> Option<String> {
    let page = normalise(page);
    let lines = page.lines().map(str::trim).filter(|line| !line.is_empty()).take(TOP_LINES);
    let is_sentence = |line: &str| line.ends_with(['.', '。', ':', '：', ',', '，', ';', '；']);
    let top: Vec<_> =
        lines.take_while(|line| !starts_examples(line) && !is_sentence(line)).collect();
    let site_words = pattern!(concat!(
        r"(?i)^(description|editorial|solutions?|submissions|problem list|problems?|premium|easy|medium|hard",
        r"|topics|companies|描述|题解|题库|提交记录|简单|中等|困难)$|^https?:"
    ));
    let bare = |line: &&str| {
        let line = line.trim_matches(['#', '*', ' ']);
        let linked = line.strip_prefix('[').and_then(|rest| rest.rsplit_once("]("));
        let text = linked.map_or(line, |(text, _)| text);
        let is_title = text.chars().count() <= LONGEST_TITLE
            && text.contains(char::is_alphabetic)
            && Heading::read(text).is_none()
            && !site_words.is_match(text);
        is_title.then(|| text.to_owned())
    };
    let numbered = top.iter().filter_map(bare).find(|title| names::numbered(title).0.is_some());
    numbered.or_else(|| top.iter().find_map(bare))
}

/// The statement without its sections on how to solve it.
pub fn without_spoilers(statement: &str) -> String {
    let opens = pattern!(concat!(
        r"(?i)^(solutions?|editorial|tutorial|(problem |complexity )?analysis|approach(es)?|intuition|algorithm",
        r"|题解|解法|解答|(解题|算法)?思路|(题目|算法|思路|问题)?分析|题目解析|参考(代码|答案|程序)|代码|解説)$",
        r"|^((solution|approach|method) #?\d+|(方法|解法|思路)[一二三\d]) *($|[:：(（ ])"
    ));
    let resumes = pattern!(r"(?i)^(constraints|数据范围|数据规模|运行限制|评测用例|source: )");
    let (mut has_had_examples, mut is_spoiler) = (false, false);
    let is_kept = |line: &&str| {
        let text = line.trim_matches(|c: char| c.is_whitespace() || "#*【】:：".contains(c));
        // Above the examples, such a word is one of the site's tabs, unless it is marked as a heading.
        let may_open = has_had_examples || line.starts_with("##");
        has_had_examples |= starts_examples(line);
        if text.len() < 200 {
            is_spoiler = if is_spoiler {
                !resumes.is_match(text)
            } else {
                may_open && !text.ends_with(['.', '。']) && opens.is_match(text)
            };
        }
        !is_spoiler
    };
    statement.split_inclusive('\n').filter(is_kept).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_title_is_found_below_the_tabs() {
        for (page, expected) in [
            ("Description\nEditorial\n1. Two Sum\nEasy\nGiven numbers.", Some("1. Two Sum")),
            ("# [15. 3Sum](https://example.com/3sum)\n\nText.", Some("15. 3Sum")),
            ("受伤的皇后\n题目描述\n有一个棋盘。", Some("受伤的皇后")),
            ("Do these steps:\n1. Sort it\nExample 1:", None),
            ("Example 1:\nInput: n = 1\nOutput: 2", None),
        ] {
            assert_eq!(title(page).as_deref(), expected, "{page}");
        }
    }

    #[test]
    fn a_solution_section_is_left_out_and_a_tab_is_not_one() {
        let problem = "Solutions\nAdd them.\nExample 1:\nInput: n = 1\nOutput: 2\n解析\n1 + 1\n";
        for section in [
            "## Solutions\nUse a map.\nExample: 3\n",
            "方法一：哈希表\n用哈希表\n",
            "**Analysis:**\nSort.\n",
        ] {
            for rules in ["", "Constraints:\nn > 0\n"] {
                let kept = without_spoilers(&format!("{problem}{section}{rules}"));
                assert_eq!(kept, format!("{problem}{rules}"));
            }
        }
    }
}
