//! Linked shapes: all that the judge knows of lists and trees.
//!
//! A fixture writes each shape in the sites' notation. A solution gets and gives it as a [`Table`]
//! of values and links, so a language has one builder and one walker for every shape.

use std::collections::VecDeque;
use std::fmt::Write;

use super::list::ListBuilder;
use super::value::Value;

/// Shared subtrees are written out once for each parent, so a small tree can stand for a huge one.
const MOST_NODES_WRITTEN: usize = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeShape {
    Tree,
    List,
}

impl NodeShape {
    pub const ALL: [Self; 2] = [Self::Tree, Self::List];

    /// The name of the node's class on the site.
    pub fn class(self) -> &'static str {
        match self {
            Self::Tree => "TreeNode",
            Self::List => "ListNode",
        }
    }

    /// The fields that point to other nodes. Beside them, each node has a `val`.
    pub fn links(self) -> &'static [&'static str] {
        match self {
            Self::Tree => &["left", "right"],
            Self::List => &["next"],
        }
    }

    /// Whether a node may be pointed to from several places, where a language tells that apart.
    pub fn is_shared(self) -> bool {
        self != Self::List
    }

    /// Whether the order of the items in its notation is its shape, and so is never free.
    pub fn has_fixed_order(self) -> bool {
        self == Self::Tree
    }

    pub fn of_class(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.class() == name)
    }

    /// The shape that the sites give a parameter of this name.
    pub fn of_parameter(name: &str) -> Option<Self> {
        match name.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit()) {
            "root" | "subroot" | "tree" => Some(Self::Tree),
            "head" | "heada" | "headb" | "l" => Some(Self::List),
            _ => None,
        }
    }

    /// With no type declared, a `root` whose children are read is a tree, and so on.
    pub fn of_untyped(name: &str, fields_read: &[String]) -> Option<Self> {
        let is_head = name.strip_prefix("head").is_some_and(|rest| rest.chars().count() <= 1);
        let shape = match name {
            _ if name.starts_with("root") => Self::Tree,
            "l1" | "l2" | "list1" | "list2" => Self::List,
            _ if is_head => Self::List,
            _ => return None,
        };
        fields_read.iter().any(|field| shape.links().contains(&field.as_str())).then_some(shape)
    }

    /// What the sites call the parameter.
    pub fn usual_name(self) -> &'static str {
        match self {
            Self::Tree => "root",
            Self::List => "head",
        }
    }

    /// The nodes that the notation stands for. It must have been checked against its type.
    pub fn flatten(self, notation: &Value) -> Table {
        let mut table = Table::default();
        let width = self.links().len();
        // In level order, the slots after the first are the links of each node in turn.
        for (slot, value) in notation.items().enumerate() {
            let node = (value != Value::Null).then_some(table.len());
            if slot > 0 {
                table.links[slot - 1] = node;
            }
            if node.is_some() {
                table.push(value, std::iter::repeat_n(None, width));
            }
        }
        table
    }

    /// The notation for what the table's first node reaches, or why there is none.
    pub fn notation(self, table: &Table) -> Result<Value, String> {
        let noun = match self {
            Self::Tree => "tree",
            Self::List => "list",
        };
        match table.unfolded_len() {
            None => return Err(format!("the {noun} it returned has a cycle")),
            Some(len) if len > MOST_NODES_WRITTEN => {
                return Err(format!("the {noun} it returned has over {MOST_NODES_WRITTEN} nodes"));
            }
            Some(_) => {}
        }
        let (mut slots, mut gaps) = (ListBuilder::default(), 0);
        let mut queue = VecDeque::from([table.root()]);
        while let Some(slot) = queue.pop_front() {
            let Some(node) = slot else {
                gaps += 1;
                continue;
            };
            for _ in 0..std::mem::take(&mut gaps) {
                slots.push(&Value::Null);
            }
            slots.push(&table.values[node]);
            queue.extend(table.links_of(node));
        }
        Ok(slots.finish())
    }
}

/// A node's position in its table, if there is a node.
pub type Link = Option<usize>;

#[derive(Default)]
pub struct Table {
    pub values: Vec<Value>,
    /// The links of each node in turn.
    links: Vec<Link>,
    /// Where each node's links end.
    ends: Vec<usize>,
}

impl Table {
    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn root(&self) -> Link {
        (self.len() > 0).then_some(0)
    }

    pub fn push(&mut self, value: Value, links: impl IntoIterator<Item = Link>) {
        self.values.push(value);
        self.links.extend(links);
        self.ends.push(self.links.len());
    }

    pub fn links_of(&self, node: usize) -> &[Link] {
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.links[start..self.ends[node]]
    }

