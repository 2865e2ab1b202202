//! Makes a problem's inputs, by its input model or its own generator, and says which it allows.

mod packs;

use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use super::build::Built;
use super::data::{Data, item_type};
use super::evidence::Regularity;
use super::input_model::{InputModel, Single};
use super::recipe::Recipe;
use super::shape::{Lengths, Shape};
use super::stated::{Purpose, Specification};
use super::{own_generator, wired};
use crate::base::error::{Result, bail};
use crate::base::parallel;
use crate::judge::{HelperProgram, Problem};
use crate::language::{self, Helper};
use crate::model::case::Input;
use crate::model::choices::Record;
use crate::model::value::Value;

/// An input, with the record of the choices that made it.
#[derive(Clone)]
pub struct Sample {
    pub input: Input,
    pub record: Record,
    /// The model that replays the record. With none, the problem's own generator does.
    model: Option<Arc<InputModel>>,
}

impl Sample {
    fn without_record(input: Input) -> Self {
        Self { input, record: Record::default(), model: None }
    }
}

pub struct Generator<'a> {
    pub problem: &'a Problem,
    /// There is no specification where the problem has a generator of its own and no constraints.
    pub specification: Option<Arc<Specification<'a>>>,
    model: Option<Arc<InputModel>>,
    pub program: Option<HelperProgram>,
    validator: Option<HelperProgram>,
    evidence: Arc<OnceLock<Vec<Regularity>>>,
    /// The inputs also keep all the evidence.
    pub is_narrowed: bool,
    /// The inputs also keep the constraints of the group at this position.
    pub group: Option<usize>,
    /// The size to ask a plain program for, where its largest input is wanted.
    largest_asked: OnceLock<Option<u32>>,
    /// The problem promises something of its answers.
    pub has_promises: bool,
}

impl<'a> Generator<'a> {
    pub fn of(problem: &'a Problem, purpose: Purpose) -> Result<Self> {
        Self::within(problem, purpose, None)
    }

    /// The inputs of one of the fixture's groups, or with none all of them.
    pub fn within(problem: &'a Problem, purpose: Purpose, group: Option<usize>) -> Result<Self> {
        let (Problem { fixture, files, .. }, kind) = (problem, &problem.contract().kind);
        if fixture.constraints.is_empty()
            && files.generator.is_none()
            && kind.parameters().is_none()
        {
            let what = if kind.is_text() { "a program" } else { "a design class" };
            let (name, example) = (problem.name(), language::generator_example(kind.is_text()));
            bail!(
                "inputs for {what} cannot be guessed from its cases. Give the fixture \
                 \"constraints\", or write problems/{name}/{example}"
            );
        }
        let needs_model = !fixture.constraints.is_empty() || files.generator.is_none();
        let narrowing = group.map_or(&[][..], |at| &fixture.groups[at].constraints);
        let specification = needs_model
            .then(|| Specification::of(problem, purpose)?.within(narrowing))
            .transpose()?;
        let model = specification.as_ref().map(|it| it.model(&[])).transpose()?;
        if let (Some(specification), Some(model), None) = (&specification, &model, &files.generator)
        {
            specification.require_buildable(model)?;
        }
        let (program, validator) = parallel::join(
            || problem.build_helper(Helper::Generator),
            || problem.build_helper(Helper::Validator),
        );
        Ok(Self {
            problem,
            has_promises: model.as_ref().is_some_and(|it| it.rules.promises().next().is_some()),
            specification: specification.map(Arc::new),
            model: model.map(Arc::new),
            program: program?,
            validator: validator?,
            evidence: Arc::default(),
            is_narrowed: false,
            group,
            largest_asked: OnceLock::new(),
        })
    }

    /// The model, if it comes from constraints. One that only spans the cases forbids nothing.
    fn stated(&self) -> Option<&InputModel> {
        self.model.as_deref().filter(|_| !self.problem.fixture.constraints.is_empty())
    }

    /// The model, if it may make inputs of a shape. A generator of the problem's own knows rules that
    /// the model lacks, unless `valid` checks them or nothing is unread.
    pub fn shaping(&self) -> Option<&InputModel> {
        let is_own_needed = self.program.is_some() && self.has_unchecked_rules();
        self.model.as_deref().filter(|_| !is_own_needed)
    }

    /// The size of the inputs of a shape, if the model makes them.
    pub fn size_of(&self, shape: Shape) -> Option<usize> {
        Some(self.shaping()?.plan_sizes(shape).ok()?.size)
    }

