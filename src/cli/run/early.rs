//! Shows a failure as it happens, where the report that it belongs to is still some way off.

use std::mem::take;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::report::terminal::{self, Progress};
use crate::run::os;

/// A report that comes within this time needs no notice before it.
const WAIT: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(50);

struct Notice {
    problem: String,
    line: String,
    since: Instant,
}

#[derive(Default)]
pub struct EarlyNotices(Mutex<Vec<Notice>>);

impl EarlyNotices {
    pub fn add(&self, problem: &str, line: String) {
        self.waiting().push(Notice { problem: problem.to_owned(), line, since: Instant::now() });
    }

    /// For when the problem's report is printed.
    pub fn withdraw(&self, problem: &str) {
        self.waiting().retain(|notice| notice.problem != problem);
    }

    /// Prints the notices as they fall due, for as long as `work` runs.
    pub fn during(&self, progress: &Progress, work: impl FnOnce()) {
        let (running, ended) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let mut interrupted = None;
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    self.print_due(progress);
                    // A compiler takes no notice of Ctrl-C, and must not keep the user waiting.
                    if os::is_interrupted()
                        && interrupted.get_or_insert_with(Instant::now).elapsed() > 2 * WAIT
                    {
                        progress.pause(os::end_by_interrupt);
                    }
                }
            });
            work();
            drop(running);
        });
    }

    fn print_due(&self, progress: &Progress) {
        let mut waiting = self.waiting();
        let due: Vec<_>;
        (due, *waiting) =
            take(&mut *waiting).into_iter().partition(|it| it.since.elapsed() >= WAIT);
        due.iter().for_each(|notice| progress.pause(|| terminal::say(&notice.line)));
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<Notice>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
