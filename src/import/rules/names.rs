//! What the names on a page stand for: parameters, and the columns of their rows.

mod rows;

use itertools::Itertools;

use super::section::Sections;
use crate::base::names;
use crate::generate::syntax::{Path, Rule};
use crate::import::text::is_in_name;
use crate::model::case::Input;
use crate::model::nodes::NodeShape;
use crate::model::signature::{Entry, Param};
use crate::model::types::Type;
use crate::model::value::Value;
use crate::store::fixture::Case;

const MOST_SLIPS: usize = 40;

pub struct Names<'a> {
    pub powers: Powers,
    pub entry: &'a Entry,
    pub params: Vec<&'a Param>,
    pub statement: &'a [String],
    pub rules: &'a [String],
    /// The first example's arguments.
    given: Vec<Value>,
    /// The page's name for a parameter that the solution calls something else.
    aliases: Vec<(String, &'a str)>,
    pub rows: Vec<Row>,
    /// The lists whose rows have a small fixed length.
    tables: Vec<String>,
}

/// How a page writes 10^5.
#[derive(Clone, Copy, PartialEq)]
pub enum Powers {
    True,
    /// It may have `105`, as a copied page does.
    Flattened,
}

/// A row has named columns, as in `edges[i] = [ui, vi]` or `point = [x, y]`.
pub struct Row {
    pub path: Path,
    pub columns: Vec<String>,
    /// A column's name means something else too, so the rules must go by its position.
    pub is_ambiguous: bool,
}

impl Row {
    pub fn list(&self) -> Path {
        Path::new(&self.path.name)
    }

    pub fn rule(&self) -> Rule {
        match self.is_ambiguous {
            true => Rule::equal(self.path.length(), self.columns.len() as i128),
            false => Rule::Columns(self.path.clone(), self.columns.clone()),
        }
    }
}

impl<'a> Names<'a> {
    pub fn of(entry: &'a Entry, examples: &[Case], page: &'a Sections, powers: Powers) -> Self {
        let params = entry.methods().iter().flat_map(|method| &method.params).collect();
        let given = examples.first().map_or(Vec::new(), |case| case.input.values());
        let (aliases, rows, tables) = Default::default();
        let mut names = Self {
            powers,
            statement: &page.statement,
            rules: &page.rules,
            entry,
            params,
            given,
            aliases,
            rows,
            tables,
        };
        names.find_aliases(examples, &page.rules);
        page.rules.iter().chain(&page.statement).for_each(|line| names.find_rows(line));
        names.find_unnamed_rows(page);
        names.find_slips(&page.rules);
        names
    }

    fn find_aliases(&mut self, examples: &[Case], rules: &[String]) {
        if let Some(Input::Named(fields)) = examples.first().map(|case| &case.input) {
            let keys = || fields.iter().map(|(key, _)| key);
            let strange = keys().filter(|key| self.param(key).is_none()).cloned();
            let unnamed = self.params.iter().filter(|p| !keys().any(|k| names::same(k, &p.name)));
            self.aliases = strange.zip(unnamed.map(|param| param.name.as_str())).collect();
        }
        // The rules index one list and the function takes one, but under another name.
        let text = rules.join("\n");
        let indexed = pattern!(r"(\w+)(\[|\.length|\.size)").captures_iter(&text);
        let used = indexed.map(|found| found[1].to_owned()).unique().exactly_one();
        let lists = self.params.iter().filter(|p| matches!(p.ty, Type::List(_) | Type::Str));
        if let (Ok(used), Ok(&list)) = (used, lists.exactly_one())
            && self.param(&used).is_none()
            && !words(&text).any(|word| names::same(word, &list.name))
        {
            self.aliases.push((used, &list.name));
        }
    }

