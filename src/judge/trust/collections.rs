//! Which of the collections' solutions have earned trust.

use itertools::Itertools;

use super::{Trusted, is_mere_copy};
use crate::base::{names, parallel};
use crate::judge::{Collected, Judgement, OnRecord, Problem, Solution};
use crate::language::{self, Detail, Language};
use crate::model::verdict::Verdict;
use crate::store::fixture::Case;
use crate::store::project::Source;

/// Each try may cost a build.
const MOST_TRIES: usize = 8;
const REASONS_SHOWN: usize = 2;

impl Problem {
    /// As many as are wanted, if so many pass the examples. Those in the `preferred` language come
    /// first. If none passes, `distrusted` gains some of the reasons.
    pub fn vet_collected(
        &self,
        judged: &Source,
        wanted: usize,
        preferred: Option<&dyn Language>,
        distrusted: &mut Vec<String>,
    ) -> Vec<Trusted> {
        let (mut open, mut reasons) = (self.collected(judged), Vec::new());
        let (mut chosen, mut trusted) = (Vec::<Collected>::new(), Vec::new());
        let name = self.entry_name();
        while trusted.len() < wanted && !open.is_empty() && reasons.len() < MOST_TRIES {
            for _ in trusted.len()..wanted {
                // Another author, or at least another algorithm, makes the better second opinion.
                let rank = |it: &Collected| {
                    let stem = |it: &Collected| it.source.file.path.with_extension("");
                    (
                        name.as_ref().is_some_and(|name| !names::is_mentioned(name, &it.text)),
                        preferred.is_some_and(|own| own.name() != it.language.name()),
                        chosen.iter().any(|other| other.collection == it.collection),
                        chosen.iter().any(|other| stem(other) == stem(it)),
                        language::place_to_a_verdict(it.language, chosen.is_empty() && wanted > 1),
                    )
                };
                let best = open.iter().position_min_by_key(|it| rank(it));
                chosen.extend(best.map(|at| open.remove(at)));
            }
            let tried = chosen.split_off(trusted.len());
            let vetted = parallel::map(&tried, |it| match is_mere_copy(&it.source, judged) {
                true => Err(format!("it is the same code as {}", judged.label())),
                false => self.vet(&it.source).unwrap_or_else(|error| Err(error.0)),
            });
            for (candidate, vetted) in tried.into_iter().zip(vetted) {
                match vetted {
                    Ok(it) => {
                        chosen.push(candidate);
                        trusted.push(it);
                    }
                    Err(why) => {
                        let why = why.lines().next().unwrap_or("");
                        reasons.push(format!("{} is not trusted: {why}", candidate.source.label()))
                    }
                }
            }
        }
        if trusted.is_empty() {
            distrusted.extend(self.workspace.collections().errors.iter().map(|it| it.0.clone()));
            distrusted.extend(reasons.into_iter().take(REASONS_SHOWN));
        }
        trusted
    }

    /// Where a solution gets just one of a page's examples wrong, the page may have a typo. It has
    /// if two of the collections' solutions give that very answer.
    pub fn question_example(&self, solution: &Solution, case: &Case, judgement: &mut Judgement) {
        let (Ok(answer), true) =
            (&judgement.attempt.answer, case.is_page_example() && self.fixture.library.is_none())
        else {
            return;
        };
        let mut all = self.collected(&solution.source);
        all.retain(|it| !is_mere_copy(&it.source, &solution.source));
        all.sort_by_key(|it| language::place_to_a_verdict(it.language, false));
        let agrees = |other: &Collected| {
            let other = self.require(&other.source).ok()?;
            let (inputs, on_record) =
                (self.bind(&other, &case.input).ok()?, OnRecord::expecting(answer.clone()));
            Some(
                self.assess(&other, inputs, on_record, Detail::Verdict).ok()?.verdict
                    == Verdict::Ac,
            )
        };
        if let [first, second, ..] = &all[..]
            && [first, second].into_iter().all(|it| agrees(it) == Some(true))
        {
            let (label, name) = (first.source.label(), &case.name);
            judgement.verdict = Verdict::Suspect;
            judgement.attempt.notes.push(format!("{label} and another give your answer too, so the page may be wrong; mend or remove case {name}"));
        }
    }

    /// Passing a few examples is little proof, so a solution that only a number speaks for must
    /// also have the problem's method, unless the fixture states that number.
    fn collected(&self, judged: &Source) -> Vec<Collected> {
        let identity = self.fixture.identity(self.name());
        let has_answers = self.fixture.first_expected().is_some();
        let found = has_answers.then(|| self.workspace.collections().find(&identity)).flatten();
        let Some(found) = found else { return Vec::new() };
        let (mut all, name) = (self.workspace.solutions_of(&found), self.entry_name());
        if found.is_by_number && self.fixture.problem.is_none() {
            all.retain(|it| name.as_ref().is_some_and(|name| names::is_mentioned(name, &it.text)));
        }
        let own = judged.file.path.canonicalize().ok();
        all.retain(|it| it.source.file.path.canonicalize().ok() != own);
        all
    }

    /// The name of the method or the class that the cases call.
    fn entry_name(&self) -> Option<String> {
        let called = || Some(self.contract().model.methods().first()?.name.clone());
        self.fixture.method.clone().or_else(called)
    }
}
