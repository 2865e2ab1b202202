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
        // Inputs that break an unread rule cause many crashes, which cost an interpreter least.
        let answers_all = wanted > 1 && self.fixture.unread.is_empty();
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
                        language::place_to_a_verdict(it.language, chosen.is_empty() && answers_all),
                    )
                };
                let best = open.iter().map(rank).position_min();
                chosen.extend(best.map(|at| open.remove(at)));
            }
            let tried = chosen.split_off(trusted.len());
            let vetted = parallel::map(&tried, |it| {
                self.vet_for(&it.source, judged).unwrap_or_else(|error| Err(error.0))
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
        let is_in_doubt = case.is_page_example() && self.fixture.library.is_none();
        let Some(answer) = judgement.attempt.answer.as_ref().ok().filter(|_| is_in_doubt) else {
            return;
        };
        let mut all = self.collected(&solution.source);
        all.retain(|it| !is_mere_copy(&it.source, &solution.source));
        all.sort_by_key(|it| language::place_to_a_verdict(it.language, false));
        let held_against_it = |other: &Collected| {
            let other = self.require(&other.source).ok()?;
            let inputs = self.bind(&other, &case.input).ok()?;
            self.assess(&other, inputs, OnRecord::expecting(answer.clone()), Detail::Verdict).ok()
        };
        if let [first, second, ..] = &all[..]
            && [first, second]
                .into_iter()
                .all(|it| held_against_it(it).is_some_and(|it| it.verdict == Verdict::Ac))
        {
            let (label, name) = (first.source.label(), &case.name);
            judgement.verdict = Verdict::Suspect;
            let why = "give your answer too, so the page may be wrong";
            judgement
                .attempt
                .notes
                .push(format!("{label} and another {why}; mend or remove case {name}"));
        }
    }

    /// Passing a few examples is little proof, so unless the fixture says which problem it is, a
    /// solution needs the title and a page's examples on its side, or else the problem's method.
    fn collected(&self, judged: &Source) -> Vec<Collected> {
        let identity = self.fixture.identity(self.name());
        let has_answers = self.fixture.first_expected().is_some();
        let found = has_answers.then(|| self.workspace.collections().find(&identity)).flatten();
        let Some(found) = found else { return Vec::new() };
        let (mut all, name) = (self.workspace.solutions_of(&found), self.entry_name());
        let is_from_a_page = self.fixture.cases.iter().any(Case::is_page_example);
        if self.fixture.problem.is_none() && (found.is_by_number || !is_from_a_page) {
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
