//! Makes an input that keeps a problem's constraints: the sizes first, then the items, and then
//! whatever ties the items together.
//!
//! Every choice is recorded, so the same record makes the same input, and a simpler record a
//! simpler one that still keeps the rules.

mod graphs;
mod items;
mod mend;
mod shape;
mod sizes;
mod source;
mod trees;

use items::Plan;
pub use shape::Shape;
use source::Source;
pub use source::{Record, Style};

use super::constraints::Constraints;
use super::data::Data;
use super::rules::expression::Slot;
use super::rules::property::Property;

/// The most numbers or characters in one variable, whatever the rules allow.
pub const MOST_ITEMS: usize = 1_000_000;

pub struct Built {
    pub data: Vec<Data>,
    pub record: Record,
}

impl Constraints {
    /// The error is a rule that these choices could not be made to keep.
    pub fn build(&self, style: Style) -> Result<Built, usize> {
        let mut source = Source::new(style);
        let planned = source.shape().map(|shape| self.plan_sizes(shape)).transpose()?;
        let ranges = self.choose_sizes(&mut source, planned.as_ref())?;
        let (mut data, mut plans) = (Vec::new(), Vec::new());
        for variable in 0..self.rules.subject.inputs().len() {
            let slot = Slot::new(variable, &[]);
            let mut plan = Plan::new(self, &ranges, planned.as_ref(), slot);
            for fact in self.rules.facts.iter().filter(|fact| fact.slot == plan.slot) {
                if let Property::ItemOf(list) = fact.property {
                    let items: &[Data] = data.get(list).map_or(&[], Data::items);
                    plan.options = Some(items.to_vec()).filter(|items| !items.is_empty());
                }
            }
            source.begin_variable(plan.items());
            data.push(plan.make(&mut source));
            plans.push(plan);
        }
        data.push(Data::List(Vec::new()));
        graphs::join_up(&self.rules, &ranges, &mut data, &mut source);
        mend::mend(self, &ranges, &plans, &mut data)?;
        Ok(Built { data, record: source.into_record() })
    }
}
