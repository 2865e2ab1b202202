//! Lists the library's files for `src/store/library.rs`, with their text.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

/// The other solutions of a problem only prove its tests, so they stay out of the binary.
const HELPERS: [&str; 3] = ["check", "generate", "valid"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("library");
    let mut names = Vec::new();
    for entry in root.join("fixtures").read_dir()? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        names.extend(file.strip_suffix(".json").map(str::to_owned));
    }
    names.sort();
    // A new problem changes this file. To watch the folders would be to follow their links.
    println!("cargo::rerun-if-changed=library/problems/lib.rs");
    let is_release = env::var("PROFILE")? == "release";
    let mut listing = String::from("&[\n");
    for name in names {
        let mut parts = vec![
            ("fixture.json".to_owned(), format!("fixtures/{name}.json")),
            ("solution.rs".to_owned(), format!("problems/{name}.rs")),
            ("statement.md".to_owned(), format!("problems/{name}.md")),
            ("starter.java".to_owned(), format!("starters/{name}.txt")),
        ];
        parts.extend(HELPERS.map(|it| (format!("{it}.rs"), format!("problems/{name}/{it}.rs"))));
        let mut files = Vec::new();
        for (part, file) in parts {
            let path = root.join(&file);
            let Ok(text) = fs::read_to_string(&path) else { continue };
            // Links lead into `problems/`, where a user's edit must not rebuild the judge.
            if is_release || !path.is_symlink() {
                println!("cargo::rerun-if-changed=library/{file}");
            }
            files.push((part, text));
        }
        // A user may have deleted one of the linked problems.
        if matches!(&files[..], [(a, _), (b, _), ..] if a == "fixture.json" && b == "solution.rs") {
            writeln!(listing, "Item {{ name: {name:?}, files: &{files:?} }},")?;
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("library.rs"), listing + "]")?)
}
