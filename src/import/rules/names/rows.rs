//! Finds the names that a page gives to the columns of its lists.

use itertools::Itertools;

use super::{Names, Row, stem, words};
use crate::generate::syntax::Path;
use crate::import::rules::notation;
use crate::import::rules::section::Sections;
use crate::model::types::Type;
use crate::model::value::Value;

impl Names<'_> {
    pub(super) fn find_rows(&mut self, line: &str) {
        if let Some(found) = pattern!(r"(\w+)\[\w\]\.length ==? [2-6]$").captures(line) {
            self.tables.extend(self.param(&found[1]).map(|param| param.name.clone()));
        }
        let row = pattern!(
            r"(\w+)(\[[a-z]\])? ?(?:==?|is|为|是) ?[\[(] ?([A-Za-z]\w*(?: ?[,，] ?[A-Za-z]\w*){1,7}) ?[\])]"
        );
        for found in row.captures_iter(line) {
            let list = self.path(&found[1]);
            let path = if found.get(2).is_some() { list.at("i") } else { list };
            let is_row = matches!(self.type_of(&path), Some(Type::List(_)));
            if !is_row || self.row_of(&found[1]).is_some() {
                continue;
            }
            self.add_row(path, words(&found[3]).map(str::to_owned).collect());
        }
    }

    fn add_row(&mut self, path: Path, columns: Vec<String>) {
        let mut is_ambiguous = columns.iter().any(|column| self.param(column).is_some());
        for other in &mut self.rows {
            if other.columns.iter().any(|column| columns.contains(column)) {
                (other.is_ambiguous, is_ambiguous) = (true, true);
            }
        }
        self.rows.push(Row { path, columns, is_ambiguous });
    }

    /// The rules may use columns that the page never ties to a list. They are those of each list
    /// of that width which the rules have no other names for.
    pub(super) fn find_unnamed_rows(&mut self, page: &Sections) {
        let rules = page.rules.iter().filter(|it| notation::has_comparison(it)).join("\n");
        let is_column = |word: &&str| {
            pattern!(r"^[a-z]\w*i\d?$").is_match(word)
                && !self.knows(word)
                && !self.knows(stem(word))
        };
        let unknown = words(&rules).filter(is_column).unique().map(str::to_owned).collect_vec();
        let tuples = page
            .statement
            .iter()
            .flat_map(|it| pattern!(r"[\[(]\w+(?:, ?\w+)+[\])]").find_iter(it));
        let mut tuples = tuples.map(|it| words(it.as_str()).map(str::to_owned).collect_vec());
        let Some(first) = unknown.first() else { return };
        let columns = tuples.find(|it| it.contains(first)).unwrap_or(unknown);
        let is_as_wide = |value: &Value| {
            value
                .items()
                .next()
                .is_some_and(|row| row.is_list() && row.items().len() == columns.len())
        };
        let is_used = |row: &Row| {
            words(&rules).any(|word| row.columns.iter().any(|it| stem(it) == stem(word)))
        };
        let lists = self.params.iter().zip(&self.given).filter(|(param, value)| {
            is_as_wide(value) && !self.row_of(&param.name).is_some_and(is_used)
        });
        for list in lists
            .map(|(param, _)| Path::new(&param.name))
            .filter(|_| self.entry.methods().len() == 1)
            .collect_vec()
        {
            self.rows.retain(|row| row.list() != list);
            self.add_row(list.at("i"), columns.clone());
        }
    }
}
