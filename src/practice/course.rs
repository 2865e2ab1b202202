//! The folder's problems and the library's as one course, and what comes next in it.

use std::sync::Arc;

use itertools::Itertools;

use super::catalogue::Listed;
use crate::base::day::Day;
use crate::base::error::{Error, Result, bail};
use crate::base::names;
use crate::judge::{Problem, Workspace};
use crate::store::fixture::{Difficulty, Fixture};
use crate::store::identity::{Identity, USUAL_SITE};
use crate::store::library::{self, Card, Item};
use crate::store::lists::List;
use crate::store::progress::{Progress, Standing};

pub struct Lesson {
    /// The name is the folder's, or else the library's.
    pub name: String,
    pub title: String,
    /// The number is LeetCode's.
    pub number: Option<u32>,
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

/// The part of the course that the user has asked for.
#[derive(Default)]
pub struct Filter {
    /// A part of the topic's name will do.
    pub topic: Option<String>,
    pub list: Option<List>,
    pub difficulty: Option<Difficulty>,
}

impl Filter {
    pub fn is_narrowed(&self) -> bool {
        self.topic.is_some() || self.list.is_some() || self.difficulty.is_some()
    }

    fn allows(&self, number: Option<u32>, difficulty: Option<Difficulty>) -> bool {
        self.list.is_none_or(|list| list.position(number).is_some())
            && self.difficulty.is_none_or(|wanted| difficulty == Some(wanted))
    }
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

/// The collections' problems that the folder has not begun, easy before hard. There are none unless
/// the filter asks for something.
pub fn further(
    workspace: &Workspace,
    filter: &Filter,
    is_random: bool,
) -> Result<impl Iterator<Item = Listed>> {
    let project = &workspace.project;
    let fixtures = project
        .problem_names()?
        .into_iter()
        .filter_map(|name| Some(Fixture::load(&project.fixture_of(&name)).ok()?.identity(&name)));
    let begun = fixtures.chain(library::cards().iter().map(Card::identity)).collect_vec();
    let is_on = |typed: &String, topics: &[String]| {
        // The library's `Math & Geometry` takes in a site's `Math`.
        topics
            .iter()
            .any(|it| Topic::typed(typed).is_part_of(it) || Topic::typed(it).is_part_of(typed))
    };
    let all = filter.is_narrowed().then(|| workspace.collections().with_statements());
    let meant = all.into_iter().flatten().filter(|it| {
        filter.allows(number_of(&it.identity), it.difficulty)
            && filter.topic.iter().all(|typed| is_on(typed, &it.topics))
    });
    let mut meant = meant.collect_vec();
    meant.sort_by_key(|it| {
        let number = it.identity.number;
        (number.is_none(), it.difficulty.is_none(), it.difficulty, number)
    });
    if is_random {
        fastrand::shuffle(&mut meant);
    }
    let is_new = move |it: &Identity| begun.iter().all(|known| it.likeness(known).is_none());
    let new = meant.into_iter().map(|it| &it.identity).filter(move |it| is_new(it));
    Ok(new.filter_map(|it| workspace.collections().find(it).map(Listed::Collection)))
}

fn number_of(identity: &Identity) -> Option<u32> {
    identity.number.filter(|_| identity.site() == USUAL_SITE)
}

impl Lesson {
    fn of_card(card: &'static Card, progress: &Progress) -> Self {
        let number = card.number.map(|number| format!("{number}. "));
        Self {
            name: card.item.name.to_owned(),
            title: number.unwrap_or_default() + &card.title,
            number: card.site_number(),
            topics: card.topics.clone(),
            difficulty: card.difficulty,
            card: Some(card),
            problem: None,
            standing: progress.of(card.item.name),
        }
    }

    pub fn of_folder(workspace: &Arc<Workspace>, name: &str) -> Result<Self> {
        Ok(Self::of_problem(Problem::load(workspace, name)?, &Progress::read(&workspace.project)?))
    }

    /// Its place among the library's problems.
    fn place(&self) -> Option<usize> {
        library::cards()
            .iter()
            .position(|card| self.card.is_some_and(|own| std::ptr::eq(own, card)))
    }

    fn of_problem(problem: Problem, progress: &Progress) -> Self {
        let (fixture, name) = (&problem.fixture, problem.name().to_owned());
        let known_as = fixture.library.as_ref().map_or(&name, |name| &name.text);
        let number = fixture.problem.as_ref().and_then(|id| number_of(&id.identity()));
        // One that was brought from elsewhere may have another name, such as its method's.
        let numbered = |number| library::cards().iter().find(|it| it.site_number() == Some(number));
        let card = library::item(known_as).and_then(Item::card).or_else(|| numbered(number?));
        let topics =
            card.filter(|_| fixture.topics.is_empty()).map_or(&fixture.topics, |it| &it.topics);
        Self {
            title: fixture.title.clone().unwrap_or_default(),
            number: card.map_or(number, Card::site_number),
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

    /// The folder's problems and the library's that the filter allows, in the order of practice.
    pub fn filtered(workspace: &Arc<Workspace>, filter: &Filter) -> Result<Self> {
        let collected = filter.topic.iter().flat_map(|_| workspace.collections().with_statements());
        Self::of_folder(workspace)?.with_library().keep(filter, collected.flat_map(|it| &it.topics))
    }

    pub fn with_library(mut self) -> Self {
        let cards = library::cards();
        let started: Vec<_> = self.lessons.iter().filter_map(Lesson::place).collect();
        let lacking = cards.iter().enumerate().filter(|(at, _)| !started.contains(at));
        self.lessons.extend(lacking.map(|(_, card)| Lesson::of_card(card, &self.progress)));
        self
    }

    /// Keeps what the filter allows, in the order of practice. Its topic may be one of `others`.
    pub fn keep<'a>(
        mut self,
        filter: &Filter,
        others: impl Iterator<Item = &'a String>,
    ) -> Result<Self> {
        if let Some(typed) = &filter.topic {
            self.keep_topic(typed, others)?;
        }
        self.lessons.retain(|lesson| filter.allows(lesson.number, lesson.difficulty));
        self.lessons.sort_by_cached_key(|lesson| {
            let listed = filter.list.and_then(|list| list.position(lesson.number));
            let topic =
                lesson.topics.first().map(|topic| (library::topic_rank(topic), topic.clone()));
            (
                listed,
                topic.is_none(),
                topic,
                lesson.difficulty,
                lesson.place().unwrap_or(usize::MAX),
            )
        });
        Ok(self)
    }

    /// Keeps the topic that the user typed, or all that it is a part of. It may be one of `others`.
    fn keep_topic<'a>(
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
            !standing.is_done() && !topics.is_empty() && !standing.is_due(today)
        });
        due.sorted_by_key(|lesson| lesson.standing.due()).chain(open)
    }
}
