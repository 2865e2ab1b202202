//! Tells Python 2, which LeetCode still takes and the judge does not run.

use regex_lite::Regex;

use crate::language::literals::Syntax;

/// `Solution(object)` is how the site starts a solution in it. That alone does no harm, but a `/`
/// there may well divide integers.
pub fn is_python_2(text: &str, syntax: Syntax) -> bool {
    let regex = |pattern: &str| Regex::new(pattern).expect("the pattern is valid");
    let code = regex(&format!("{}|{}", syntax.skipped, syntax.quoted)).replace_all(text, "0");
    let own_words = regex(
        r"(?m)\bxrange\(|\.(iter(items|keys|values)|has_key|izip|imap)\(|\bsys\.maxint\b|^\s*print +[\w\[]",
    );
    let may_divide = code.contains("Solution(object)") && regex("[^/]/[^/]").is_match(&code);
    own_words.is_match(&code) && !code.contains("xrange =") || may_divide && !code.contains("->")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Language, python::Python};

    #[test]
    fn only_code_that_would_mean_something_else_in_python_3_is_taken_for_python_2() {
        for (code, expected) in [
            ("for i in xrange(n): pass", true),
            ("    print total", true),
            ("class Solution(object):\n def f(self, n): return n / 2", true),
            ("class Solution(object):\n def f(self, n): return n // 2 # n / 2, xrange(n)", false),
            ("class Solution:\n def f(self, n): print (n / 2)", false),
        ] {
            assert_eq!(is_python_2(code, Python.literal_syntax()), expected, "{code}");
        }
    }
}
