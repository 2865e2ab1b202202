//! A program's variables, from its rule `input is n / nums` and from how the others use them.

use super::RuleError;
use super::parse;
use super::syntax::{Path, Statement, Step};
use crate::generate::subject::Subject;
use crate::model::types::Type;

const DEEPEST: usize = 2;

pub fn program_subject(texts: &[String]) -> Result<Subject, RuleError> {
    let statements: Vec<_> = texts.iter().map(|text| parse::statement(text).ok()).collect();
    let layout = statements.iter().enumerate().find_map(|(rule, statement)| match statement {
        Some(Statement::Layout(lines)) => Some((rule, lines)),
        _ => None,
    });
    let Some((rule, lines)) = layout else {
        let why =
            "a program's rules need one that lays out its input, such as \"input is n / nums\"";
        return Err(RuleError { rule: 0, why: why.to_owned() });
    };
    let typed = |name: &String| (name.clone(), type_of(name, statements.iter().flatten()));
    let lines: Vec<Vec<_>> = lines.iter().map(|line| line.iter().map(typed).collect()).collect();
    let is_list = |(_, ty): &(String, Type)| matches!(ty, Type::List(_));
    if lines.iter().any(|line| line.is_empty() || line.len() > 1 && line.iter().any(is_list)) {
        let why = "each line needs some numbers or words, or else one list".to_owned();
        return Err(RuleError { rule, why });
    }
    Ok(Subject::of_program(lines))
}

fn type_of<'a>(name: &str, statements: impl Iterator<Item = &'a Statement>) -> Type {
    let (mut depth, mut is_text) = (0, false);
    for statement in statements {
        // Each path, with how many levels the statement shows to lie under it.
        let uses: Vec<(&Path, usize)> = match statement {
            Statement::Compares { alternatives, .. } => {
                let sides =
                    alternatives.iter().flatten().flat_map(|(left, _, right)| [left, right]);
                sides.flat_map(|side| side.paths()).map(|path| (path, 0)).collect()
            }
            Statement::Columns(path, _) => vec![(path, 1)],
            Statement::OneOf(paths, _) => paths.iter().map(|path| (path, 0)).collect(),
            Statement::Has(paths, _) => {
                paths.iter().map(|path| (path, usize::from(path.steps.is_empty()))).collect()
            }
            Statement::Permutation(paths, ..) | Statement::ConsistsOf(paths, _) => {
                paths.iter().map(|path| (path, 1)).collect()
            }
            Statement::Layout(_) => Vec::new(),
        };
        for (path, under) in uses.into_iter().filter(|(path, _)| path.name == name) {
            let counts = |step: &&Step| !matches!(step, Step::Field(field) if field != "length");
            depth = depth.max(path.steps.iter().filter(counts).count() + under);
            is_text |= matches!(statement, Statement::ConsistsOf(..));
        }
    }
    let innermost = if is_text { Type::Str } else { Type::Int("int") };
    (usize::from(is_text)..depth.min(DEEPEST)).fold(innermost, |item, _| Type::list_of(item))
}
