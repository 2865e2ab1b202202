//! A value as a panel shows it, which may be only its start.

use crate::model::notation;

/// The sites shorten nothing below this length.
const LONG: usize = 100;

#[derive(Default)]
pub struct Shown {
    /// Each line follows a line break.
    pub text: String,
    /// Whether the panel offers to show more of it.
    pub is_folded: bool,
}

impl Shown {
    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether its first line is `name =`, with the value below.
    pub fn starts_with_lone_name(&self) -> bool {
        let first = self.text.trim_start().lines().next().unwrap_or("");
        let name = first.trim_end().strip_suffix('=').unwrap_or("").trim_end();
        !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_')
    }

    pub fn is_cut_short(&self) -> bool {
        let text = self.text.trim().replace('…', "...");
        let is_unquoted = |at: usize| text[..at].matches('"').count().is_multiple_of(2);
        let remarks = ["more char", "more item", "truncated", "Truncated", "截断", "省略"];
        let says_so = remarks.iter().any(|remark| text.rfind(remark).is_some_and(is_unquoted));
        let may_be_cut = self.is_folded || text.len() >= LONG;
        // Boards and paths are full of dots, so only a lone ellipsis is sure to be the site's.
        let lone_ellipsis = text.find("...").filter(|_| text.matches('.').count() == 3);
        let ends_in_ellipsis = text.strip_suffix("...").is_some_and(|start| {
            may_be_cut || start.ends_with(|c: char| c.is_ascii_digit() || ", ]".contains(c))
        });
        says_so
            || ends_in_ellipsis
            || lone_ellipsis.is_some_and(|at| may_be_cut || is_unquoted(at))
            || self.is_folded && notation::arguments(&text).is_err()
    }
}