    /// Rules often keep a parameter's former name: `mat` for `matrix`, `start` for `startTime`.
    fn find_slips(&mut self, rules: &[String]) {
        let text = rules.join("\n");
        let used = pattern!(r"(?:[<=, \n]|^)([A-Za-z]\w+)(\[|\.length| ?<|,)").captures_iter(&text);
        for found in used.unique_by(|found| found[1].to_owned()).take(MOST_SLIPS) {
            let (name, is_indexed) = (&found[1], found[2].starts_with(['[', '.']));
            let is_defined =
                [format!("{name} ="), format!("== {name}\n")].iter().any(|t| text.contains(t));
            let is_like = |param: &&&Param| {
                let is_free = !words(&text).any(|word| names::same(word, &param.name));
                let is_sized = matches!(param.ty, Type::List(_) | Type::Str);
                let is_near = strsim::levenshtein(name, &param.name) <= 2 && name.len() > 2;
                let is_cut = param.name.starts_with(name) || name.starts_with(&param.name);
                let is_other = name.contains(char::is_numeric) || stem(name) == param.name;
                let is_other = is_other || param.name.len() < 3;
                is_sized == is_indexed && !is_other && (is_near && is_indexed || is_cut && is_free)
            };
            let alike = self.params.iter().filter(is_like).unique_by(|param| &param.name);
            if let (Ok(&param), false) = (alike.exactly_one(), self.knows(name) || is_defined) {
                self.aliases.push((name.to_owned(), &param.name));
            }
        }
    }

    /// The parameters that are a pair of numbers in the first example.
    pub fn points(&self) -> Vec<Path> {
        let is_pair =
            |(param, value): &(&&Param, &Value)| depth(&param.ty) == 1 && value.items().len() == 2;
        self.params
            .iter()
            .zip(&self.given)
            .filter(is_pair)
            .map(|(it, _)| Path::new(&it.name))
            .collect()
    }

    /// A string of each place that holds any, from the first example.
    pub fn example_texts(&self) -> Vec<(Path, String)> {
        let texts = |(param, value): (&&Param, &Value)| {
            let (list, first) = (Path::new(&param.name), value.items().next());
            let cells = first.iter().filter(|it| it.is_list()).flat_map(|row| row.items().zip(0..));
            let cells = cells.map(|(cell, at)| (list.at("i").at(at), cell)).collect_vec();
            [(list.clone(), value.clone())]
                .into_iter()
                .chain(first.clone().map(|it| (list.at("i"), it)))
                .chain(cells)
        };
        let all = self
            .params
            .iter()
            .zip(&self.given)
            .filter(|_| self.entry.methods().len() == 1)
            .flat_map(texts);
        all.filter_map(|(place, value)| Some((place, value.as_str()?.to_owned()))).collect()
    }

    /// The solution's name for what the page calls `name`.
    fn unaliased<'b>(&'b self, name: &'b str) -> &'b str {
        self.aliases.iter().find(|(alias, _)| alias == name).map_or(name, |(_, param)| param)
    }

