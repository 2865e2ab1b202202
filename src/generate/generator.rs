//! Makes inputs from random choices: within the fixture's bounds, or by `generate.rs`.

use super::space::Space;
use crate::base::error::{Context, Result, bail};
use crate::judge::kind::NeedsGenerator;
use crate::judge::{HelperProgram, Problem};
use crate::language::Helper;
use crate::model::case::Input;
use crate::model::choices::{Choices, Draw, Items};
use crate::model::value::Value;

/// An input, with the record of the choices that made it.
#[derive(Clone)]
pub struct Sample {
    pub input: Input,
    pub draws: Vec<Draw>,
    pub lists: Vec<Items>,
}

pub enum Generator {
    Bounded(Space),
    Custom(HelperProgram),
}

impl Generator {
    pub fn of(problem: &Problem) -> Result<Self> {
        if let Some(file) = &problem.files.generator {
            return Ok(Self::Custom(problem.build_helper(Helper::Generator, file)?));
        }
        match problem.contract().kind.parameters() {
            Ok(parameters) => Ok(Self::Bounded(Space::of(problem, parameters)?)),
            Err(NeedsGenerator { kind, example }) => bail!(
                "inputs for {kind} cannot be guessed from its cases. Write \
                 problems/{}/generate.rs, such as:\n\nuse crate::choices::Choices;\n\n{example}",
                problem.name()
            ),
        }
    }

    /// A fresh input, at a size from 1 to `FULL_SIZE`. None where the choices make no valid input.
    pub fn fresh(&self, problem: &Problem, seed: u64, size: u32) -> Result<Option<Sample>> {
        self.generate(problem, seed, size, Vec::new())
    }

    /// The input that these choices make. With none, it is the simplest there is.
    pub fn replay(&self, problem: &Problem, choices: Vec<i64>) -> Result<Option<Sample>> {
        self.generate(problem, 0, 0, choices)
    }

    fn generate(
        &self,
        problem: &Problem,
        seed: u64,
        size: u32,
        replay: Vec<i64>,
    ) -> Result<Option<Sample>> {
        let program = match self {
            Self::Custom(program) => program,
            Self::Bounded(space) => {
                let mut choices = Choices::new(seed, size, replay);
                let input = space.generate(&mut choices);
                let (draws, lists) = choices.into_record();
                return Ok(input.map(|input| Sample { input, draws, lists }));
            }
        };
        let label = &program.label;
        let replay = replay.into_iter().map(|value| Value::Int(value.into())).collect();
        let results = program.call(&[Value::Int(seed.into()), Value::Int(size.into()), replay])?;
        let [made, record] = &results.to_vec()[..] else {
            bail!("{label}: the generator gave no input")
        };
        let input = problem.contract().kind.generated_input(made);
        let input = input.map_err(|why| format!("`generate` returned {}; {why}", made.brief(80)));
        let (draws, lists) = serde_json::from_str(&record.to_text()).context(label)?;
        Ok(Some(Sample { input: input.context(label)?, draws, lists }))
    }
}
