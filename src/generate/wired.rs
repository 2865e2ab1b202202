//! Makes generated values an input that a setup can wire up. They change as little as they can, and
//! in the same way each time.

use itertools::Itertools;

use super::linked::seeded_by;
use crate::model::value::Value;
use crate::model::wiring::Setup;

/// None where they cannot be made one.
pub fn mend(setup: Setup, mut inputs: Vec<Value>) -> Option<Vec<Value>> {
    let int = |value: &Value| value.as_int().unwrap_or(0);
    match (setup, &mut inputs[..]) {
        (Setup::Cycle, [head, pos]) => {
            *pos = Value::Int((int(pos) + 1).rem_euclid(head.items().len() as i128 + 1) - 1);
        }
        (Setup::Meeting, [meets_at, a, b, skip_a, skip_b]) => {
            let (first, second) = (a.to_vec(), b.to_vec());
            let left = |list: &[Value], skip: &Value| {
                list.len() - int(skip).rem_euclid(list.len() as i128 + 1) as usize
            };
            let mut shared =
                &first[first.len() - left(&first, skip_a).min(left(&second, skip_b))..];
            // 0 stands for no meeting.
            if shared.first() == Some(&Value::Int(0)) {
                shared = &[];
            }
            let own = [&first, &second].map(|list| list.len() - shared.len());
            *b = second[..own[1]].iter().chain(shared).cloned().collect();
            *meets_at = shared.first().cloned().unwrap_or(Value::Int(0));
            [*skip_a, *skip_b] = own.map(|nodes| Value::Int(nodes as i128));
        }
        (Setup::NodeToDelete, [head, node]) => {
            let values = head.items().unique_by(Value::as_int).collect_vec();
            *node = any_of(values.split_last()?.1)?;
            *head = Value::from_iter(values);
        }
        (Setup::ClonedTree, [tree, target]) => {
            let values = tree.items().filter(|slot| *slot != Value::Null).collect_vec();
            let counts = values.iter().counts_by(Value::as_int);
            *target = any_of(&values).filter(|value| counts[&value.as_int()] == 1)?;
        }
        (Setup::BadVersion | Setup::Guess, [n, secret]) => {
            *secret =
                Value::Int(1 + (int(secret) - 1).rem_euclid(Some(int(n)).filter(|&n| n > 0)?));
        }
        (Setup::MountainArray, [items, target]) => {
            let values = mountain(items.to_vec())?;
            if seeded_by(&values).u8(..4) > 0 {
                *target = any_of(&values)?;
            }
            *items = Value::from_iter(values);
        }
        (Setup::Knows, [graph]) => *graph = with_celebrity(graph)?,
        _ => {}
    }
    Some(inputs)
}

fn any_of(values: &[Value]) -> Option<Value> {
    seeded_by(values).choice(values).cloned()
}

/// Random people hardly ever have one. Half the time, a single answer then spoils it.
fn with_celebrity(graph: &Value) -> Option<Value> {
    let mut rows = graph.items().map(|row| row.to_vec()).collect_vec();
    let (mut rng, len) = (seeded_by(&graph.to_vec()), rows.len());
    let [star, fan] = [rng.choice(0..len)?, rng.choice(0..len)?];
    rows.iter().all(|row| row.len() == len).then_some(())?;
    let kind = rng.u8(..5);
    for other in (0..len).filter(|&it| kind > 0 && it != star) {
        rows[other][star] = Value::Int((kind != 1 || other != fan).into());
        rows[star][other] = Value::Int((kind == 2 && other == fan).into());
    }
    Some(rows.into_iter().map(Value::from_iter).collect())
}

/// The values rising and then falling, less those that are there more than twice.
fn mountain(values: Vec<Value>) -> Option<Vec<Value>> {
    let mut rng = seeded_by(&values);
    let share_rising = [0.0, 0.5, 0.5, 1.0][rng.usize(..4)];
    let mut counted = values.into_iter().sorted_by(Value::order).dedup_with_count().collect_vec();
    let (_, peak) = counted.pop()?;
    let (mut rising, mut falling) = (Vec::new(), Vec::new());
    for (count, value) in counted {
        let rises = rising.is_empty() || !falling.is_empty() && rng.f64() < share_rising;
        rising.extend((rises || count > 1).then(|| value.clone()));
        falling.extend((!rises || count > 1).then_some(value));
    }
    falling.last()?;
    Some(rising.into_iter().chain([peak]).chain(falling.into_iter().rev()).collect())
}
