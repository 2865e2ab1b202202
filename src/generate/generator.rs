//! Makes a problem's inputs, from whichever source it has, and says which inputs it allows.

use super::build::{Built, Record, Shape, Style};
use super::constraints::Constraints;
use super::rules::RuleError;
use super::space::Space;
use super::stated::{constraints, rule_error};
use super::wired;
use crate::base::error::{Context, Result, bail};
use crate::judge::kind::NeedsGenerator;
use crate::judge::{HelperProgram, Problem};
use crate::language::Helper;
use crate::model::case::Input;
use crate::model::choices::{Choices, Draw, FULL_SIZE, Items};
use crate::model::value::Value;

/// Keeps the seeds of two shapes from meeting.
const SEEDS_APART: u64 = 1 << 20;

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
    /// Whether the problem has anything to make inputs from.
    pub fn is_possible(problem: &Problem) -> bool {
        !problem.fixture.constraints.is_empty()
            || problem.files.generator.is_some()
            || problem.contract().kind.parameters().is_ok()
    }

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
        let sample = self.generate(Style::Shaped { seed, shape })?;
        if sample.is_some() || !self.has_own_program() || self.shaping().is_none() {
            return Ok(sample);
        }
        // The constraints alone may never meet `valid`, where the problem's own generator does.
        let size = match shape.scale {
            Some(scale) => (scale as u32).min(FULL_SIZE),
            None => FULL_SIZE + 1,
        };
        let pattern = Shape::ALL.iter().position(|known| known.pattern == shape.pattern);
        self.fresh(seed.wrapping_add(pattern.unwrap_or(0) as u64 * SEEDS_APART), size)
    }

    /// The constraints, if they are what makes an input of a shape. A generator of the problem's own
    /// knows rules that they lack, unless `valid` says so or nothing is unread.
    pub fn shaping(&self) -> Option<&Constraints> {
        let is_own_needed = self.has_own_program()
            && self.validator.is_none()
            && !self.problem.fixture.unread.is_empty();
        self.constraints.as_ref().filter(|_| !is_own_needed)
    }

    /// Whether an input might break a rule that nothing here checks.
    pub fn may_break_unread(&self) -> bool {
        !self.problem.fixture.unread.is_empty()
            && self.validator.is_none()
            && !self.has_own_program()
    }

    pub fn has_own_program(&self) -> bool {
        matches!(self.source, Source::Custom(_))
    }

    pub fn is_plain_program(&self) -> bool {
        matches!(&self.source, Source::Custom(program) if program.is_plain_program)
    }

    /// Whether nothing but the stored cases says which inputs are allowed.
    pub fn is_guessing(&self) -> bool {
        matches!(self.source, Source::Bounds(_))
            && self.validator.is_none()
            && self.problem.fixture.generate.is_empty()
    }

    /// A changed copy of one of the cases.
    pub fn mutated(&self, seed: u64) -> Result<Option<Sample>> {
        let Some(constraints) = self.shaping() else { return Ok(None) };
        let input = constraints.mutated(seed).map(|data| constraints.rules.subject.write(&data));
        // A number may have left the range of its type.
        let input = input.filter(|input| self.problem.contract().bind(input).is_ok());
        let sample = input.map(|input| Sample { input, draws: Vec::new(), lists: Vec::new() });
        self.if_valid(sample.and_then(|sample| self.wired_up(sample)))
    }

    /// Every input there is, unless there are more than `most`.
    pub fn every_input(&self, most: usize) -> Result<Vec<Sample>> {
        let (mut samples, mut draws) = (Vec::new(), Vec::<Draw>::new());
        for _ in 0..most {
            let least_for_the_rest = std::iter::repeat_n(i64::MIN, most);
            let choices = draws.iter().map(|draw| draw.0).chain(least_for_the_rest).collect();
            if let Some(sample) = self.propose(Style::Replay(choices))? {
                draws.clone_from(&sample.draws);
                samples.extend(self.if_valid(Some(sample))?);
            }
            // A generator that makes no choices may have a source of chance of its own.
            if draws.is_empty() && !matches!(self.source, Source::Constraints) {
                break;
            }
            let mut widths =
                draws.iter().map(|&(_, min, max)| (max.abs_diff(min) as usize).saturating_add(1));
            if widths.try_fold(1, usize::checked_mul).is_none_or(|ways| ways > most) {
                break;
            }
            // The choices count up as the wheels of an odometer do.
            let Some(last) = draws.iter().rposition(|&(value, _, max)| value < max) else {
                return Ok(samples);
            };
            draws.truncate(last + 1);
            draws[last].0 += 1;
        }
        Ok(Vec::new())
    }

    fn generate(&self, style: Style) -> Result<Option<Sample>> {
        self.if_valid(self.propose(style)?)
    }

    fn propose(&self, style: Style) -> Result<Option<Sample>> {
        let is_own = self.has_own_program()
            && !matches!(style, Style::Shaped { .. } if self.shaping().is_some());
        let sample = self.draw(style)?;
        Ok(if is_own { sample } else { sample.and_then(|sample| self.wired_up(sample)) })
    }

    fn wired_up(&self, sample: Sample) -> Option<Sample> {
        let Some(setup) = self.problem.fixture.wiring.setup else { return Some(sample) };
        let input = Input::Positional(wired::mend(setup, sample.input.values())?);
        Some(Sample { input, ..sample })
    }

    fn draw(&self, style: Style) -> Result<Option<Sample>> {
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
            return Ok(sample);
        }
        let (seed, size, replay) = match style {
            Style::Random { seed, size } => (seed, size, Vec::new()),
            Style::Shaped { seed, shape } => {
                (seed, if shape.scale.is_some() { FULL_SIZE } else { FULL_SIZE + 1 }, Vec::new())
            }
            Style::Replay(choices) => (0, 0, choices),
        };
        Ok(match &self.source {
            Source::Custom(program) => Some(self.call(program, seed, size, replay)?)
                .filter(|sample| self.keeps_constraints(&sample.input, None)),
            Source::Bounds(space) => {
                let mut choices = Choices::new(seed, size, replay);
                let input = space.generate(&mut choices);
                let (draws, lists) = choices.into_record();
                input.map(|input| Sample { input, draws, lists })
            }
            Source::Constraints => None,
        })
    }

    fn call(
        &self,
        program: &HelperProgram,
        seed: u64,
        size: u32,
        replay: Vec<i64>,
    ) -> Result<Sample> {
        if program.is_plain_program {
            // Within 31 bits, for whatever type the program reads it as.
            let text = program.print(
                &[seed % (1 << 31), size.clamp(1, FULL_SIZE).into()]
                    .map(|number| number.to_string()),
            )?;
            return Ok(Sample {
                input: Input::Text(text.into()),
                draws: Vec::new(),
                lists: Vec::new(),
            });
        }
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