    pub fn param(&self, name: &str) -> Option<&'a Param> {
        let at = names::position(self.unaliased(name), self.params.iter().map(|it| &*it.name))?;
        Some(self.params[at])
    }

    /// How a rule writes this name: as the page does, unless the judge would not know it.
    pub fn path(&self, name: &str) -> Path {
        Path::new(self.unaliased(name))
    }

    pub fn row_of(&self, list: &str) -> Option<&Row> {
        self.rows.iter().find(|row| names::same(&row.path.name, self.unaliased(list)))
    }

    /// Whether its rows are records, such as edges or points, rather than rows of a grid.
    pub fn is_table(&self, list: &str) -> bool {
        self.row_of(list).is_some() || self.tables.iter().any(|table| names::same(table, list))
    }

    /// The columns of this name. A page may give it a subscript in one place and not in another.
    pub fn columns(&self, name: &str) -> Vec<(&Row, usize)> {
        let matching = |is_match: &dyn Fn(&str) -> bool| {
            let position = |row: &Row| row.columns.iter().position(|column| is_match(column));
            self.rows.iter().filter_map(|row| Some((row, position(row)?))).collect_vec()
        };
        if self.param(name).is_some() {
            return Vec::new();
        }
        let exact = matching(&|column| column == name);
        if !exact.is_empty() {
            return exact;
        }
        matching(&|column| {
            stem(column) == name || column == stem(name) || stem(column) == stem(name)
        })
    }

    pub fn knows(&self, name: &str) -> bool {
        self.param(name).is_some() || !self.columns(name).is_empty()
    }

    pub fn is_method(&self, name: &str) -> bool {
        self.entry.methods().iter().any(|method| names::same(&method.name, name))
    }

    /// The type of a path such as `grid[i]`, `s.length` or a column.
    pub fn type_of(&self, path: &Path) -> Option<Type> {
        let name = &path.name;
        let mut ty = match (self.param(name), self.columns(name).first()) {
            (Some(param), _) => param.ty.clone(),
            (None, Some((row, _))) => self.type_of(&row.path.at(0))?,
            (None, None) => return None,
        };
        if path.ends_in("length") || path.ends_in("val") {
            return Some(Type::I32);
        }
        for _ in path.indices() {
            ty = match ty {
                Type::List(item) => *item,
                Type::Str => Type::Char,
                _ => return None,
            };
        }
        Some(ty)
    }

    pub fn is_sequence(&self, path: &Path) -> bool {
        matches!(self.type_of(path), Some(Type::List(_) | Type::Str))
    }

    pub fn params_where(&self, is_wanted: impl Fn(&Type) -> bool) -> Vec<Path> {
        let wanted = self.params.iter().filter(|param| is_wanted(&param.ty));
        wanted.map(|param| Path::new(&param.name)).unique().collect()
    }

    /// Each linked list or tree, of the given shape or of any.
    pub fn linked(&self, shape: Option<NodeShape>) -> Vec<Path> {
        let has_shape = |ty: &Type| matches!(ty.leaf(), Type::Node(found) if shape.is_none_or(|s| s == found.family()));
        // A number there names one node of another tree.
        let is_whole = |at: usize| self.given.get(at).is_none_or(|value| value.as_int().is_none());
        let linked =
            self.params.iter().enumerate().filter(|(at, p)| has_shape(&p.ty) && is_whole(*at));
        linked.map(|(_, param)| self.leaf_of(&Path::new(&param.name))).unique().collect()
    }

    /// The path of every item inside all its lists: `grid[i][j]` for `grid`.
    pub fn leaf_of(&self, path: &Path) -> Path {
        let indices = ["i", "j", "k"].into_iter().skip(path.indices().count());
        indices.fold(path.clone(), |path, index| match self.type_of(&path) {
            Some(Type::List(_)) => path.at(index),
            _ => path,
        })
    }

    /// The lists that hold a graph's edges.
    pub fn edge_lists(&self) -> Vec<Path> {
        let mut lists = self.params_where(|ty| depth(ty) == 2 && matches!(ty.leaf(), Type::Int(_)));
        if lists.iter().any(|list| list.name.to_lowercase().contains("edge")) {
            lists.retain(|list| list.name.to_lowercase().contains("edge"));
        } else {
            lists.retain(|list| self.is_table(&list.name) && !list.name.starts_with("quer"));
            lists.truncate(1);
        }
        lists
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !is_in_name(c)).filter(|word| !word.is_empty())
}

/// How many lists its values are inside.
pub fn depth(ty: &Type) -> usize {
    if let Type::List(item) = ty { 1 + depth(item) } else { 0 }
}

/// The name without the subscript that copying has flattened.
fn stem(name: &str) -> &str {
    let stem = name.strip_suffix(['i', 'j']).map(|stem| stem.trim_end_matches('_'));
    stem.filter(|stem| !stem.is_empty()).unwrap_or(name)
}
