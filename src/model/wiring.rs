//! How the site calls a solution where a case's inputs are not its arguments one for one: the
//! fixture's `wiring`. It holds for every language.

use super::nodes::NodeShape;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wiring {
    pub setup: Option<Setup>,
    /// What the class `Node` is.
    pub node: Option<NodeShape>,
    /// The parameter in which the answer is left.
    pub answer: Option<String>,
    /// How often the hidden API may be called.
    pub most_calls: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setup {
    /// A list whose tail points to its node at `pos`.
    Cycle,
    /// Two lists that share their tail.
    Meeting,
    /// Only one node of a list is passed, and the list is the answer.
    NodeToDelete,
    /// A tree, its copy and a node of the first.
    ClonedTree,
    /// The answer may share no node with the input.
    Copy,
    /// One object encodes the input, and another decodes it.
    RoundTrip,
    RoundTripInOneObject,
    /// `next` is called for as long as `hasNext` holds.
    Iterator,
    BadVersion,
    Guess,
    MountainArray,
    /// `knows(a, b)` answers by a square table.
    Knows,
}

impl Setup {
    pub const NAMES: [(&str, Self); 12] = [
        ("cycle", Self::Cycle),
        ("meeting", Self::Meeting),
        ("node_to_delete", Self::NodeToDelete),
        ("cloned_tree", Self::ClonedTree),
        ("copy", Self::Copy),
        ("round_trip", Self::RoundTrip),
        ("round_trip_in_one_object", Self::RoundTripInOneObject),
        ("iterator", Self::Iterator),
        ("isBadVersion", Self::BadVersion),
        ("guess", Self::Guess),
        ("MountainArray", Self::MountainArray),
        ("knows", Self::Knows),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// Where a class is driven, the names that the two methods may have, in the order of calling.
    pub fn method_pairs(self) -> &'static [[&'static str; 2]] {
        match self {
            Self::RoundTrip | Self::RoundTripInOneObject => {
                &[["serialize", "deserialize"], ["encode", "decode"]]
            }
            Self::Iterator => &[["hasNext", "next"]],
            _ => &[],
        }
    }

    /// Whether it matters which of the input's nodes the answer has.
    pub fn tracks_nodes(self) -> bool {
        use Setup::*;
        matches!(self, Cycle | Meeting | NodeToDelete | ClonedTree | Copy)
    }

    /// How many nodes follow the arguments, to be written out again after the call.
    pub fn watched_nodes(self) -> usize {
        match self {
            Self::Meeting => 2,
            Self::Copy | Self::NodeToDelete => 1,
            _ => 0,
        }
    }

    /// Whether a value follows the arguments, for the hidden API to answer by.
    pub fn has_secret(self) -> bool {
        matches!(self, Self::BadVersion | Self::Guess | Self::Knows)
    }

    /// Whether the number of calls to a hidden API follows the result.
    pub fn has_api(self) -> bool {
        self.has_secret() || self == Self::MountainArray
    }
}
