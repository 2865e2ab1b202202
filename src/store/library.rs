//! The problems that are built into the judge, from `library/`.

use std::sync::LazyLock;

use itertools::Itertools;

use super::fixture::{Difficulty, Fixture};
use super::identity::{self, Identity, Likeness};
use super::lists::{self, List};
use super::project::{ProblemFiles, Source};
use crate::base::cache::{self, Build, Cache};
use crate::base::error::{Result, bail};
use crate::base::files::LabelledFile;
use crate::base::names;

/// What `--against` calls the library's solution.
pub const STEM: &str = "library";

const ITEMS: &[Item] = include!(concat!(env!("OUT_DIR"), "/library.rs"));

/// In the order of practice: each builds on those before it.
const TOPICS: [&str; 18] = [
    "Arrays & Hashing",
    "Two Pointers",
    "Sliding Window",
    "Stack",
    "Binary Search",
    "Linked List",
    "Trees",
    "Tries",
    "Heap / Priority Queue",
    "Backtracking",
    "Graphs",
    "Advanced Graphs",
    "1-D Dynamic Programming",
    "2-D Dynamic Programming",
    "Greedy",
    "Intervals",
    "Math & Geometry",
    "Bit Manipulation",
];

pub struct Item {
    pub name: &'static str,
    files: &'static [(&'static str, &'static str)],
}

/// What the fixture of an item says about it.
pub struct Card {
    pub item: &'static Item,
    /// The title lacks its number.
    pub title: String,
    /// The number and the slug are LeetCode's.
    pub number: Option<u32>,
    pub slug: Option<String>,
    pub topics: Vec<String>,
    pub difficulty: Option<Difficulty>,
}

/// An item's code, as files in the cache.
pub struct Unpacked {
    pub files: ProblemFiles,
    build: Build,
}

impl Item {
    /// The name and the text of the file that has this stem.
    fn file(&self, stem: &str) -> Option<(&'static str, &'static str)> {
        self.files.iter().copied().find(|(name, _)| name.split('.').next() == Some(stem))
    }

    fn text(&self, stem: &str) -> &'static str {
        self.file(stem).unwrap_or_default().1
    }

    pub fn statement(&self) -> &'static str {
        self.text("statement")
    }

    pub fn solution(&self) -> &'static str {
        self.text("solution")
    }

    /// The site's starter code, where the solution's types do not say what it is in this language.
    pub fn starter(&self, extension: &str) -> Option<&'static str> {
        let is_it = |name: &str| name.strip_prefix("starter.") == Some(extension);
        self.files.iter().find(|(name, _)| is_it(name)).map(|&(_, text)| text)
    }

    pub fn fixture(&self) -> Result<Fixture> {
        let text = self.text("fixture").to_owned();
        Fixture::from_text(text, &format!("the library's {}.json", self.name))
    }

    pub fn card(&self) -> Option<&'static Card> {
        cards().iter().find(|card| card.item.name == self.name)
    }

    pub fn unpack(&self, cache: &Cache) -> Result<Unpacked> {
        let name = self.name;
        let write = |folder: &_| cache::write_files(folder, self.files);
        let build = cache.build(&format!("library-{name}"), self.files, write)?;
        let file = |part: &str, ending: &str| LabelledFile {
            path: build.folder.join(part),
            label: format!("the library's {name}{ending}"),
        };
        let helper = |stem: &str| self.file(stem).map(|(part, _)| file(part, &format!("/{part}")));
        let (solution, _) = self.file("solution").unwrap_or_default();
        let solution = file(solution, solution.trim_start_matches("solution"));
        let main = Source { is_main: true, ..Source::new(solution, STEM) };
        let files = ProblemFiles {
            interactor: None,
            name: name.to_owned(),
            fixture: file("fixture.json", ".json"),
            solutions: vec![main],
            checker: helper("check"),
            generator: helper("generate"),
            validator: helper("valid"),
        };
        Ok(Unpacked { files, build })
    }
}

