//! The practice screen, as the lines of a terminal of any size.

mod pane;
pub mod sink;
pub mod words;

use std::time::Duration;

use anstyle::Style;
use itertools::Itertools;
pub use pane::Pane;

use super::terminal::{bold, dim};
use super::{bars, course};
use crate::base::day::Day;
use crate::base::text::escape;
use crate::base::text::wrap::{self, width};
use crate::practice::course::{Course, Filter};

/// The title, the rule between the panes, the status and the keys each take a row.
const FRAME_ROWS: usize = 4;
/// With fewer columns, the menu leaves more room for the names.
const NARROW: usize = 50;
const KEYS: [(&str, &str); 6] =
    [("s", "submit"), ("h", "hint"), ("n", "next"), ("e", "edit"), ("l", "list"), ("q", "quit")];
const LIST_KEYS: [(&str, &str); 4] =
    [("↑↓", "choose"), ("enter", "open"), ("l", "back"), ("q", "quit")];

#[derive(Default)]
pub struct Screen {
    pub title: String,
    pub spent: Duration,
    pub statement: Pane,
    /// The solution's file.
    pub file: String,
    pub result: Pane,
    /// The pane that has the focus gets the larger share of the rows, and scrolls.
    pub is_result_focused: bool,
    /// What the judge is doing, or has to say of the last key. It takes the place of the progress.
    pub status: Option<String>,
    pub progress: Progress,
    /// While there is a menu, it takes the place of both panes.
    pub menu: Option<Menu>,
}

#[derive(Default)]
pub struct Progress {
    title: String,
    solved: usize,
    of: usize,
}

impl Progress {
    pub fn of(course: &Course, filter: &Filter) -> Self {
        let solved = course.lessons.iter().filter(|it| it.standing.solved.is_some()).count();
        Self { title: escape(&course::title(filter)), solved, of: course.lessons.len() }
    }

    fn line(&self, columns: usize) -> String {
        let Self { title, solved, of } = self;
        let bar = bars::progress(*solved, *of, (columns / 4).min(20));
        format!("{bar} {solved} of {of} solved  {}", dim(title))
    }
}

/// The course's problems, of which one is chosen.
pub struct Menu {
    /// Each is in full and in brief. A topic's heading has no problem's name.
    rows: Vec<([String; 2], Option<String>)>,
    chosen: usize,
}

impl Menu {
    pub fn of(course: &Course, current: &str, today: Day) -> Self {
        let mut rows = Vec::new();
        for (heading, lessons) in course::by_topic(course, today) {
            rows.push(([heading.clone(), heading], None));
            rows.extend(lessons.iter().map(|it| {
                ([course::row(it, today), course::brief_row(it, today)], Some(it.name.clone()))
            }));
        }
        let at = rows.iter().position(|(_, name)| name.as_deref() == Some(current));
        Self { rows, chosen: at.unwrap_or(1) }
    }

    pub fn chosen(&self) -> Option<&str> {
        self.rows.get(self.chosen)?.1.as_deref()
    }

    fn step(&mut self, by: isize) {
        let wanted =
            self.chosen.saturating_add_signed(by).min(self.rows.len().saturating_sub(1)).max(1);
        let is_heading = self.rows.get(wanted).is_some_and(|(_, name)| name.is_none());
        self.chosen = if is_heading { wanted.saturating_add_signed(by.signum()) } else { wanted };
    }

    fn lines(&self, columns: usize, rows: usize) -> Vec<String> {
        let top = self.chosen.saturating_sub(rows / 2).min(self.rows.len().saturating_sub(rows));
        let line = |(at, (forms, _)): (usize, &([String; 2], _))| {
            let row = &forms[usize::from(columns < NARROW)];
            match row.strip_prefix(' ').filter(|_| at == self.chosen) {
                Some(rest) => reversed(&format!(">{}", anstream::adapter::strip_str(rest))),
                None => row.clone(),
            }
        };
        self.rows.iter().enumerate().skip(top).take(rows).map(line).collect()
    }
}

impl Screen {
    pub fn scroll(&mut self, by: isize) {
        match &mut self.menu {
            Some(menu) => menu.step(by),
            None if self.is_result_focused => self.result.scroll(by),
            None => self.statement.scroll(by),
        }
    }

