//! What the judge and a language's runtime agree on.
//!
//! A runtime starts once, as a server. For each byte that it reads from [`CONTROL_FD`] it makes a
//! process for one case, and answers with that process's id, then with its wait status, CPU
//! microseconds and `ru_maxrss`: eight little-endian bytes each.
//!
//! If the byte is [`STAY`], the process stays once it has answered, as the site's does. It gives the
//! status 0 and its usage so far itself, and then takes the next byte and its case, with whatever state
//! the solution has kept. A program is never asked to stay.
//!
//! A *resident* runtime runs each case in its own process instead. It answers with its own id, then with
//! a wait status, the microseconds that passed and the kilobytes that the case kept. If it exits in a
//! case, that is how the case ended. After a [`FRESH`] case it loads the solution again.
//!
//! A program reads its input and prints its answer. Any other solution reads its calls from standard
//! input, as `[[method, argument...], ...]`, and writes records to [`RECORDS_FD`], one a line:
//! `["answer",[result...],nanoseconds]`, or `[complaint, message, place]`. `model/nodes.rs` has
//! the form of a linked argument or result, and `model/wiring.rs` says what may follow a function's
//! arguments and its result.
//!
//! An input of several lines is a *batch*. The process answers each line in turn, and they count as
//! one case above. A runtime that can outlive a failure in any line but the last may write
//! `["failed",calls begun]` for it, and go on.
//!
//! In a round trip the method 1 is the way there, and its results are the arguments of the method 2,
//! which is the way back. The method 0 is both, in one object.

use std::ffi::c_int;

/// A socket.
pub const CONTROL_FD: c_int = 3;
/// A file.
pub const RECORDS_FD: c_int = 4;
/// Eight shared bytes that count the calls begun, and so outlive any crash.
pub const CALLS_FD: c_int = 5;

/// Asks for a case in a process that ends with it.
pub const FRESH: u8 = 1;
/// Asks for a case in a process that stays for the next.
pub const STAY: u8 = 2;

/// When set, a runtime serves nothing and runs one case at once, for a debugger. It names the file
/// with the case's input.
pub const ALONE_VARIABLE: &str = "OFFLINE_JUDGE_ALONE";

/// What a runtime can say went wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    /// An overflow check fired, which the site does not make.
    Overflow,
    Panic,
    Exception,
    /// A sanitizer found undefined behaviour.
    Undefined,
    Stack,
    Memory,
    /// What it returned cannot be an answer.
    BadAnswer,
    /// It needs something that the site has and this machine lacks.
    Missing,
    /// The runtime cannot call it as it is declared.
    Unusable,
    /// A thread crashed, and the process went on.
    Thread,
    /// Nothing that decides a verdict.
    Note,
}

impl Trouble {
    pub const WORDS: [(&str, Self); 11] = [
        ("overflow", Self::Overflow),
        ("panic", Self::Panic),
        ("exception", Self::Exception),
        ("undefined", Self::Undefined),
        ("stack", Self::Stack),
        ("memory", Self::Memory),
        ("bad_answer", Self::BadAnswer),
        ("missing", Self::Missing),
        ("unusable", Self::Unusable),
        ("thread", Self::Thread),
        ("note", Self::Note),
    ];
}
