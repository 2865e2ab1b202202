//! Cases from a folder of test files: `NAME.in` with oj's `NAME.out` or Kattis's `NAME.ans`.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{Imported, typed};
use crate::base::error::{Context, Result, bail};
use crate::base::files::{self, LabelledFile};
use crate::base::names;
use crate::judge::Problem;
use crate::store::fixture::Case;

/// Kattis keeps its tests in `data/sample` and `data/secret/GROUP`.
const DEEPEST: usize = 5;

struct Pair {
    name: String,
    label: String,
    input: String,
    output: Option<String>,
}

pub fn cases(folder: &Path, problem: &Problem) -> Result<Imported> {
    let (contract, mut imported) = (problem.contract(), Imported::default());
    for Pair { name, label, input, output } in read(folder)? {
        let inputs = typed::inputs(problem, input, |input| contract.bind(input)).context(&label)?;
        let expected = output.map(|text| typed::expected(contract, &inputs, text));
        if expected.is_none() {
            let note = format!("{label} has no .out or .ans, so its case has no \"expected\"");
            imported.notes.push(note);
        }
        let expected = expected.transpose().context(&label)?;
        let mut case = Case::new(contract.kind.to_input(&inputs), expected);
        if !name.is_empty() {
            case.name = name;
        }
        imported.cases.push(case);
    }
    Ok(imported)
}

fn read(folder: &Path) -> Result<Vec<Pair>> {
    let mut inputs = files_under(folder)?;
    inputs.retain(|path| path.extension().is_some_and(|ending| ending == "in"));
    if inputs.is_empty() {
        bail!("{}: no tests found; looked for NAME.in with NAME.out or NAME.ans", folder.display());
    }
    // Shorter first, so that 2.in comes before 10.in.
    inputs.sort_by_key(|path| {
        (path.parent().map(Path::to_owned), path.as_os_str().len(), path.clone())
    });
    let mut bytes = 0;
    let mut text = |path: &Path| -> Result<String> {
        let text = LabelledFile::given(path).read(files::FIXTURE)?.text.replace("\r\n", "\n");
        bytes += text.len();
        files::FIXTURE.check(bytes, &folder.display().to_string())?;
        Ok(text)
    };
    let pair = |path: &PathBuf| {
        // Where both are there, `.ans` is the judges' and `.out` may be a solution's.
        let answer = ["ans", "out"]
            .map(|ending| path.with_extension(ending))
            .into_iter()
            .find(|p| p.is_file());
        let stem = path.strip_prefix(folder).unwrap_or(path).with_extension("");
        Ok(Pair {
            name: format!("{:.50}", names::snake_case(&stem.to_string_lossy())),
            label: path.display().to_string(),
            input: text(path)?,
            output: answer.as_deref().map(&mut text).transpose()?,
        })
    };
    inputs.iter().map(pair).collect()
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST).follow_links(true);
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(is_shown) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            // A link that leads nowhere, or in a circle, is no test.
            Err(error) if !error.path().is_some_and(Path::is_symlink) => {
                return Err(error).context(folder.display());
            }
            _ => {}
        }
    }
    Ok(files)
}
