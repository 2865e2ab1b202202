//! Standard output and error: colour only on a terminal, and no panic when a pipe closes.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::base::error::Error;
use crate::base::text::escape;
use crate::model::verdict::Verdict;

/// A shorter verdict is padded to this width.
pub const VERDICT_WIDTH: usize = 3;

/// Prints a line that may have colours. The user's text in it must be escaped already.
pub fn say(line: impl Display) {
    finish_write(anstream::stdout().lock().write_all(format!("{line}\n").as_bytes()));
}

/// Prints a line that may hold the user's text.
pub fn say_plain(line: impl Display) {
    say(escape(&line.to_string()));
}

/// Prints data for another program, or the clipboard, exactly as it is.
pub fn emit(data: &str) {
    let mut out = std::io::stdout().lock();
    finish_write(out.write_all(data.as_bytes()).and_then(|()| out.flush()));
}

/// A reader that has seen enough is no failure, and the exit status still gives the verdict.
fn finish_write(outcome: std::io::Result<()>) {
    if let Err(error) = outcome
        && error.kind() != ErrorKind::BrokenPipe
    {
        complain(&Error(format!("cannot write the output: {error}")));
        std::process::exit(2);
    }
}

pub fn complain(error: &Error) {
    let style = AnsiColor::Red.on_default().bold();
    let _ = writeln!(anstream::stderr(), "{style}error:{style:#} {}", escape(&error.0));
}

/// Prints a remark that is not part of a command's output.
pub fn remark(line: impl Display) {
    let _ = writeln!(anstream::stderr(), "{}", escape(&line.to_string()));
}

pub fn dim(text: impl Display) -> String {
    let style = Style::new().dimmed();
    format!("{style}{text}{style:#}")
}

pub fn painted(verdict: Verdict) -> String {
    let colour = match verdict {
        Verdict::Ac => AnsiColor::Green,
        Verdict::Wa | Verdict::Re | Verdict::Ce => AnsiColor::Red,
        _ => AnsiColor::Yellow,
    };
    let style = colour.on_default().bold();
    format!("{style}{verdict:VERDICT_WIDTH$}{style:#}")
}

/// A line on a terminal that says what a long run is doing. A short run shows nothing.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start() -> Self {
        const QUIET: Duration = Duration::from_millis(600);
        let bar = ProgressBar::hidden().with_style(style("{seconds}  {wide_msg}"));
        let weak = bar.downgrade();
        std::thread::spawn(move || {
            std::thread::sleep(QUIET);
            if let Some(bar) = weak.upgrade().filter(|bar| !bar.is_finished()) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(200));
            }
        });
        Self(bar)
    }

    pub fn set(&self, doing: String) {
        self.0.set_message(escape(&doing).replace('\n', " "));
    }

    /// Adds a bar to the line.
    pub fn count(&self, done: usize, of: usize) {
        self.0.set_style(style("{seconds}  {bar:20} {pos}/{len}  {wide_msg}"));
        self.0.set_length(of as u64);
        self.0.set_position(done as u64);
    }

    pub fn finish(&self) {
        self.0.finish_and_clear();
    }

    /// Clears the line while `print` runs.
    pub fn pause<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

fn style(template: &str) -> ProgressStyle {
    let seconds = |state: &indicatif::ProgressState, out: &mut dyn std::fmt::Write| {
        let _ = write!(out, "{:.0} s", state.elapsed().as_secs_f64());
    };
    ProgressStyle::with_template(template)
        .expect("the template is valid")
        .with_key("seconds", seconds)
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.finish();
    }
}

/// A command of the judge, as this user would type it in a shell.
pub fn command(arguments: &[&str]) -> String {
    let is_plain = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_-./=".contains(c))
    };
    let quote = |word: &&str| match is_plain(word) {
        true => (*word).to_owned(),
        false => shlex::try_quote(word).unwrap_or_default().into_owned(),
    };
    // Cargo sets this for `cargo judge` and `cargo test` in the checkout, where nothing is installed.
    let is_checkout =
        std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"));
    let words = arguments.iter().map(quote).collect::<Vec<_>>().join(" ");
    format!("{}judge {words}", if is_checkout { "cargo " } else { "" })
}

/// As [`command`], with each option that has a value.
pub fn command_with(words: &[&str], options: &[(&str, Option<String>)]) -> String {
    let options = options.iter().filter_map(|(flag, value)| Some([*flag, value.as_ref()?]));
    command(&words.iter().copied().chain(options.flatten()).collect::<Vec<_>>())
}
