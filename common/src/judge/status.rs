//! The four ways in which a case can end.

use std::fmt::{self, Display};

/// How a case went, from best to worst. It displays as its word in the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// It has an answer.
    Solved,
    /// It is proved to have none.
    Impossible,
    /// A search reached a limit.
    Unknown,
    /// The input is wrong.
    Invalid,
}

impl Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Solved => "solved",
            Self::Impossible => "impossible",
            Self::Unknown => "unknown",
            Self::Invalid => "invalid",
        })
    }
}
