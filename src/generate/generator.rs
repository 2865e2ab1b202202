//! Makes a problem's inputs, from whichever source it has, and says which inputs it allows.

use super::build::{Built, Record, Shape, Style};
use super::constraints::Constraints;
use super::rules::RuleError;
use super::space::Space;
use super::{bounds, vet};
use crate::base::error::{Context, Error, Result, bail};
use crate::judge::kind::NeedsGenerator;
use crate::judge::{HelperProgram, Problem};
use crate::language::Helper;
use crate::model::case::Input;
use crate::model::choices::{Choices, Draw, FULL_SIZE, Items};
use crate::model::signature::{Entry, Method};
use crate::model::types::Type;
use crate::model::value::Value;

/// An input, with the record of the choices that made it.
#[derive(Clone)]
pub struct Sample {
    pub input: Input,
    pub draws: Vec<Draw>,
    pub lists: Vec<Items>,
}

pub struct Generator<'a> {
    problem: &'a Problem,
    pub source: Source,
    pub constraints: Option<Constraints>,
    validator: Option<HelperProgram>,
}

pub enum Source {
    Constraints,
    /// The fixture's `generate`, and what its cases span.
    Bounds(Space),
    Custom(HelperProgram),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The sizes in the fixture's `generate` narrow the constraints.
    Stress,
    Submit,
}

impl<'a> Generator<'a> {
    pub fn of(problem: &'a Problem, purpose: Purpose) -> Result<Self> {
        let constraints = constraints(problem, purpose)?;
        let source = match (&problem.files.generator, problem.contract().kind.parameters()) {
            (Some(file), _) => Source::Custom(problem.build_helper(Helper::Generator, file)?),
            _ if constraints.is_some() => Source::Constraints,
            (None, Ok(parameters)) => Source::Bounds(Space::of(problem, parameters)?),
            (None, Err(NeedsGenerator { kind, example })) => bail!(
                "inputs for {kind} cannot be guessed from its cases. Give the fixture \"constraints\", or \
                 write problems/{}/generate.rs, such as:\n\nuse crate::choices::Choices;\n\n{example}",
                problem.name()
            ),
        };
        if let (Source::Constraints, Some(rule)) =
            (&source, constraints.as_ref().and_then(Constraints::obstacle))
        {
            let advice = "move it to \"unread\", or write a generator";
            let why = format!("hardly any input that the judge makes keeps it; {advice}");
            return Err(rule_error(problem, RuleError { rule, why }));
        }
        let validator = problem
            .files
            .validator
            .as_ref()
            .map(|file| problem.build_helper(Helper::Validator, file));
        Ok(Self { problem, source, constraints, validator: validator.transpose()? })
    }

    /// A fresh input, at a size from 1 to [`FULL_SIZE`]. None where the choices make no valid input.
    pub fn fresh(&self, seed: u64, size: u32) -> Result<Option<Sample>> {
        self.generate(Style::Random { seed, size })
    }

    /// The input that these choices make. With none, it is the simplest there is.
    pub fn replay(&self, choices: Vec<i64>) -> Result<Option<Sample>> {
        self.generate(Style::Replay(choices))
    }

    /// An input of that shape, or else one as large as the source makes.
    pub fn shaped(&self, seed: u64, shape: Shape) -> Result<Option<Sample>> {
        self.generate(Style::Shaped { seed, shape })
    }

    /// The constraints, if they are what makes an input of a shape. A generator of the problem's own
    /// knows rules that they lack, unless `valid` says so or nothing is unread.
    pub fn shaping(&self) -> Option<&Constraints> {
        let is_own_needed = matches!(self.source, Source::Custom(_))
            && self.validator.is_none()
            && !self.problem.fixture.unread.is_empty();
        self.constraints.as_ref().filter(|_| !is_own_needed)
    }

    /// Whether an input might break a rule that nothing here checks.
    pub fn may_break_unread(&self) -> bool {
        let is_vouched_for = self.validator.is_some() || matches!(self.source, Source::Custom(_));
        !self.problem.fixture.unread.is_empty() && !is_vouched_for
    }

    /// A changed copy of one of the cases.
    pub fn mutated(&self, seed: u64) -> Result<Option<Sample>> {
        let Some(constraints) = self.shaping() else { return Ok(None) };
        let input = constraints.mutated(seed).map(|data| constraints.rules.subject.write(&data));
        // A number may have left the range of its type.
        let input = input.filter(|input| self.problem.contract().bind(input).is_ok());
        self.if_valid(input.map(|input| Sample { input, draws: Vec::new(), lists: Vec::new() }))
    }

