//! `judge new`

use std::path::PathBuf;

use super::Status;
use super::shared::{LanguageOption, PageFile};
use crate::base::error::Result;
use crate::import::{Draft, scaffold};
use crate::judge::Workspace;
use crate::report;

/// Make a problem from a copied page, a folder of tests or starter code, or empty
#[derive(clap::Args)]
#[command(after_help = "\
Copy the statement with its examples, from LeetCode, LintCode, Lanqiao, Luogu, Codeforces or
AtCoder. Paste the site's starter code after it, or pass --starter, and the stub will have the
site's signature.

Examples:
  judge new two_sum --from page.txt
  judge new 3Sum --from page.txt --starter starter.rs
  judge new two_sum --from page.txt --language cpp
  judge new milk --from downloads/tests
  pbpaste | judge new 受伤的皇后 --from -")]
pub struct Options {
    /// The problem's name, which becomes its module
    name: String,
    /// A file with the copied page, `-` for standard input, or a folder of test files
    #[arg(long, value_name = "PATH")]
    from: Option<PathBuf>,
    /// A file with the site's starter code, in any of the four languages; a script makes a program
    #[arg(long, value_name = "FILE")]
    starter: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageOption,
}

pub fn new(options: &Options) -> Result<Status> {
    let project = &Workspace::find()?.project;
    let name = scaffold::module_name(&options.name)?;
    let language = options.language.or_folders(project)?;
    let starter = options.starter.as_deref().map(PageFile::read).transpose()?;
    let starter = starter.as_ref().map(PageFile::labelled);
    let mut draft = match options.from.as_deref() {
        Some(folder) if folder.is_dir() => Draft::of_folder(&name, folder, starter)?,
        Some(page) => Draft::read(&name, Some(PageFile::read(page)?.labelled()), starter)?,
        None => Draft::read(&name, None, starter)?,
    };
    if options.name != name {
        draft.fixture.title.get_or_insert_with(|| options.name.clone());
    }
    let files = scaffold::create_problem(project, &name, &draft, language)?;
    report::draft::print(&name, &draft, language, &files);
    Ok(Status::Accepted)
}