    /// A tree's nodes from left to right.
    pub fn in_order(&self) -> Vec<usize> {
        let (mut nodes, mut path, mut next) = (Vec::new(), Vec::new(), self.root());
        loop {
            while let Some(node) = next {
                path.push(node);
                next = self.links_of(node)[0];
            }
            let Some(node) = path.pop() else { return nodes };
            nodes.push(node);
            next = self.links_of(node)[1];
        }
    }

    /// The first node of a tree with this value, parents before children and left before right.
    pub fn find(&self, value: &Value) -> Link {
        let mut pending = Vec::from_iter(self.root());
        while let Some(node) = pending.pop() {
            if self.values[node] == *value {
                return Some(node);
            }
            pending.extend(self.links_of(node).iter().rev().flatten());
        }
        None
    }

    /// How many nodes the first reaches, counting each once for every way there. None for a cycle.
    fn unfolded_len(&self) -> Option<usize> {
        let mut parents = vec![0usize; self.len()];
        self.links.iter().flatten().for_each(|&node| parents[node] += 1);
        let mut ways = vec![0usize; self.len()];
        let mut ready = Vec::from_iter(self.root().filter(|&root| parents[root] == 0));
        let (mut total, mut visited) = (0usize, 0);
        while let Some(node) = ready.pop() {
            let here = ways[node].max(1);
            total = total.saturating_add(here);
            visited += 1;
            for &next in self.links_of(node).iter().flatten() {
                ways[next] = ways[next].saturating_add(here);
                parents[next] -= 1;
                if parents[next] == 0 {
                    ready.push(next);
                }
            }
        }
        (visited == self.len()).then_some(total)
    }

    /// Writes an argument for a solution's builder: `[node, [value...], [count, link...]]`.
    ///
    /// The nodes of a call are numbered on from `first` through all its arguments, so that `node`
    /// and the links can point into an earlier one. -1 is no node.
    pub fn write_argument(&self, node: Link, first: usize, out: &mut String) {
        let number = |link: Link| link.map_or(-1, |node| node as i64);
        let values: Value = self.values.iter().cloned().collect();
        let _ = write!(out, "[{},{values},[", number(node));
        for node in 0..self.len() {
            let links = self.links_of(node);
            let _ = write!(out, "{}{}", if node == 0 { "" } else { "," }, links.len());
            for link in links {
                let _ = write!(out, ",{}", number(link.map(|to| first + to)));
            }
        }
        *out += "]]";
    }

    /// Reads what a solution's walker found: `[[value...], [count, link...]]`, from node 0.
    fn read_walk(walk: &Value, width: usize) -> Option<Self> {
        let (values, links) = (walk.item(0)?, walk.item(1)?);
        let len = values.items().len();
        let mut numbers = links.items().map(|number| usize::try_from(number.as_int()?).ok());
        let mut table = Self::default();
        for value in values.items() {
            let count = numbers.next()??;
            table.push(value, numbers.by_ref().take(count));
        }
        let is_whole = (0..len).all(|node| table.links_of(node).len() == width);
        (is_whole && table.links.iter().flatten().all(|&node| node < len)).then_some(table)
    }
}

/// The notation for `{"CLASS": WALK}` in a solution's answer. None for any other object.
pub fn notation_of_walk(class: &str, walk: &Value) -> Option<Result<Value, String>> {
    let shape = NodeShape::of_class(class)?;
    Some(shape.notation(&Table::read_walk(walk, shape.links().len())?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::json::parse;

    fn walked(class: &str, walk: &str) -> Result<String, String> {
        notation_of_walk(class, &parse(walk).unwrap()).unwrap().map(|value| value.to_string())
    }

    #[test]
    fn notation_becomes_values_and_links() {
        for (shape, notation, sent) in [
            (NodeShape::List, "[7,8]", "[10,[7,8],[1,11,1,-1]]"),
            (NodeShape::Tree, "[7,null,8,9]", "[10,[7,8,9],[2,-1,11,2,12,-1,2,-1,-1]]"),
        ] {
            let (table, mut out) = (shape.flatten(&parse(notation).unwrap()), String::new());
            table.write_argument(Some(10), 10, &mut out);
            assert_eq!(out, sent);
            assert_eq!(shape.notation(&table).unwrap().to_string(), notation);
        }
    }

    #[test]
    fn sharing_is_written_out_and_a_cycle_is_refused() {
        assert_eq!(walked("TreeNode", "[[1,2],[2,1,1,2,-1,-1]]").unwrap(), "[1,2,2]");
        assert!(walked("ListNode", "[[1,2],[1,1,1,1]]").unwrap_err().contains("cycle"));
        assert!(walked("ListNode", "[[1],[1,0]]").unwrap_err().contains("cycle"));
        let doubling: String = (1..100).map(|next| format!("2,{next},{next},")).collect();
        let walk = format!("[{:?},[{doubling}2,-1,-1]]", [0; 100]);
        assert!(walked("TreeNode", &walk).unwrap_err().contains("has over"));
    }
}