    fn generate(&self, style: Style) -> Result<Option<Sample>> {
        let by_constraints = match (&self.source, &style) {
            (Source::Constraints, _) | (_, Style::Shaped { .. }) => self.shaping(),
            _ => None,
        };
        if let Some(constraints) = by_constraints {
            let sample = constraints.build(style).ok().map(
                |Built { data, record: Record { draws, lists } }| Sample {
                    input: constraints.rules.subject.write(&data),
                    draws,
                    lists,
                },
            );
            // Only the problem's own generator is replayed, so other records could not be.
            let is_replayable = matches!(self.source, Source::Constraints);
            let sample = sample.map(|s| {
                if is_replayable { s } else { Sample { draws: Vec::new(), lists: Vec::new(), ..s } }
            });
            return self.if_valid(sample);
        }
        let (seed, size, replay) = match style {
            Style::Random { seed, size } => (seed, size, Vec::new()),
            Style::Shaped { seed, shape } => {
                (seed, if shape.scale.is_some() { FULL_SIZE } else { FULL_SIZE + 1 }, Vec::new())
            }
            Style::Replay(choices) => (0, 0, choices),
        };
        let sample = match &self.source {
            Source::Custom(program) => Some(self.call(program, seed, size, replay)?),
            Source::Bounds(space) => {
                let mut choices = Choices::new(seed, size, replay);
                let input = space.generate(&mut choices);
                let (draws, lists) = choices.into_record();
                input.map(|input| Sample { input, draws, lists })
            }
            Source::Constraints => None,
        };
        self.if_valid(sample.filter(|sample| self.keeps_constraints(&sample.input, None)))
    }

    fn call(
        &self,
        program: &HelperProgram,
        seed: u64,
        size: u32,
        replay: Vec<i64>,
    ) -> Result<Sample> {
        let label = &program.label;
        let replay = replay.into_iter().map(|value| Value::Int(value.into())).collect();
        let results = program.call(&[Value::Int(seed.into()), Value::Int(size.into()), replay])?;
        let [made, record] = &results.to_vec()[..] else {
            bail!("{label}: the generator gave no input")
        };
        let input = self.problem.contract().kind.generated_input(made);
        let input = input.map_err(|why| format!("`generate` returned {}; {why}", made.brief(80)));
        let (draws, lists) = serde_json::from_str(&record.to_text()).context(label)?;
        Ok(Sample { input: input.context(label)?, draws, lists })
    }

    /// Whether the problem promises anything of its answers.
    pub fn has_promises(&self) -> bool {
        self.constraints
            .as_ref()
            .is_some_and(|constraints| constraints.rules.promises().next().is_some())
    }

    /// An input that does not fit the problem at all passes here, to be reported where it is used.
    pub fn keeps_constraints(&self, input: &Input, answer: Option<&Value>) -> bool {
        let Some(Constraints { rules, .. }) = &self.constraints else { return true };
        let inputs = self.problem.contract().bind(input).ok();
        let Some(mut data) = inputs.and_then(|inputs| rules.subject.read(&inputs)) else {
            return true;
        };
        answer.inspect(|answer| rules.subject.add_answer(&mut data, answer));
        rules.first_broken(&data).is_none()
    }

    fn if_valid(&self, sample: Option<Sample>) -> Result<Option<Sample>> {
        match (&self.validator, sample) {
            (Some(validator), Some(sample)) => {
                Ok(self.problem.is_valid(validator, &sample.input)?.then_some(sample))
            }
            (_, sample) => Ok(sample),
        }
    }
}

/// The fixture's constraints, if it has any. Each must be readable, and kept by every case.
pub fn constraints(problem: &Problem, purpose: Purpose) -> Result<Option<Constraints>> {
    let (fixture, contract) = (&problem.fixture, problem.contract());
    if fixture.constraints.is_empty() {
        return Ok(None);
    }
    let stated: Vec<_> = fixture.constraints.iter().map(|rule| rule.text.clone()).collect();
    let entry = match (&contract.model, contract.kind.parameters()) {
        (Entry::Program, Ok(parameters)) => {
            Entry::function(Method::new("", parameters.to_vec(), Type::Any), None)
        }
        (model, _) => model.clone(),
    };
    let examples = vet::examples(&entry, &fixture.cases);
    let read = |texts: &[String]| {
        let (rules, errors) = vet::read(texts, &entry, &examples)?;
        errors.into_iter().next().map_or(Ok(rules), Err)
    };
    let mut rules = read(&stated).map_err(|error| rule_error(problem, error))?;
    let mut all_data = Vec::new();
    for example in &examples {
        let Some(data) = example.data(&rules) else { continue };
        if let Some(rule) = rules.first_broken(&data) {
            let advice = "mend the rule, or mark the case \"extra\": true";
            let why = format!("case {} breaks it; {advice}", example.case.name);
            return Err(rule_error(problem, RuleError { rule, why }));
        }
        all_data.push(data);
    }
    if !fixture.generate.is_empty() {
        let narrowed = [stated, bounds::as_rules(problem, &rules.subject, purpose)?].concat();
        rules = read(&narrowed).map_err(|error| rule_error(problem, error))?;
    }
    Constraints::new(rules, all_data).map(Some).map_err(|error| rule_error(problem, error))
}

fn rule_error(problem: &Problem, RuleError { rule, why }: RuleError) -> Error {
    let fixture = &problem.fixture;
    match (fixture.constraints.get(rule), fixture.generate.first()) {
        (Some(rule), _) => {
            fixture.error_at(rule.at, format!("the constraint `{:.80}`: {why}", rule.text))
        }
        (None, first) => fixture
            .error_at(first.map_or(0, |(_, bounds)| bounds.at), format!("\"generate\": {why}")),
    }
}
