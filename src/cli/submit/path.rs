//! `judge submit PATH`, on a file or a folder that is in no practice folder.

use std::path::Path;
use std::sync::Arc;

use super::{Options, judge};
use crate::base::error::{Error, Result, bail};
use crate::base::files::LabelledFile;
use crate::cli::{Status, shared};
use crate::explore::events::{Event, Sink, Tally};
use crate::judge::Workspace;
use crate::practice::audit::{self, Unjudged};
use crate::report::audit::{self as report, Table};
use crate::report::terminal;

pub fn submit(options: &Options, path: &Path) -> Result<Status> {
    let is_folder = path.is_dir();
    let sink = if is_folder && !options.json {
        Box::new(Table::start())
    } else {
        shared::sink(options.json, false)
    };
    let tally = Tally::new(&*sink);
    let reasons = require_options(options, is_folder).and_then(|()| {
        let workspace = &Workspace::detached()?;
        workspace.collections().errors.iter().for_each(|it| tally.receive(Event::Warning(it)));
        if is_folder {
            return judge_folder(options, workspace, path, &tally);
        }
        let file = &LabelledFile::given(path);
        judge_file(options, workspace, file, &tally).map_err(|why| report::refusal(file, why))?;
        Ok(Vec::new())
    });
    let reasons =
        reasons.inspect_err(|error| tally.receive(Event::Failed(error))).unwrap_or_default();
    let totals =
        tally.finish(Some(Error(format!("no solution in {} could be judged", path.display()))));
    match report::passed_over(&reasons) {
        Some(count) if options.json => terminal::remark(count),
        Some(count) => terminal::say_plain(count),
        None => {}
    }
    Ok(Status::of(&totals))
}

fn require_options(options: &Options, is_folder: bool) -> Result<()> {
    if options.save || options.solution.is_some() || options.command.source()?.is_some() {
        bail!(
            "--save, --solution and --command need a problem of a practice folder, and not a path"
        );
    }
    if is_folder && (options.against.is_some() || options.write_input.is_some()) {
        bail!("--against and --write-input need one file, and not a folder");
    }
    Ok(())
}

/// Gives the reason for each file that was passed over.
fn judge_folder(
    options: &Options,
    workspace: &Arc<Workspace>,
    folder: &Path,
    sink: &dyn Sink,
) -> Result<Vec<Unjudged>> {
    let (files, mut reasons) = (audit::files_in(folder)?, Vec::new());
    for (done, file) in files.iter().enumerate() {
        sink.receive(Event::File { done, of: files.len() });
        let Err(why) = judge_file(options, workspace, file, sink) else { continue };
        if matches!(why, Unjudged::Refused(_)) {
            sink.receive(Event::Skipped(&report::refusal(file, why.clone()).0));
        }
        reasons.push(why);
    }
    Ok(reasons)
}

fn judge_file(
    options: &Options,
    workspace: &Arc<Workspace>,
    file: &LabelledFile,
    sink: &dyn Sink,
) -> Result<(), Unjudged> {
    let mut problem = audit::problem_of(workspace, file)?;
    problem.overrides = options.limits.changes();
    let source = problem.files.main().clone();
    let outcome = judge(options, &mut problem, &source, sink)?;
    sink.receive(Event::Judged(&problem, &outcome));
    Ok(())
}
