//! Nodes that a solution gave back, each with the node of the input that it is.

use crate::model::nodes::{Link, NodeShape, Table};
use crate::model::value::Value;

#[derive(Default)]
pub struct Tracked {
    pub table: Table,
    /// None for a node that the solution made.
    origins: Vec<Link>,
}

impl Tracked {
    pub fn read(result: &Value, shape: NodeShape) -> Result<Self, String> {
        if *result == Value::Null {
            return Ok(Self::default());
        }
        let read = || {
            let table = Table::read_walk(result, shape.width())?;
            let numbers = result.item(2)?;
            let origins: Vec<_> = numbers.items().map(|n| n.as_int()?.try_into().ok()).collect();
            (origins.len() == table.len()).then_some(Self { table, origins })
        };
        read().ok_or_else(|| {
            format!("it returned {}, which is no {}", result.brief(40), shape.class())
        })
    }

    /// The node of the input that was returned, if any node was.
    pub fn given_node(&self) -> Result<Link, String> {
        match self.origins.first() {
            Some(None) => Err(format!(
                "it returned a new node of value {}; the answer is the input's own node",
                self.value()
            )),
            origin => Ok(origin.copied().flatten()),
        }
    }

    /// The value of the node that was returned; null for none.
    pub fn value(&self) -> Value {
        self.table.values.first().cloned().unwrap_or(Value::Null)
    }

    /// The value of the first of its nodes that is one of the input's.
    pub fn first_shared(&self) -> Option<&Value> {
        self.origins.iter().position(Option::is_some).map(|node| &self.table.values[node])
    }

    /// The value, as it was given, of the first input node that is no longer as it was.
    pub fn first_changed<'a>(&self, given: &'a Table) -> Option<&'a Value> {
        self.origins.iter().enumerate().find_map(|(node, &origin)| {
            let origin = origin.filter(|&origin| origin < given.len())?;
            let now = self.table.links_of(node).iter().map(|to| to.map(|to| self.origins[to]));
            let is_same = self.table.values[node] == given.values[origin]
                && now.eq(given.links_of(origin).iter().map(|to| to.map(Some)));
            (!is_same).then(|| &given.values[origin])
        })
    }
}