    /// Whether the model makes the calls of a design class.
    pub fn has_calls(&self) -> bool {
        self.shaping().is_some_and(|model| model.rules.subject.class().is_some())
    }

    /// The most that a number may be which sets the scale of the rest, as a count of nodes does.
    pub fn most_nodes(&self) -> Option<usize> {
        let model = self.shaping()?;
        let is_count = |it: &&Single| it.is_size && !model.rules.slots[it.slot].is_length;
        model.ranges().of[model.singles.iter().find(is_count)?.slot].most.try_into().ok()
    }

    /// Whether two arguments have lengths that the rules do not tie together.
    pub fn has_free_lengths(&self) -> bool {
        let sizes = |lengths| self.shaping()?.plan_sizes(Shape { lengths, ..Shape::ALL[0] }).ok();
        sizes(Lengths::Even) != sizes(Lengths::FirstLonger(2))
    }

    /// Whether the model makes the inputs, and they have no list or string.
    pub fn has_only_numbers(&self) -> bool {
        self.shaping().is_some_and(|model| {
            model.rules.subject.inputs().iter().all(|it| item_type(&it.ty).is_none())
        })
    }

    /// The greatest scale, up to half of the largest, at which an input has at most so many numbers.
    pub fn scale_within(&self, most_items: usize) -> Option<usize> {
        let (model, top) = (self.shaping()?, self.size_of(Shape::ALL[0])?);
        let is_within = |&scale: &usize| {
            let recipe = Recipe::Shaped { seed: 0, shape: Shape::ALL[0].at(scale) };
            let built = model.build_keeping(&recipe, false);
            built.is_ok_and(|it| {
                it.data.iter().map(|data| data.leaves().len()).sum::<usize>() <= most_items
            })
        };
        let scales =
            (2..).map(|power| 1 << power).take_while(|&scale| scale <= most_items.min(top / 2));
        scales.take_while(is_within).last()
    }

    fn has_unchecked_rules(&self) -> bool {
        !self.problem.fixture.unread.is_empty() && self.validator.is_none()
    }

    /// Whether an input might break a rule that nothing here checks.
    pub fn may_break_unread(&self) -> bool {
        self.has_unchecked_rules() && self.program.is_none()
    }

    /// Whether nothing but the stored cases says which inputs are allowed.
    pub fn is_guessing(&self) -> bool {
        let is_stated = self.stated().is_some() || !self.problem.fixture.generate.is_empty();
        !is_stated && self.program.is_none() && self.validator.is_none()
    }

    /// The names in a program's input that only the examples bound.
    pub fn guessed_names(&self) -> &[String] {
        let is_vetted = self.program.is_some() || self.validator.is_some();
        let model = self.stated().filter(|it| it.rules.subject.text().is_some() && !is_vetted);
        model.map_or(&[], |model| &model.guessed)
    }

    /// Whether the inputs stay small, since a plain program makes them and shows no greatest size.
    pub fn stays_small(&self) -> bool {
        self.shaping().is_none() && self.largest_asked.get() == Some(&None)
    }

    /// Whether the rules alone say which inputs there are, with nothing taken from the cases.
    pub fn is_fully_stated(&self) -> bool {
        let is_whole = |model: &InputModel| model.unbounded.is_empty() && model.assumed.is_empty();
        self.stated().map_or(self.program.is_some(), is_whole)
    }

    /// What to look at, where no recipe has made a valid input.
    pub fn why_no_input(&self) -> String {
        let rules = format!("the rules in {}", self.problem.files.fixture.label);
        let checks =
            self.validator.as_ref().map_or(rules.clone(), |it| format!("{} and {rules}", it.label));
        match &self.program {
            Some(program) => {
                format!("no input of {} passed {checks}; mend one of them", program.label)
            }
            None => {
                format!("no generated input passed {checks}; loosen them, or write a generator")
            }
        }
    }

    /// None where the recipe makes no valid input.
    pub fn make(&self, recipe: &Recipe) -> Result<Option<Sample>> {
        Ok(self.make_each(&[recipe], true)?.remove(0))
    }

    /// As [`make`](Self::make) for many recipes, which is far quicker, and with no records.
    pub fn inputs(&self, recipes: &[&Recipe]) -> Result<Vec<Option<Input>>> {
        self.make_each(recipes, false).map(inputs_of)
    }

    /// As [`inputs`](Self::inputs), with no help from the problem's own generator.
    pub fn modelled(&self, recipes: &[&Recipe]) -> Result<Vec<Option<Input>>> {
        self.if_allowed(recipes.iter().map(|recipe| self.by_model(recipe, false)).collect())
            .map(inputs_of)
    }

