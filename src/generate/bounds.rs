//! A fixture's `generate`, as further rules beside its constraints.

use super::Purpose;
use super::subject::Subject;
use crate::base::error::Result;
use crate::base::names;
use crate::judge::Problem;
use crate::model::types::Type;
use crate::model::value::Value;
use crate::store::fixture::GridShape;

/// What it says of order and letters always holds. Its sizes are only for stress tests.
pub fn as_rules(problem: &Problem, subject: &Subject, purpose: Purpose) -> Result<Vec<String>> {
    let mut rules = Vec::new();
    for (key, bounds) in &problem.fixture.generate {
        let known = subject.inputs().iter().map(|variable| variable.name.as_str());
        let Some(variable) = names::position(key, known.clone()) else {
            let why = format!("`{key}` is not a parameter; {}", names::hint(key, known));
            return Err(problem.fixture.error_at(bounds.at, why));
        };
        let name = &subject.inputs()[variable].name;
        let levels = (1..).take_while(|&steps| subject.type_at(variable, steps).is_some()).count();
        let at =
            |steps: usize| (0..steps).fold(name.clone(), |place, step| format!("{place}[i{step}]"));
        let has_words = levels > 1
            && subject.type_at(variable, levels) == Some(&Type::Char)
            && subject.type_at(variable, levels - 1) == Some(&Type::Str);
        let innermost = at(levels.saturating_sub(1 + usize::from(has_words)));
        let mut add = |applies: bool, rule: String| rules.extend(applies.then_some(rule));
        add(bounds.sorted, format!("{innermost} is sorted"));
        add(bounds.distinct, format!("{innermost} is distinct"));
        add(
            levels > 1 && bounds.shape == Some(GridShape::Square),
            format!("{}.length == {name}.length", at(1)),
        );
        add(
            levels > 1 && bounds.shape == Some(GridShape::Rectangle),
            format!("{}.length == {name}[0].length", at(1)),
        );
        if let Some(alphabet) = &bounds.alphabet {
            let escaped: String = alphabet.chars().flat_map(|c| ['\\', c]).collect();
            add(true, format!("{name} consists of [{escaped}]"));
        }
        if purpose == Purpose::Submit {
            continue;
        }
        if let Some((least, most)) = &bounds.range {
            let plain = |end: &Value| {
                end.as_int().map_or_else(
                    || format!("{}", end.as_float().unwrap_or(0.0)),
                    |int| int.to_string(),
                )
            };
            add(true, format!("{} <= {} <= {}", plain(least), at(levels), plain(most)));
        }
        for steps in 0..levels {
            if let Some((least, most)) = if steps == 0 { bounds.len } else { bounds.inner_len } {
                add(true, format!("{least} <= {}.length <= {most}", at(steps)));
            }
        }
    }
    Ok(rules)
}
