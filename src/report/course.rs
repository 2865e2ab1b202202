//! Problems and the user's progress with them, as lines for people and as JSON.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use serde_json::json;

use super::bars;
use super::explain::Explanation;
use super::terminal::{self, USUAL_COLUMNS, bold, dim};
use crate::base::day::Day;
use crate::base::names::{self, counted};
use crate::base::text::wrap::{self, width};
use crate::base::text::{self, escape};
use crate::model::verdict::Verdict;
use crate::practice::course::{Course, Filter, Lesson};
use crate::store::fixture::Difficulty;
use crate::store::identity;
use crate::store::progress::{Mark, Standing};

const TOPIC_WIDTH: usize = 24;
/// A name starts in this column, and a shorter one is padded to this width.
const NAME_COLUMN: usize = 23;
const NAME_WIDTH: usize = 21;

fn status(lesson: &Lesson, today: Day) -> &'static str {
    let standing = &lesson.standing;
    match (standing.mark, standing.last) {
        _ if standing.is_due(today) => "due",
        (Some(Mark::Skipped), _) => "skipped",
        (Some(Mark::Solved), _) | (_, Some((_, Verdict::Ac))) => "solved",
        (_, Some((_, Verdict::Unchecked | Verdict::Suspect))) => "unsure",
        (_, Some(_)) => "failed",
        _ if standing.is_revealed => "revealed",
        (None, _) if lesson.problem.is_some() => "started",
        _ => "new",
    }
}

fn coloured(status: &str) -> String {
    let style = match status {
        "solved" => AnsiColor::Green.on_default(),
        "failed" => AnsiColor::Red.on_default(),
        "due" | "unsure" => AnsiColor::Yellow.on_default(),
        "new" | "skipped" => Style::new().dimmed(),
        _ => Style::new(),
    };
    format!("{style}{status:8}{style:#}")
}

fn tries(standing: &Standing) -> String {
    format!("{} {}", standing.tries, if standing.tries == 1 { "try" } else { "tries" })
}

/// A bar and the counts.
fn tally(lessons: &[&Lesson], today: Day) -> String {
    let of = lessons.len();
    let solved = lessons.iter().filter(|lesson| lesson.standing.solved.is_some()).count();
    let others = ["failed", "due"].into_iter().filter_map(|wanted| {
        let count = lessons.iter().filter(|lesson| status(lesson, today) == wanted).count();
        (count > 0).then(|| format!(", {count} {wanted}"))
    });
    let bar = bars::progress(solved, of, bars::WIDTH);
    format!("{bar}  {solved} of {of} solved{}", others.format(""))
}

/// The problems topic by topic, each under a line with its bar.
pub fn by_topic(course: &Course, today: Day) -> Vec<(String, Vec<&Lesson>)> {
    fn topic(lesson: &Lesson) -> &str {
        lesson.topics.first().map_or("(no topic)", String::as_str)
    }
    let group = |name: &str| {
        let lessons = course.lessons.iter().filter(|lesson| topic(lesson) == name).collect_vec();
        (heading(name, &tally(&lessons, today)), lessons)
    };
    course.lessons.iter().map(topic).unique().map(group).collect()
}

fn heading(name: &str, tally: &str) -> String {
    format!("{} {tally}", bold(text::pad(&wrap::cut(&escape(name), TOPIC_WIDTH), TOPIC_WIDTH)))
}

/// A problem's status, difficulty, number and name.
pub fn row(lesson: &Lesson, today: Day) -> String {
    let difficulty = lesson.difficulty.map_or("", Difficulty::name);
    let number = lesson.number.map(|it| it.to_string()).unwrap_or_default();
    let (status, name) = (coloured(status(lesson, today)), escape(&lesson.name));
    format!("  {status} {difficulty:6} {number:>4} {name}")
}

pub fn brief_row(lesson: &Lesson, today: Day) -> String {
    format!("  {} {}", coloured(status(lesson, today)), escape(&lesson.name))
}

fn solutions(lesson: &Lesson) -> Vec<&str> {
    let sources = lesson.problem.iter().flat_map(|problem| &problem.files.solutions);
    sources.map(|source| source.stem.as_str()).collect()
}

fn progress(standing: &Standing, today: Day) -> Vec<String> {
    let last = standing.last.map(|(_, verdict)| match verdict {
        Verdict::Ac => tries(standing),
        _ => format!("{verdict}, {}", tries(standing)),
    });
    let hints = (standing.hints > 0).then(|| counted(standing.hints, "hint"));
    let review = standing.due().filter(|&due| due > today).map(|due| format!("review {due}"));
    [last, hints, review].into_iter().flatten().collect()
}

