//! Which parameter holds the answer, in a language that does not mark it as Rust's `&mut` does.

use crate::model::outline::Hints;
use crate::model::signature::{Entry, Method};
use crate::model::types::Type;

/// It is the main solution's. Without that, see [`guess`].
pub fn complete(declared: Entry, hints: &Hints, model: Option<&Entry>) -> Entry {
    let Entry::Function { mut method, .. } = declared else { return declared };
    match model {
        Some(Entry::Function { answer, .. }) => {
            let changed = answer.changed_param().and_then(|at| method.params.get_mut(at));
            changed.into_iter().for_each(|param| param.mutable = true);
        }
        _ => guess(&mut method, hints),
    }
    Entry::function(method, hints.expects_list)
}

/// A method that returns nothing, or a length where the cases expect an array, works in place.
pub fn guess(method: &mut Method, hints: &Hints) {
    let gives_length = matches!(method.returns, Type::Int(_)) && hints.expects_list == Some(true);
    if method.returns == Type::Unit || gives_length {
        method.mark_in_place();
    }
}
