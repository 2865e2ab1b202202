//! Finds starter code in a page, in any of the judge's languages.

use crate::language;
use crate::model::nodes::NodeShape;
use crate::model::outline::{Hints, Outline};
use crate::model::signature::Entry;

/// The entry point that the text declares, and the name of its language.
pub fn find(text: &str) -> Option<(Entry, &'static str)> {
    let mut languages = language::ALL.iter();
    languages.find_map(|language| Some((choose(language.starter(text))?, language.name())))
}

fn choose(mut outline: Outline) -> Option<Entry> {
    outline.classes.retain(|class| NodeShape::of_class(&class.name).is_none());
    // Beside a `Solution`, any other class only defines a type.
    if outline.classes.iter().any(|class| class.name == "Solution") {
        outline.classes.retain(|class| class.name == "Solution");
    }
    let designed = outline.classes.iter().rfind(|class| class.constructor.is_some());
    let first_method = outline
        .classes
        .iter()
        .find(|class| class.name == "Solution")
        .and_then(|c| c.methods.first());
    let hints = Hints {
        class: designed.map(|class| class.name.as_str()),
        method: first_method.map(|method| method.name.as_str()),
        ..Hints::default()
    };
    outline.choose(&hints, "").ok()?
}