    fn make_each(&self, recipes: &[&Recipe], keeps_records: bool) -> Result<Vec<Option<Sample>>> {
        if recipes.iter().any(|recipe| matches!(recipe, Recipe::Packed(_))) {
            return recipes.iter().map(|recipe| self.make_pack(recipe)).collect();
        }
        let mut samples =
            self.if_allowed(recipes.iter().map(|it| self.by_model(it, keeps_records)).collect())?;
        // The model alone may never meet `valid`, where the problem's own generator does.
        let is_left = |&at: &usize| samples[at].is_none() && own_generator::can_follow(recipes[at]);
        let left = (0..recipes.len()).filter(is_left).collect_vec();
        let own =
            self.by_program(&left.iter().map(|&at| recipes[at]).collect_vec(), keeps_records)?;
        left.into_iter().zip(self.if_allowed(own)?).for_each(|(at, sample)| samples[at] = sample);
        Ok(samples)
    }

    /// The choices that a recipe comes to, whatever `valid` says of their input.
    pub(super) fn record_of(&self, recipe: &Recipe) -> Result<Option<Record>> {
        Ok(match self.model_for(recipe) {
            Some(model) => model.build(recipe).ok().map(|built| built.record),
            None => self.by_program(&[recipe], true)?.pop().flatten().map(|it| it.record),
        })
    }

    /// The input that the maker of a sample makes from other choices.
    pub fn replay(&self, sample: &Sample, choices: Vec<i64>) -> Result<Option<Sample>> {
        let recipe = Recipe::Replay(choices);
        let Some(model) = &sample.model else { return self.make(&recipe) };
        let replayed = model.build(&recipe).ok().and_then(|built| self.sample(model, built));
        Ok(self.if_allowed(vec![replayed])?.remove(0))
    }

    /// The input, or one very near it, with the choices that the model would make it by.
    pub fn imitate(&self, input: &Input) -> Option<Sample> {
        let model = self.shaping()?;
        let (model, built) = model.imitate(self.tests_in(model, input)?.pop()?)?;
        self.if_allowed(vec![self.sample(&Arc::new(model), built)]).ok()?.remove(0)
    }

    /// None for a recipe that is left to the problem's own generator.
    fn model_for(&self, recipe: &Recipe) -> Option<&Arc<InputModel>> {
        let is_own = matches!(recipe, Recipe::Random { .. } | Recipe::Replay(_));
        self.model
            .as_ref()
            .filter(|_| self.program.is_none() || !is_own && self.shaping().is_some())
    }

    fn by_model(&self, recipe: &Recipe, keeps_record: bool) -> Option<Sample> {
        let model = self.model_for(recipe)?;
        if let Recipe::Shaped { seed, shape: shape @ Shape { is_packed: true, .. } } = *recipe {
            return model.fill_with_tests(seed, shape).map(Sample::without_record);
        }
        let sample = self.sample(model, model.build_keeping(recipe, keeps_record).ok()?)?;
        // A change to a case may take a number out of the range of its type.
        let is_changed = matches!(recipe, Recipe::Changed { .. });
        (!is_changed || self.problem.contract().bind(&sample.input).is_ok()).then_some(sample)
    }

    /// There are none if the problem has no generator of its own.
    fn by_program(&self, recipes: &[&Recipe], keeps_records: bool) -> Result<Vec<Option<Sample>>> {
        let Some(program) = &self.program else { return Ok(Vec::new()) };
        let largest = || *self.largest_asked.get_or_init(|| self.largest_size(program));
        let made = match program.is_plain_program {
            true => own_generator::print_each(program, recipes, &largest)?,
            false => own_generator::call(
                program,
                &*self.problem.contract().kind,
                recipes,
                keeps_records,
            )?,
        };
        let sample = |(input, record)| {
            self.keeps_constraints(&input, None).then_some(Sample { input, record, model: None })
        };
        Ok(made.into_iter().map(sample).collect())
    }

    /// A plain program may take its size for anything, so something must show its large inputs to be valid.
    fn largest_size(&self, program: &HelperProgram) -> Option<u32> {
        let top = self.stated().and_then(|it| it.plan_sizes(Shape::ALL[0]).ok());
        let is_valid = |size: &u32| {
            own_generator::try_size(program, *size)
                .is_some_and(|it| self.allows(&it).unwrap_or(false))
        };
        let stated = top.map(|it| it.size.min(own_generator::BEYOND_ANY as usize) as u32);
        stated.filter(is_valid).or_else(|| own_generator::own_ceiling(program).filter(is_valid))
    }

