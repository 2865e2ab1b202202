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
use crate::base::files::LabelledFile;
use crate::judge::Workspace;
use crate::language;
use crate::report::terminal;
use crate::run::Group;
use crate::store::project::ProblemFiles;
use crate::store::snapshot;
use itertools::Itertools;
use std::fs::Metadata;

const POLL: Duration = Duration::from_millis(50);

pub fn watch(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    chosen_problems(options, &workspace)?;
    let cannot = "cannot start the judge again";
    let judge = std::env::current_exe().context(cannot)?;
    let arguments: Vec<_> =
        std::env::args_os().skip(1).filter(|argument| argument != "--watch").collect();
    loop {
        if std::io::stdout().is_terminal() {
            terminal::emit("\x1b[H\x1b[2J");
        }
        // These can change only with a save, so they are looked for once a round.
        let neighbours = neighbours(options, &workspace);
        let look = || stamps([watched(options, &workspace), neighbours.clone()].concat());
        let mut seen = look();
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
            let now = look();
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

fn problems(options: &Options, workspace: &Workspace) -> Vec<ProblemFiles> {
    let names = chosen_problems(options, workspace).unwrap_or_default();
    names.iter().flat_map(|name| workspace.project.files_of(name)).collect()
}

fn neighbours(options: &Options, workspace: &Workspace) -> Vec<PathBuf> {
    let guest = options.solution.iter().map(|typed| LabelledFile::given(typed.as_ref()));
    let own = problems(options, workspace).into_iter().flat_map(|problem| problem.code_files());
    guest.chain(own).flat_map(|file| language::neighbours(&file)).collect()
}

/// The other files that can change a verdict.
fn watched(options: &Options, workspace: &Workspace) -> Vec<PathBuf> {
    let words = options.command.iter().flat_map(|command| shlex::Shlex::new(command));
    let mut paths: Vec<_> =
        options.solution.clone().into_iter().chain(words).map(PathBuf::from).collect();
    for problem in problems(options, workspace) {
        let snapshots = snapshot::folder(&workspace.project, &problem.name).path.read_dir();
        let snapshots = snapshots.into_iter().flatten().flatten().map(|entry| entry.path());
        paths.extend(snapshots.filter(|path| path.extension() == Some("snap".as_ref())).sorted());
        paths.extend(problem.code_files().into_iter().map(|file| file.path));
        paths.push(problem.fixture.path);
    }
    paths
}

/// For each file, something that a save changes.
fn stamps(paths: Vec<PathBuf>) -> Vec<(PathBuf, Option<[i64; 4]>)> {
    let stamp =
        |file: Metadata| [file.ino() as i64, file.size() as i64, file.mtime(), file.mtime_nsec()];
    paths.into_iter().map(|path| (path.clone(), path.metadata().ok().map(stamp))).collect()
}
