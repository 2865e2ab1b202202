//! Makes an input that keeps a problem's model: the sizes first, then the items, and then
//! whatever ties the items together.
//!
//! Every choice is recorded, so the same record makes the same input, and a simpler record a
//! simpler one that still keeps the rules.

mod distinct;
mod graphs;
mod items;
mod mend;
mod patterns;
mod relate;
mod sampler;
mod sizes;
mod trees;

use fastrand::Rng;
use items::Plan;
use sampler::Sampler;

use super::data::Data;
use super::input_model::InputModel;
use super::recipe::{Edit, Recipe};
use super::rules::expression::Slot;
use super::rules::property::Property;
use crate::model::choices::Record;

pub struct Built {
    pub data: Vec<Data>,
    pub record: Record,
}

impl InputModel {
    /// The error is a rule that these choices could not be made to keep.
    pub fn build(&self, recipe: &Recipe) -> Result<Built, usize> {
        self.build_keeping(recipe, true)
    }

    /// An input that will not be shrunk is made sooner without its record.
    pub fn build_keeping(&self, recipe: &Recipe, keeps_record: bool) -> Result<Built, usize> {
        let sampler = |keeps_record: bool| {
            let mut sampler = Sampler::new(recipe);
            sampler.recorder.is_forgetful = !keeps_record && sampler.recorder.replay.is_none();
            sampler
        };
        match *recipe {
            Recipe::Changed { seed } => {
                self.mutated(seed).map(|data| Built { data, record: Record::default() })
            }
            Recipe::Drawn { seed, edit: Some(ref edit), .. } => {
                let (mut data, mut rng) =
                    (self.build_with(sampler(false), None)?.data, Rng::with_seed(!seed));
                match edit {
                    Edit::Twins
                        if seed % 8 == 0 && self.wrap_a_sum(&mut data, &mut rng).is_some() => {}
                    Edit::Twins => self.make_twins(&mut data, &mut rng),
                    Edit::Plant(literals) => self.plant(literals, &mut data, &mut rng),
                }
                // Building the nearest input to the edited one brings it back within the rules.
                self.build_with(sampler(keeps_record), Some(&data))
            }
            _ => self.build_with(sampler(keeps_record), None),
        }
    }

    /// Finds the choices that make an input which came from elsewhere, so that it can shrink. The
    /// model that replays them is this one, widened to take the input in.
    pub fn imitate(&self, data: Vec<Data>) -> Option<(Self, Built)> {
        let like = self.rules.subject.spread_over_calls(data.clone());
        let examples = self.examples.iter().cloned().chain([data]).collect();
        let mut model = Self::new(self.rules.clone(), examples).ok()?;
        (model.is_imitating, model.most_tests_seen) = (true, self.most_tests_seen);
        let built = model.build_with(Sampler::new(&Recipe::random(0, 1)), Some(&like)).ok()?;
        Some((model, built))
    }

    fn build_with(&self, mut sampler: Sampler, like: Option<&[Data]>) -> Result<Built, usize> {
        let planned = sampler.shape().map(|shape| self.plan_sizes(shape)).transpose()?;
        let planned = planned.or(like.map(|data| self.sizes_of(data)));
        let ranges = self.choose_sizes(&mut sampler, planned.as_ref())?;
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
            sampler.begin_variable(plan.items(), !plan.is_number());
            data.push(plan.make(&mut sampler, like.map(|like| &like[variable])));
            plans.push(plan);
        }
        data.push(Data::List(Vec::new()));
        // Mending heeds the arguments of calls that are never made, and joins any edges up anew.
        let subject = &self.rules.subject;
        let as_written = self.is_imitating.then(|| subject.read(&subject.write(&data).values()));
        let as_written = as_written.flatten().and_then(|mut tests| tests.pop());
        if let Some(data) = as_written.filter(|it| self.rules.first_broken(it).is_none()) {
            return Ok(Built { data, record: sampler.recorder.record });
        }
        graphs::join_up(&self.rules, &ranges, &mut data, &mut sampler);
        mend::mend(self, &ranges, &plans, &mut data)?;
        Ok(Built { data, record: sampler.recorder.record })
    }
}