    fn sample(&self, model: &Arc<InputModel>, Built { data, record }: Built) -> Option<Sample> {
        let mut input = model.pack([&data[..]])?;
        if let Some(setup) = self.problem.fixture.wiring.setup {
            input = Input::Positional(wired::mend(setup, input.values())?);
        }
        Some(Sample { input, record, model: Some(model.clone()) })
    }

    /// An input that does not fit the problem at all passes here, to be reported where it is used.
    pub fn keeps_constraints(&self, input: &Input, answer: Option<&Value>) -> bool {
        let Some(model) = self.stated() else { return true };
        let Some(mut tests) = self.tests_in(model, input) else { return true };
        for (data, answer) in tests.iter_mut().zip(answer) {
            model.rules.subject.add_answer(data, answer);
        }
        model.rules.broken_in(&tests).next().is_none()
    }

    fn tests_in(&self, model: &InputModel, input: &Input) -> Option<Vec<Vec<Data>>> {
        model.rules.subject.read(&self.problem.contract().bind(input).ok()?)
    }

    /// Whether an input from elsewhere keeps the constraints and `valid`.
    pub fn allows(&self, input: &Input) -> Result<bool> {
        Ok(self.keeps_constraints(input, None) && self.are_valid(&[input])?[0])
    }

    fn are_valid(&self, inputs: &[&Input]) -> Result<Vec<bool>> {
        match &self.validator {
            Some(validator) => validator.allows(self.problem.contract(), inputs),
            None => Ok(inputs
                .iter()
                .map(|it| !self.is_narrowed || self.irregularities(it).is_empty())
                .collect()),
        }
    }

    fn if_allowed(&self, mut samples: Vec<Option<Sample>>) -> Result<Vec<Option<Sample>>> {
        let verdicts =
            self.are_valid(&samples.iter().flatten().map(|it| &it.input).collect_vec())?;
        let made = samples.iter_mut().filter(|sample| sample.is_some());
        made.zip(verdicts).filter(|(_, is_valid)| !is_valid).for_each(|(sample, _)| *sample = None);
        Ok(samples)
    }

    /// What the examples suggest beyond the rules. The library's rules are whole, and so are those
    /// that a problem's own code keeps.
    fn evidence(&self) -> &[Regularity] {
        let is_whole = self.problem.fixture.library.is_some()
            || self.validator.is_some()
            || self.program.is_some();
        let model = self.stated().filter(|_| !is_whole);
        self.evidence.get_or_init(|| model.map(InputModel::regularities).unwrap_or_default())
    }

    /// What all the examples have and this input lacks, in words.
    pub fn irregularities(&self, input: &Input) -> Vec<String> {
        let tests = self.stated().and_then(|model| self.tests_in(model, input)).unwrap_or_default();
        let broken = self.evidence().iter().filter(|it| !tests.iter().all(|data| (it.holds)(data)));
        broken.map(|regularity| regularity.words.clone()).collect()
    }

    /// A generator of inputs that are like the examples in all those ways.
    pub fn narrowed(&self) -> Self {
        let (mut model, mut further) = (self.model.clone(), Vec::new());
        for regularity in self.evidence() {
            let is_kept = |seed| {
                let built =
                    model.as_ref().and_then(|it| it.build(&Recipe::random(seed, seed)).ok());
                built.is_none_or(|built| (regularity.holds)(&built.data))
            };
            let Some(rule) = regularity.rule.as_ref().filter(|_| !(1..=50).all(is_kept)) else {
                continue;
            };
            further.push(rule.clone());
            match self.specification.as_ref().map(|it| it.model(&further)) {
                Some(Ok(found)) if found.obstacle().is_none() => model = Some(found.into()),
                // The filter is left to keep this one.
                _ => drop(further.pop()),
            }
        }
        let (specification, evidence) = (self.specification.clone(), self.evidence.clone());
        Self {
            problem: self.problem,
            specification,
            model,
            program: None,
            validator: None,
            evidence,
            is_narrowed: true,
            group: self.group,
            largest_asked: OnceLock::new(),
            has_promises: self.has_promises,
        }
    }
}

fn inputs_of(samples: Vec<Option<Sample>>) -> Vec<Option<Input>> {
    samples.into_iter().map(|sample| Some(sample?.input)).collect()
}
