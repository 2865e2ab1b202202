//! Guesses what a file is for from the words in it, with no toolchain. The lists hold the words of
//! every language, and each is tried on every file.

use super::{Helper, of};
use crate::base::files::{self, LabelledFile};

/// Whether a file has a helper's name and its function. Without that, it is a solution of that name.
pub fn is_helper(file: &LabelledFile, helper: Helper) -> bool {
    let name = helper.function();
    if file.path.file_stem() != Some(name.as_ref()) {
        return false;
    }
    if of(file).is_ok_and(|language| language.reserves(helper)) {
        return true;
    }
    let text = file.read(files::SOURCE).map(|content| content.text).unwrap_or_default();
    let is_solution = has_any(&text, &["class Solution", "impl Solution"]);
    let has_function = text.contains(&format!(" {name}("))
        && of(file).is_ok_and(|it| it.checker_signature(&[]).is_some());
    (has_function || helper == Helper::Generator && is_plain_generator(file)) && !is_solution
}

/// Whether a file is a program that prints an input, at a glance: it reads its command line, or
/// nothing at all.
pub fn is_plain_generator(file: &LabelledFile) -> bool {
    const READING: [&str; 9] =
        ["input(", "stdin", "open(0", "cin", "scanf", "getchar", "fread", "System.in", "hoices"];
    let Ok(files::Text { text, .. }) = file.read(files::SOURCE) else { return false };
    has_any(&text, &["argv", "args()", "args["])
        || has_any(&text, &["print", "cout", "puts", "write"]) && !has_any(&text, &READING)
}

/// Whether a file has a `Solution` or a `main` function, at a glance.
pub fn looks_like_a_solution(file: &LabelledFile) -> bool {
    let (Ok(language), Ok(content)) = (of(file), file.read(files::SOURCE)) else { return false };
    let outline = language.starter(&content.text);
    outline.has_main || content.text.contains("Solution")
}

/// Whether code has anything that a site could call, at a glance.
pub fn declares_a_class(text: &str) -> bool {
    has_any(text, &["class ", "struct ", "impl "])
}

/// Whether compiled code may open a file.
pub fn opens_files(text: &str) -> bool {
    has_any(text, &["fs::", "File", "fstream", "fopen", "freopen"])
}

fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}
