//! Lists the library's files for `src/store/library.rs`, with their text.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The other solutions of a problem only prove its tests, so they stay out of the binary.
const HELPERS: [&str; 3] = ["check", "generate", "valid"];
/// These languages can spell one type in several ways.
const STARTERS: [&str; 2] = ["cpp", "java"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("library");
    let mut items = BTreeMap::new();
    for name in names(&root)? {
        items.insert(name.clone(), files(&root, &name)?);
    }
    // These links lead into `problems/`, which is the user's to edit or to delete from.
    let linked = root.join("linked");
    for name in names(&linked)? {
        match files(&linked, &name) {
            Ok(files) => drop(items.insert(name, files)),
            Err(why) => println!("cargo::warning={why}, so the library goes without {name}"),
        }
    }
    let is_release = env::var("PROFILE")? == "release";
    for folder in
        ["fixtures", "problems", "starters"].into_iter().chain(is_release.then_some("linked"))
    {
        println!("cargo::rerun-if-changed=library/{folder}");
    }
    let listing = items
        .iter()
        .map(|(name, files)| format!("Item {{ name: {name:?}, files: &{files:?} }},\n"));
    let listing = format!("&[\n{}]", listing.collect::<String>());
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("library.rs"), listing)?)
}

/// Every name that a fixture, a statement, a solution or a problem's folder has.
fn names(root: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in root.join("fixtures").read_dir()?.chain(root.join("problems").read_dir()?) {
        let file = entry?.file_name().to_string_lossy().into_owned();
        names.extend(file.split('.').next().filter(|name| !name.is_empty()).map(str::to_owned));
    }
    names.sort();
    names.dedup();
    Ok(names)
}

fn files(root: &Path, name: &str) -> Result<Vec<(String, String)>, String> {
    let required = [
        ("fixture.json".to_owned(), format!("fixtures/{name}.json")),
        ("solution.rs".to_owned(), format!("problems/{name}.rs")),
        ("statement.md".to_owned(), format!("problems/{name}.md")),
    ];
    let helpers = HELPERS.map(|it| (format!("{it}.rs"), format!("problems/{name}/{it}.rs")));
    let starters =
        STARTERS.map(|it| (format!("starter.{it}"), format!("starters/{name}.{it}.txt")));
    let optional = helpers.into_iter().chain(starters);
    let read = |(part, file): (String, String)| match fs::read_to_string(root.join(&file)) {
        Ok(text) => Ok((part, text)),
        Err(error) => Err(format!("cannot read {}: {error}", root.join(file).display())),
    };
    required
        .into_iter()
        .chain(optional.filter(|(_, file)| root.join(file).exists()))
        .map(read)
        .collect()
}
