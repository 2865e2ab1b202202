//! Decides whose fault a failed compile is, and words it in terms of the user's file.

use std::process::Output;

use itertools::Itertools;

use super::JavaCode;
use super::compiler::SOURCE_NAME;
use crate::base::error::{Result, bail};
use crate::language::{CompileError, Compiled, HIDDEN_APIS, hidden_api};

/// The oldest that LeetCode may have, and the methods that came with it or shortly before.
const SITES_VERSION: u32 = 21;
const NEWER_METHODS: &str = "addFirst addLast ceilDiv ceilMod clamp getFirst getLast newHashMap \
    newHashSet pollFirstEntry pollLastEntry putFirst putLast removeFirst removeLast repeat reversed";

/// `imports` were put before the first line.
pub fn blame(
    output: &Output,
    code: &JavaCode,
    imports: &str,
    version: u32,
) -> Result<Compiled<()>> {
    if output.status.success() {
        return Ok(Ok(()));
    }
    let (said, label) = (String::from_utf8_lossy(&output.stderr), &code.file.label);
    if !said.contains(SOURCE_NAME) {
        bail!("cannot compile {label} ({}): {:.2000}", output.status, said.trim_end());
    }
    let missing = said.lines().filter_map(|line| line.trim().strip_prefix("symbol:")).collect_vec();
    let is_missing =
        |name: &&str| missing.iter().any(|symbol| symbol.contains(&format!("method {name}(")));
    if let Some(api) = HIDDEN_APIS.into_iter().find(is_missing) {
        return Err(hidden_api(label, api));
    }
    let newer = NEWER_METHODS.split(' ').find(is_missing);
    let is_librarys = ["List<", "Set<", "Map<", "Math", "StringBuilder"].iter().any(|class| {
        said.lines().any(|line| line.trim().starts_with("location:") && line.contains(class))
    });
    if let Some(name) = newer.filter(|_| version < SITES_VERSION && is_librarys) {
        bail!(
            "{label} uses `{name}`, which LeetCode's Java has and is not supported by Java {version}; \
             put Java {SITES_VERSION} or later first on PATH"
        );
    }
    Ok(Err(CompileError(render(&said, code, imports.len()))))
}

/// Each error's next two lines quote the source and point into it.
fn render(said: &str, code: &JavaCode, shift: usize) -> String {
    let mut lines =
        said.lines().filter(|line| !line.starts_with("Note: ")).map(str::to_owned).collect_vec();
    let mut number = None;
    for at in 0..lines.len() {
        if let Some(place) = lines[at].strip_prefix(SOURCE_NAME) {
            number = place.split(':').nth(1).and_then(|number| number.parse::<usize>().ok());
        } else if let (Some(number), "^", 1..) = (number, lines[at].trim(), at) {
            lines[at - 1] =
                code.text.lines().nth(number.saturating_sub(1)).unwrap_or("").to_owned();
            let indent = lines[at].len() - 1;
            lines[at].drain(..if number == 1 { shift.min(indent) } else { 0 });
        }
    }
    lines.join("\n").replace(SOURCE_NAME, &code.file.label)
}