/// What the folder has of a problem, where that says more than its name.
fn contents(lesson: &Lesson) -> Vec<String> {
    let Some(problem) = &lesson.problem else { return Vec::new() };
    let (cases, title) = (&problem.fixture.cases, names::numbered(&lesson.title).1);
    let says_more =
        lesson.card.is_none() && !identity::plain(&lesson.name).contains(&identity::plain(title));
    let mut count = counted(cases.len(), "case");
    if let extra @ 1.. = cases.iter().filter(|case| case.extra).count() {
        count += &format!(" ({extra} extra)");
    }
    let solutions = Some(solutions(lesson)).filter(|all| all.len() > 1).map(|all| all.join(", "));
    [says_more.then(|| title.to_owned()), Some(count), solutions].into_iter().flatten().collect()
}

/// The details stand beside the name if they fit, and otherwise below it.
fn with_details(row: String, details: &[String]) -> String {
    let details = escape(&details.join("; "));
    let gap = (NAME_COLUMN + NAME_WIDTH).saturating_sub(width(&row)) + 2;
    match width(&row) + gap + width(&details) {
        _ if details.is_empty() => row,
        ..=USUAL_COLUMNS => format!("{row}{:gap$}{}", "", dim(details)),
        _ => {
            let lines = wrap::fit(&details, USUAL_COLUMNS - NAME_COLUMN - 2).into_iter().map(dim);
            format!("{row}\n{}", text::indent(&lines.format("\n").to_string(), NAME_COLUMN + 2))
        }
    }
}

pub fn print(course: &Course, filter: &Filter, shows_contents: bool, today: Day) {
    let topics = by_topic(course, today);
    for (heading, lessons) in &topics {
        terminal::say(heading);
        for lesson in lessons {
            let mut details = progress(&lesson.standing, today);
            if shows_contents && (details.is_empty() || lesson.card.is_none()) {
                details.extend(contents(lesson));
            }
            terminal::say(with_details(row(lesson, today), &details));
        }
    }
    if topics.len() > 1 {
        let title = if filter.is_narrowed() { &title(filter) } else { "In all" };
        let all = course.lessons.iter().collect_vec();
        terminal::say(format!("\n{}", heading(title, &tally(&all, today))));
    }
}

pub fn title(filter: &Filter) -> String {
    let (list, difficulty) =
        (filter.list.map(|it| it.title), filter.difficulty.map(Difficulty::name));
    [list, filter.topic.as_deref(), difficulty].iter().flatten().join(", ")
}

pub fn nothing_left(filter: &Filter, review: Option<Day>) -> String {
    let review = review.map(|day| format!("; the next review is on {day}")).unwrap_or_default();
    let further = match filter.is_narrowed() && filter.list.is_none() {
        true => "\nfor more such problems, add a collection with `judge collection add DIR`",
        false => "",
    };
    format!("all solved, and nothing is due{review}{further}")
}

pub fn json(course: &Course, today: Day) -> String {
    let day = |day: Option<Day>| day.map(|day| day.to_string());
    let problem = |lesson: &Lesson| {
        let standing = &lesson.standing;
        json!({
            "name": lesson.name,
            "title": lesson.title,
            "difficulty": lesson.difficulty.map(Difficulty::name),
            "topics": lesson.topics,
            "library": lesson.card.map(|card| card.item.name),
            "number": lesson.card.and_then(|card| card.number).or(lesson.number),
            "slug": lesson.card.and_then(|card| card.slug.as_ref()),
            "cases": lesson.problem.as_ref().map(|problem| problem.fixture.cases.len()),
            "solutions": solutions(lesson),
            "status": status(lesson, today),
            "verdict": standing.last.map(|(_, verdict)| verdict),
            "submitted": day(standing.last.map(|(day, _)| day)),
            "tries": standing.tries,
            "hints": standing.hints,
            "seconds": standing.seconds,
            "solved": day(standing.solved),
            "revealed": standing.is_revealed,
            "due": day(standing.due()),
        })
    };
    let errors = course.errors.iter().map(|error| &error.0).collect_vec();
    let problems = course.lessons.iter().map(problem).collect_vec();
    format!("{}\n", json!({"problems": problems, "errors": errors}))
}

/// What an AC means for the problem.
pub fn solved(standing: &Standing) -> String {
    let hints = (standing.hints > 0).then(|| format!(", with {}", counted(standing.hints, "hint")));
    let review = standing.due().map(|due| format!("; it comes back for review on {due}"));
    format!("in {}{}{}", tries(standing), hints.unwrap_or_default(), review.unwrap_or_default())
}

pub fn print_solved(name: &str, standing: &Standing) {
    let mut rows = Explanation::default();
    rows.add("solved", &format!("{name}, {}", solved(standing)));
    rows.add("next", &terminal::command(&["next"]));
    terminal::say(rows.coloured());
}
