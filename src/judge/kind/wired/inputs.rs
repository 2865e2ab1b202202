//! Which inputs a setup can wire up, and the nodes that it makes of them.

use itertools::Itertools;

use crate::model::nodes::{Link, NodeShape, Table};
use crate::model::value::Value;
use crate::model::wiring::Setup;

fn int(value: &Value) -> i128 {
    value.as_int().unwrap_or(0)
}

/// The inputs must already fit their types.
pub fn check(setup: Setup, inputs: &[Value]) -> Result<(), String> {
    let len = |list: &Value| list.items().len() as i128;
    let why = match (setup, inputs) {
        (Setup::Cycle, [head, pos]) if !(-1..len(head)).contains(&int(pos)) => {
            format!("pos is {pos}, but must be -1 or an index of head")
        }
        (Setup::Meeting, [meets_at, a, b, skip_a, skip_b]) if int(meets_at) != 0 => {
            let tail = |list: &Value, skip| -> Vec<_> {
                list.items().skip(int(skip).try_into().unwrap_or(usize::MAX)).collect()
            };
            let shared = tail(a, skip_a);
            if shared.first() == Some(meets_at) && shared == tail(b, skip_b) {
                return Ok(());
            }
            "after skipA and skipB nodes the lists must be the same, and start with intersectVal; \
             that is 0 for lists that do not meet"
                .to_owned()
        }
        (Setup::NodeToDelete, [head, node])
            if !head.items().take(head.items().len().saturating_sub(1)).contains(node) =>
        {
            format!("node is {node}, but must be a value of head, and not its last")
        }
        (Setup::ClonedTree, [tree, target]) if !tree.items().contains(target) => {
            format!("target is {target}, which is no node of tree")
        }
        (Setup::BadVersion | Setup::Guess, [n, secret]) if !(1..=int(n)).contains(&int(secret)) => {
            format!("the hidden number is {secret}, but must be from 1 to n")
        }
        (Setup::Knows, [graph]) if graph.items().any(|row| len(&row) != len(graph)) => {
            "graph must have a row and a column for each person".to_owned()
        }
        _ => return Ok(()),
    };
    Err(why)
}

/// All the nodes of a call, and the one for each argument and then each watched node.
pub fn nodes(setup: Setup, shape: NodeShape, inputs: &[Value]) -> (Table, Vec<Link>) {
    let position = |at: usize| usize::try_from(int(&inputs[at])).ok();
    let mut table = shape.flatten(&inputs[usize::from(setup == Setup::Meeting)]);
    let (first, len) = (table.root(), table.len());
    let arguments = match setup {
        Setup::Cycle => {
            if len > 0 {
                table.set_link(len - 1, 0, position(1));
            }
            vec![first]
        }
        Setup::Meeting => {
            let meeting = position(3).filter(|_| int(&inputs[0]) != 0);
            let own = meeting.and(position(4)).unwrap_or(usize::MAX);
            table.append(&shape.flatten(&inputs[2].items().take(own).collect()));
            let mut second = meeting;
            if table.len() > len {
                table.set_link(table.len() - 1, 0, meeting);
                second = Some(len);
            }
            vec![first, second, first, second]
        }
        Setup::NodeToDelete => vec![table.find(&inputs[1]), first],
        Setup::ClonedTree => {
            table.append(&shape.flatten(&inputs[0]));
            vec![first, Some(len), table.find(&inputs[1])]
        }
        _ => vec![first, first],
    };
    (table, arguments)
}
