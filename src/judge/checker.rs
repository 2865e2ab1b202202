//! `problems/NAME/check.rs`, which replaces the comparison where many answers are right.

use super::arguments::Arguments;
use super::{HelperProgram, Problem};
use crate::base::error::{Context, Result, bail};
use crate::base::files::LabelledFile;
use crate::language::Helper;
use crate::model::types::{Role, Type};
use crate::model::value::Value;

pub struct Checker {
    program: HelperProgram,
    /// The parameters of `check` but the last, the answer.
    inputs: Arguments,
    answer_type: Type,
}

impl Problem {
    /// What the checker has against an answer, if anything.
    pub(super) fn check(
        &self,
        file: &LabelledFile,
        inputs: &[Value],
        answer: &Value,
    ) -> Result<Option<String>> {
        let (label, kind) = (&file.label, &self.contract().kind);
        let checker = self.checker.get_or_init(|| self.build_checker(file));
        let checker = checker.as_ref().map_err(Clone::clone)?;
        let (given, answer) = kind.for_checker(inputs, answer);
        let misfit = format_args!("{label} must take the solution's arguments and then the answer");
        let mut arguments = checker.inputs.fit(&given).context(misfit)?;
        match checker.answer_type.conform(&answer, Role::Argument) {
            Ok(answer) => arguments.push(answer),
            Err(why) => {
                // If the answer is of the problem's own type, it is the checker's type that is off.
                let is_typed = *kind.answer_type() != Type::Any || kind.is_text();
                if is_typed
                    && kind.fit_expected(inputs, &answer).is_ok()
                    && checker.answer_type.conform(&answer, Role::Expected).is_err()
                {
                    bail!("{misfit}: {}", why.about("the answer"));
                }
                return Ok(Some(why.about("the answer")));
            }
        }
        match checker.program.call(&arguments)?.item(0) {
            Some(Value::Null) => Ok(None),
            Some(Value::Str(reason)) => Ok(Some(reason.to_string())),
            _ => bail!(
                "{label}: `check` must return Result<(), String>, or in Python None or the reason"
            ),
        }
    }

    fn build_checker(&self, file: &LabelledFile) -> Result<Checker> {
        let program = self.build_helper(Helper::Checker, file)?;
        let mut signature = program.signature.clone();
        let Some(answer) = signature.params.pop() else {
            bail!("{}: `check` needs a last parameter for the answer", file.label);
        };
        Ok(Checker { program, inputs: Arguments::of(&signature), answer_type: answer.ty })
    }
}