    /// Exactly so many lines, none of them wider than the terminal.
    pub fn lines(&mut self, columns: usize, rows: usize) -> Vec<String> {
        let room = rows.saturating_sub(FRAME_ROWS);
        let (mut body, keys) = match &self.menu {
            Some(menu) => (menu.lines(columns, room + 1), keys(&LIST_KEYS, "", columns)),
            None => self.panes(columns, room),
        };
        body.resize(room + 1, String::new());
        let seconds = self.spent.as_secs();
        let clock = match seconds / 3600 {
            0 => format!("{:02}:{:02}", seconds / 60, seconds % 60),
            hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
        };
        let title =
            reversed(&apart(&format!(" {}", self.title), &format!(" {clock} "), ' ', columns));
        let status = self.status.clone().unwrap_or_else(|| self.progress.line(columns));
        let all = [title].into_iter().chain(body).chain([status, keys]);
        all.tail(rows).map(|line| wrap::cut(&line.replace(['\n', '\t'], " "), columns)).collect()
    }

    /// The statement, the rule and the result, and then the keys.
    fn panes(&mut self, columns: usize, room: usize) -> (Vec<String>, String) {
        let [upper, lower] =
            [&mut self.statement, &mut self.result].map(|pane| pane.height(columns));
        let share = |focused: usize, other: usize| focused.min(room - other.min(room / 4));
        let upper_rows = match self.is_result_focused {
            true => upper.min(room - share(lower, upper)),
            false => share(upper, lower),
        };
        let is_cut = upper + lower > room;
        let mut lines = self.statement.window(upper_rows);
        lines.push(dim(apart(&format!("── {} ", self.file), "", '─', columns)));
        lines.extend(self.result.window(room - upper_rows));
        let other = if self.is_result_focused { "statement" } else { "result" };
        let more = if is_cut { format!("↑↓  tab {other}") } else { String::new() };
        (lines, keys(&KEYS, &more, columns))
    }
}

/// The keys with as much of their meaning as fits.
fn keys(keys: &[(&str, &str)], more: &str, columns: usize) -> String {
    let spelt = keys.iter().map(|(key, meaning)| format!("{} {meaning}", bold(key))).join("  ");
    let brief = |&(key, meaning): &(&str, &str)| match meaning.strip_prefix(key) {
        Some(rest) => format!("{}{rest}", bold(key)),
        None => bold(key),
    };
    let ways = [format!("{spelt}    {}", dim(more)), spelt, keys.iter().map(brief).join(" ")];
    let fitting = ways.into_iter().find(|line| width(line) <= columns);
    fitting.unwrap_or_else(|| keys.iter().map(|(key, _)| bold(key)).join(" "))
}

/// One text at each end of a line. The left one gives way.
fn apart(left: &str, right: &str, filler: char, columns: usize) -> String {
    let left = wrap::cut(left, columns.saturating_sub(width(right)));
    let gap = columns.saturating_sub(width(&left) + width(right));
    format!("{left}{}{right}", String::from_iter(std::iter::repeat_n(filler, gap)))
}

fn reversed(text: &str) -> String {
    let style = Style::new().invert();
    format!("{style}{text}{style:#}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_screen_fills_a_terminal_of_any_size_and_no_more() {
        let mut screen = Screen {
            title: "1. 两数之和 ".repeat(9),
            file: "problems/两数.rs".into(),
            ..Screen::default()
        };
        screen.statement.set(&"给定一个整数数组 nums，请找出\t两个数。\n".repeat(20));
        screen.result.set(&format!("{}\n    input     {}", bold("WA"), "[1,2],".repeat(90)));
        for (columns, rows) in [0, 1, 2, 3, 9, 30, 80, 200].into_iter().cartesian_product(0..30) {
            screen.is_result_focused = rows % 2 == 0;
            screen.scroll(if rows % 3 == 0 { isize::MAX } else { -7 });
            let lines = screen.lines(columns, rows);
            assert_eq!(lines.len(), rows);
            assert!(lines.iter().all(|line| width(line) <= columns), "{columns}: {lines:#?}");
            assert!(columns < 80 || rows == 0 || lines[rows - 1].contains("uit"), "{lines:#?}");
        }
    }
}
