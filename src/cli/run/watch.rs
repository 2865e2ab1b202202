//! `judge run --watch`
//!
//! Each round is a `judge run` of its own, so a save can cut short a round that is stuck in a loop.
//! Files are polled by name: that sees editors that save by renaming, and works on WSL's Windows
//! drives, where the kernel sends no events.

use std::io::IsTerminal;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use super::{Options, Status, chosen_problems};
use crate::base::error::{Context, Result};
use crate::judge::Workspace;
use crate::report::terminal;
use crate::run::os::Group;
use crate::store::snapshot;

const POLL: Duration = Duration::from_millis(50);

pub fn watch(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    chosen_problems(options, &workspace)?;
    let cannot = "cannot start the judge again";
    let judge = std::env::current_exe().context(cannot)?;
    let arguments: Vec<_> =
        std::env::args_os().skip(1).filter(|argument| argument != "--watch").collect();
    let mut seen = stamps(options, &workspace);
    loop {
        if std::io::stdout().is_terminal() {
            terminal::emit("\x1b[H\x1b[2J");
        }
        let group = Group::new().context(cannot)?;
        let mut command = Command::new(&judge);
        let mut round =
            group.admit(command.args(&arguments).stdin(Stdio::null())).spawn().context(cannot)?;
        let (mut is_running, mut has_changed) = (true, false);
        // Until the files have changed and then stood still, as a save may be several steps.
        loop {
            sleep(POLL);
            if is_running && round.try_wait().context(cannot)?.is_some() {
                is_running = false;
                terminal::remark("watching for changes; Ctrl-C stops");
            }
            let now = stamps(options, &workspace);
            if has_changed && now == seen {
                break;
            }
            has_changed = now != seen;
            seen = now;
        }
        group.kill();
        round.wait().context(cannot)?;
    }
}

/// For each file that can change a verdict, something that a save changes.
fn stamps(options: &Options, workspace: &Workspace) -> Vec<(PathBuf, Option<[i64; 4]>)> {
    let mut paths: Vec<_> = options.solution.iter().map(PathBuf::from).collect();
    paths.extend(
        options.command.iter().flat_map(|command| shlex::Shlex::new(command)).map(PathBuf::from),
    );
    for name in chosen_problems(options, workspace).unwrap_or_default() {
        if let Ok(problem) = workspace.project.files_of(&name) {
            let sources = problem.solutions.into_iter().map(|source| source.file);
            paths.extend(
                sources.chain([problem.fixture]).chain(problem.checker).map(|file| file.path),
            );
        }
        paths.push(snapshot::folder(&workspace.project, &name).path);
    }
    let stamp = |path: PathBuf| {
        let stamp = path
            .metadata()
            .ok()
            .map(|m| [m.ino() as i64, m.size() as i64, m.mtime(), m.mtime_nsec()]);
        (path, stamp)
    };
    paths.into_iter().map(stamp).collect()
}