impl Unpacked {
    /// Its solution, as one beside the user's.
    pub fn trusted(&self) -> Source {
        Source { is_main: false, ..self.files.main().clone() }
    }

    pub fn has(&self, file: &LabelledFile) -> bool {
        file.path.starts_with(&self.build.folder)
    }
}

impl Card {
    fn of(item: &'static Item) -> Option<Self> {
        let Fixture { title, source, topics, difficulty, .. } = item.fixture().ok()?;
        let (number, title) = names::numbered(title.as_deref().unwrap_or(item.name));
        let slug = |link: &String| {
            let rest = link.strip_prefix("https://leetcode.com/problems/")?;
            Some(rest.trim_end_matches('/').to_owned())
        };
        let slug = source.iter().find_map(slug);
        Some(Self { item, title: title.to_owned(), number, slug, topics, difficulty })
    }

    /// Its number, if it is one of LeetCode's problems.
    pub fn site_number(&self) -> Option<u32> {
        self.slug.as_ref().and(self.number)
    }

    pub fn identity(&self) -> Identity {
        let mut identity = Identity { number: self.number, ..Identity::default() };
        let spellings = [Some(&*self.title), self.slug.as_deref()].into_iter().flatten();
        identity.names.extend(spellings.map(identity::plain));
        identity
    }

    /// Whether this is its name, slug or title, in any style, or its number.
    pub fn is_called(&self, typed: &str) -> bool {
        let spellings = [Some(self.item.name), self.slug.as_deref(), Some(&self.title)];
        let typed_name = names::snake_case(typed);
        spellings.into_iter().flatten().any(|it| names::same(&names::snake_case(it), &typed_name))
            || self.number.is_some_and(|number| typed.parse() == Ok(number))
    }
}

/// Every problem, in the order of practice.
pub fn cards() -> &'static [Card] {
    static CARDS: LazyLock<Vec<Card>> = LazyLock::new(|| {
        let place = |card: &Card| {
            let topic = card.topics.first().map(|topic| topic_rank(topic));
            // The Blind 75 are the core of a topic, so they come before those of the other lists.
            let lacks_it = |list: &&List| list.position(card.site_number()).is_none();
            let first_list = lists::ALL.iter().take_while(lacks_it).count();
            (
                topic.unwrap_or(usize::MAX),
                card.difficulty,
                first_list,
                card.number.unwrap_or(u32::MAX),
            )
        };
        ITEMS.iter().filter_map(Card::of).sorted_by_key(place).collect()
    });
    &CARDS
}

pub fn topic_rank(topic: &str) -> usize {
    TOPICS.iter().position(|known| *known == topic).unwrap_or(TOPICS.len())
}

pub fn names() -> impl Iterator<Item = &'static str> + Clone {
    ITEMS.iter().map(|item| item.name)
}

/// By the name that a fixture's `library` has.
pub fn item(name: &str) -> Option<&'static Item> {
    ITEMS.iter().find(|item| item.name == name)
}

pub fn called(typed: &str) -> Option<&'static Item> {
    item(typed).or_else(|| Some(cards().iter().find(|card| card.is_called(typed))?.item))
}

/// The problem that is most like this one, and what they have in common.
pub fn like(wanted: &Identity) -> Option<(&'static Item, Likeness)> {
    let alike = cards().iter().filter_map(|it| Some((it.item, wanted.likeness(&it.identity())?)));
    alike.max_by_key(|&(_, likeness)| likeness)
}

/// The problem that the user means by `typed`, which may be only the start of its name.
pub fn resolve(typed: &str) -> Result<&'static Item> {
    if let Some(item) = called(typed) {
        return Ok(item);
    }
    if let Some(item) = names::by_prefix(typed, names())?.and_then(item) {
        return Ok(item);
    }
    match names::nearest(typed, names()) {
        Some(name) => bail!("no problem named `{typed}`; did you mean `{name}`?"),
        None => bail!("no problem named `{typed}`; `judge list --library` shows the library"),
    }
}
