//! Where the variables stand in the text of a program's input.

use itertools::Itertools;

use super::data::item_type;
use crate::model::types::Type;
use crate::model::value::Value;

#[derive(Clone)]
pub enum Block {
    /// A line holds this many variables: some numbers or words, or else one list.
    Line(usize),
    /// The blocks come again and again. Each variable in them is a list, with an item for each time.
    Repeated(Vec<Block>),
}

impl Block {
    fn variables(&self) -> usize {
        match self {
            Self::Line(variables) => *variables,
            Self::Repeated(blocks) => blocks.iter().map(Self::variables).sum(),
        }
    }
}

/// Appends the blocks to `text`. `values` has one for each variable, in their order.
pub fn write(blocks: &[Block], values: &mut dyn Iterator<Item = Value>, text: &mut String) {
    for block in blocks {
        let own = values.take(block.variables()).collect_vec();
        let Block::Repeated(body) = block else {
            let mut gap = "";
            for word in
                own.iter().flat_map(|it| it.items().chain((!it.is_list()).then(|| it.clone())))
            {
                *text += std::mem::replace(&mut gap, " ");
                match word.as_str() {
                    Some(word) => *text += word,
                    None => word.write_to(text),
                }
            }
            text.push('\n');
            continue;
        };
        let mut lists = own.iter().map(Value::items).collect_vec();
        for _ in 0..lists.first().map_or(0, ExactSizeIterator::len) {
            write(body, &mut lists.iter_mut().filter_map(Iterator::next), text);
        }
    }
}

/// The value of each variable, whose types are given. No count is known here, so a repeated block
/// takes the lines that the others leave, and two such blocks cannot be told apart.
pub fn read(blocks: &[Block], mut lines: &[&str], types: &[&Type]) -> Option<Vec<Value>> {
    let parse = |word: &str, ty: &Type| match ty {
        Type::Str => Some(word.into()),
        _ => Value::number(word),
    };
    blocks.iter().filter(|block| matches!(block, Block::Repeated(_))).at_most_one().ok()?;
    let (spare, mut values) = ((lines.len() + 1).saturating_sub(blocks.len()), Vec::new());
    for block in blocks {
        let types = &types[values.len()..][..block.variables()];
        let count = if let Block::Line(_) = block { lines.len().min(1) } else { spare };
        let own = lines.split_off(..count)?;
        let line = own.first().map_or("", |line| line.trim_end());
        match (block, types) {
            (Block::Repeated(body), _) => {
                let items = types.iter().filter_map(|ty| item_type(ty)).collect_vec();
                let rounds = own.chunks(body.len()).map(|lines| read(body, lines, &items));
                let rounds: Vec<_> = rounds.collect::<Option<_>>()?;
                let list = |at: usize| rounds.iter().map(|round| round[at].clone()).collect();
                values.extend((0..types.len()).map(list));
            }
            (_, [Type::List(item)]) => {
                values.push(
                    line.split_whitespace().map(|it| parse(it, item)).collect::<Option<_>>()?,
                );
            }
            (_, [ty]) => values.push(parse(line, ty)?),
            _ => {
                let mut words = line.split_whitespace();
                for ty in types {
                    values.push(parse(words.next()?, ty)?);
                }
            }
        }
    }
    Some(values)
}
