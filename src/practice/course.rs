//! The folder's problems and the library's as one course, and what comes next in it.

use std::sync::Arc;

use itertools::Itertools;

use super::catalogue::Listed;
use crate::base::day::Day;
use crate::base::error::{Error, Result, bail};
use crate::base::names;
use crate::judge::{Problem, Workspace};
use crate::store::fixture::{Difficulty, Fixture};
use crate::store::library::{self, Card};
use crate::store::progress::{Progress, Standing};

pub struct Lesson {
    /// The name is the folder's, or else the library's.
    pub name: String,
    pub title: String,
    pub topics: Vec<String>,
    pub difficulty: Option<Difficulty>,
    pub card: Option<&'static Card>,
    /// There is no problem until the folder has it.
    pub problem: Option<Problem>,
    pub standing: Standing,
}

#[derive(Default)]
pub struct Course {
    pub lessons: Vec<Lesson>,
    /// Each error is of a problem that could not be read.
    pub errors: Vec<Error>,
    progress: Progress,
}

/// A topic in any style, in the singular or the plural.
struct Topic(String);

impl Topic {
    fn typed(text: &str) -> Self {
        let text = if text.eq_ignore_ascii_case("dp") { "dynamic programming" } else { text };
        let words = names::snake_case(&text.to_lowercase());
        Self(
            words
                .split('_')
                .map(|word| word.strip_suffix('s').filter(|it| it.len() > 2).unwrap_or(word))
                .collect(),
        )
    }

    fn is(&self, other: &str) -> bool {
        self.0 == Self::typed(other).0
    }

    fn is_part_of(&self, other: &str) -> bool {
        Self::typed(other).0.contains(&self.0)
    }
}

/// The collections' problems on a topic that the folder has not begun, easy before hard.
pub fn further(workspace: &Workspace, typed: &str) -> Result<impl Iterator<Item = Listed>> {
    let (project, topic) = (&workspace.project, Topic::typed(typed));
    let fixtures = project
        .problem_names()?
        .into_iter()
        .filter_map(|name| Some(Fixture::load(&project.fixture_of(&name)).ok()?.identity(&name)));
    let begun = fixtures.chain(library::cards().iter().map(Card::identity)).collect_vec();
    // The library's `Math & Geometry` takes in a site's `Math`.
    let is_meant = |it: &String| topic.is_part_of(it) || Topic::typed(it).is_part_of(typed);
    let meant =
        workspace.collections().with_statements().filter(|it| it.topics.iter().any(is_meant));
    let in_order = meant.sorted_by_key(|it| {
        (it.identity.number.is_none(), it.difficulty.is_none(), it.difficulty, it.identity.number)
    });
    let new =
        in_order.filter(move |it| begun.iter().all(|known| it.identity.likeness(known).is_none()));
    Ok(new.filter_map(|it| workspace.collections().find(&it.identity).map(Listed::Collection)))
}

impl Lesson {
    fn of_card(card: &'static Card, progress: &Progress) -> Self {
        let number = card.number.map(|number| format!("{number}. "));
        Self {
            name: card.item.name.to_owned(),
            title: number.unwrap_or_default() + &card.title,
            topics: card.topics.clone(),
            difficulty: card.difficulty,
            card: Some(card),
            problem: None,
            standing: progress.of(card.item.name),
        }
    }

    fn of_problem(problem: Problem, progress: &Progress) -> Self {
        let (fixture, name) = (&problem.fixture, problem.name().to_owned());
        let known_as = fixture.library.as_ref().map_or(&name, |name| &name.text);
        let card = library::item(known_as).and_then(|item| item.card());
        let topics =
            card.filter(|_| fixture.topics.is_empty()).map_or(&fixture.topics, |it| &it.topics);
        Self {
            title: fixture.title.clone().unwrap_or_default(),
            topics: topics.clone(),
            difficulty: fixture.difficulty.or(card.and_then(|card| card.difficulty)),
            card,
            standing: progress.of(&name),
            name,
            problem: Some(problem),
        }
    }
}

impl Course {
    /// In the order of their names.
    pub fn of_folder(workspace: &Arc<Workspace>) -> Result<Self> {
        let progress = Progress::read(&workspace.project)?;
        let load = |name: String| {
            Problem::load(workspace, &name).map(|it| Lesson::of_problem(it, &progress))
        };
        let (lessons, errors) = workspace.problem_names()?.into_iter().map(load).partition_result();
        Ok(Self { lessons, errors, progress })
    }

    /// With the library's problems too, and in the order of practice.
    pub fn with_library(mut self) -> Self {
        let cards = library::cards();
        let place = |lesson: &Lesson| {
            lesson.card.and_then(|own| cards.iter().position(|card| std::ptr::eq(own, card)))
        };
        let started: Vec<_> = self.lessons.iter().filter_map(place).collect();
        let lacking = cards.iter().enumerate().filter(|(at, _)| !started.contains(at));
        self.lessons.extend(lacking.map(|(_, card)| Lesson::of_card(card, &self.progress)));
        self.lessons.sort_by_cached_key(|lesson| {
            let topic =
                lesson.topics.first().map(|topic| (library::topic_rank(topic), topic.clone()));
            (topic.is_none(), topic, lesson.difficulty, place(lesson).unwrap_or(usize::MAX))
        });
        self
    }

    /// Keeps the topic that the user typed, or all that it is a part of. It may be one of `others`.
    pub fn keep_topic<'a>(
        &mut self,
        typed: &str,
        others: impl Iterator<Item = &'a String>,
    ) -> Result<()> {
        let own: Vec<_> = self.lessons.iter().flat_map(|it| it.topics.clone()).unique().collect();
        let (topic, all) = (
            Topic::typed(typed),
            own.iter().cloned().chain(others.cloned()).unique().collect_vec(),
        );
        if !all.iter().any(|it| topic.is_part_of(it)) {
            bail!("no topic `{typed}`; the topics are: {}", all.join(", "));
        }
        let is_whole = own.iter().any(|it| topic.is(it));
        let is_meant = |it: &String| if is_whole { topic.is(it) } else { topic.is_part_of(it) };
        self.lessons.retain(|lesson| lesson.topics.iter().any(is_meant));
        Ok(())
    }

    /// The reviews, those that have waited longest first, and then the problems of a topic that are
    /// still to do.
    pub fn queue(&self, today: Day) -> impl Iterator<Item = &Lesson> {
        let due = self.lessons.iter().filter(|lesson| lesson.standing.is_due(today));
        let open = self.lessons.iter().filter(move |Lesson { standing, topics, .. }| {
            let is_done = standing.solved.is_some() || standing.is_finished;
            !is_done && !topics.is_empty() && !standing.is_due(today)
        });
        due.sorted_by_key(|lesson| lesson.standing.due()).chain(open)
    }
}
