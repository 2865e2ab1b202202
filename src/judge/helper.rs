//! A problem's own code beside its solutions: a checker, a generator or a validator.

use super::Problem;
use super::arguments::{Arguments, Request};
use crate::base::error::{Context, Result, bail};
use crate::base::files::LabelledFile;
use crate::language::{self, Detail, Executable, Helper, Profile};
use crate::model::case::{Files, Input};
use crate::model::limits::Limits;
use crate::model::signature::{Entry, Method, Param};
use crate::model::types::Type;
use crate::model::value::Value;
use crate::run::{Job, Output, Run};

/// Generous, since a helper that runs out is no fault of the solution.
const LIMITS: Limits = Limits { time_ms: Some(20_000), memory_mb: 2048 };

pub struct HelperProgram {
    pub label: String,
    /// What the judge passes to it.
    pub signature: Method,
    /// It is a generator that takes a seed and a size on its command line, and prints an input.
    pub is_plain_program: bool,
    helper: Helper,
    executable: Box<dyn Executable>,
}

impl Problem {
    pub fn build_helper(&self, helper: Helper, file: &LabelledFile) -> Result<HelperProgram> {
        let (tools, label) = (self.tools_for(file), file.label.clone());
        let code = language::read(file, tools)?.map_err(|errors| errors.into_error(&label))?;
        let kind = &self.contract().kind;
        if helper == Helper::Generator && language::is_plain_generator(file) {
            if !kind.is_text() {
                bail!(
                    "{label} is a plain program, which can make inputs only for a program; write a function `generate(choices)`"
                );
            }
            let executable = code
                .build(&Entry::Program, Profile::Site, tools)?
                .map_err(|errors| errors.into_error(&label))?;
            let signature = Method::new("main", Vec::new(), Type::Any);
            return Ok(HelperProgram {
                label,
                signature,
                is_plain_program: true,
                helper,
                executable,
            });
        }
        let parameters = kind.parameters().unwrap_or(&[]).iter().map(|param| param.ty.clone());
        let model: Vec<_> = parameters.chain([kind.answer_type().clone()]).collect();
        let (executable, mut signature) = code.build_helper(helper, &model, tools)?;
        if helper == Helper::Generator {
            signature.params = ["seed", "size", "replay"].map(|p| Param::new(p, Type::Any)).into();
        }
        Ok(HelperProgram { label, signature, is_plain_program: false, helper, executable })
    }

    /// Whether the problem's `valid` allows an input.
    pub fn is_valid(&self, validator: &HelperProgram, input: &Input) -> Result<bool> {
        let (label, contract) = (&validator.label, self.contract());
        let inputs = contract.bind(input).context("a generated input does not fit")?;
        let (given, _) = contract.kind.for_checker(&inputs, &Value::Null);
        let misfit = format_args!("{label} must take the solution's arguments");
        let arguments = Arguments::of(&validator.signature).fit(&given).context(misfit)?;
        match validator.call(&arguments)?.item(0) {
            Some(Value::Bool(is_valid)) => Ok(is_valid),
            _ => bail!("{label}: `valid` must return a bool"),
        }
    }
}

impl HelperProgram {
    /// Gives the list of its results. The arguments must fit its signature.
    pub fn call(&self, arguments: &[Value]) -> Result<Value> {
        let request = Request::of_one_call(&Arguments::of(&self.signature), arguments);
        let job = Job { input: request.as_bytes(), limits: LIMITS, files: Files::NONE };
        Ok(match self.succeeded(self.executable.run(job, Detail::Explained)?)?.output {
            Some(Output::Results(results)) => results,
            _ => Value::empty_list(),
        })
    }

    /// What a plain program prints.
    pub fn print(&self, arguments: &[String]) -> Result<String> {
        let job = Job { input: &[], limits: LIMITS, files: Files::NONE };
        let run = self.succeeded(self.executable.run_with(arguments, job)?)?;
        String::from_utf8(run.printed.stdout).context(&self.label)
    }

    fn succeeded(&self, run: Run) -> Result<Run> {
        if let Some(fault) = run.fault() {
            let failed = match self.helper {
                Helper::Checker => {
                    "the checker failed, which is the problem's fault and not the solution's"
                }
                Helper::Generator => "the generator failed",
                Helper::Validator => "`valid` failed",
            };
            bail!("{}: {failed}: {fault}", fault.place().unwrap_or(&self.label));
        }
        Ok(run)
    }
}
