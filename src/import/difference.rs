//! Why a page that is named as a library problem may yet be another problem.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Draft, Origin, statement};
use crate::base::error::Result;
use crate::base::names;
use crate::judge::{self, OnRecord, Problem};
use crate::language::{Detail, Helper};
use crate::model::case::Input;
use crate::model::verdict::Verdict;
use crate::store::fixture::{Case, Fixture};

/// In what they take, and in what their words ask. `known` is the library's.
pub fn in_task(page: &Draft, known: &Draft) -> Option<String> {
    if !is_asked_as(page, known) {
        return Some("its method or its inputs have other names".to_owned());
    }
    if page.fixture.order > known.fixture.order {
        return Some("it allows more orders of the answer".to_owned());
    }
    // A variant often changes one small constant, which a few small examples may not show.
    let usual: HashSet<_> = known.statement.split(|c: char| !c.is_ascii_digit()).collect();
    let constants = constants(&page.statement);
    let unusual = constants.iter().find(|constant| !usual.contains(constant.as_str()));
    unusual.map(|constant| format!("its statement has a {constant} that the library's lacks"))
}

/// Variants often share a title, and differ in one of these words. `known` is the library's.
pub fn in_telling_words(page: &Draft, known: &Draft) -> Option<String> {
    let telling = pattern!(concat!(
        r"(?i)\b(circle|circular|diagonal|non-?(de|in)creasing|cooldown|obstacle|sorted",
        r"|(fee|three|four|five)\b)"
    ));
    let (usual, lines) = (known.statement.to_lowercase(), task_sentences(&page.statement));
    let words = lines.flat_map(|line| telling.find_iter(line)).map(|it| it.as_str().to_lowercase());
    let mut unusual = words.filter(|word| !usual.contains(word));
    Some(format!("its statement says `{}`, and it has no number or link", unusual.next()?))
}

/// Whether both take the same inputs by the same names.
fn is_asked_as(page: &Draft, known: &Draft) -> bool {
    let method = |draft: &Draft| draft.entry.methods().first().map(|method| method.name.clone());
    let has_same_method = method(page).zip(method(known)).is_some_and(|(a, b)| names::same(&a, &b));
    let keys = |fixture: &Fixture| match fixture.first_input()? {
        Input::Named(fields) => {
            Some(fields.iter().map(|(key, _)| names::snake_case(key)).collect_vec())
        }
        _ => None,
    };
    match (keys(&page.fixture), keys(&known.fixture)) {
        (Some(own), Some(others)) => {
            own == others && (has_same_method || !matches!(page.origin, Origin::Starter(_)))
        }
        _ => has_same_method,
    }
}

/// The sentences of the task, other than those that show values.
fn task_sentences(page: &str) -> impl Iterator<Item = &str> {
    let shows_values = pattern!(r#"(?i)example|e\.g\.|例如|比如|[\["<=≤]"#);
    let is_sentence = |line: &&str| line.trim_end().ends_with(['.', '。', '?', '？']);
    let lines = statement::above_examples(page).filter(is_sentence);
    lines.filter(|line| !shows_values.is_match(line))
}

/// The digits from 3 to 9 that stand alone in the task. Smaller and larger numbers come and go with
/// the wording.
fn constants(page: &str) -> Vec<String> {
    let lines = task_sentences(page);
    let words = lines.flat_map(|line| pattern!(r"^\W*\d+|\w+([-^.]\w+)*").find_iter(line));
    let digits =
        words.filter(|word| word.start() > 0 && pattern!("^[3-9]$").is_match(word.as_str()));
    digits.map(|digit| digit.as_str().to_owned()).collect()
}

/// The first example that the library's problem forbids, or answers otherwise.
pub fn in_examples(cases: &[Case], library: &Problem) -> Result<Option<String>> {
    let files = &library.files;
    let trusted = library.require(files.main())?;
    let validator = library.build_helper(Helper::Validator)?;
    for case in cases {
        let (name, kind) = (&case.name, &library.contract().kind);
        let Ok(inputs) = library.bind(&trusted, &case.input) else {
            return Ok(Some(format!("{name} does not fit the library's types")));
        };
        if let Some(validator) = &validator
            && !validator.allows(library.contract(), &[&case.input])?[0]
        {
            return Ok(Some(format!("{name} breaks a promise of the library's")));
        }
        let Some(expected) = &case.expected else { continue };
        let is_passed = match kind.fit_expected(&inputs, expected) {
            Err(_) => false,
            // A checker takes no notice of the page's answer unless it is asked about that.
            Ok(expected) if files.checker.is_some() => {
                judge::objection(library, &inputs, &expected)?.is_none()
            }
            Ok(expected) => {
                let on_record = OnRecord { expected: Some(expected), snapshot: None };
                library.assess(&trusted, inputs, on_record, Detail::Explained)?.verdict
                    == Verdict::Ac
            }
        };
        if !is_passed {
            return Ok(Some(format!("the library answers {name} otherwise")));
        }
    }
    let has_answers = cases.iter().any(|case| case.expected.is_some());
    Ok((!has_answers).then(|| "it has no example with an answer to compare".to_owned()))
}
