//! The judge's own failures. A solution's failure is a verdict, and never this type.

use std::fmt::{self, Display};

/// Why the judge could not do its job, in words for the user.
#[derive(Clone, Debug)]
pub struct Error(pub String);

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Returns early with an [`Error`] made as by `format!`.
macro_rules! bail {
    ($($message:tt)*) => {
        return Err($crate::base::error::Error(format!($($message)*)).into())
    };
}
pub(crate) use bail;

pub trait Context<T> {
    /// Puts `what` before the reason: `what: reason`.
    fn context(self, what: impl Display) -> Result<T>;
}

impl<T, E: Display> Context<T> for Result<T, E> {
    fn context(self, what: impl Display) -> Result<T> {
        self.map_err(|reason| Error(format!("{what}: {reason}")))
    }
}
