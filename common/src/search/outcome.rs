use thiserror::Error;

use super::Limit;

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<Answer, Proof> {
    /// It found the answer.
    Solved(Answer),
    /// It proved that there is none.
    Impossible(Proof),
    /// It met a limit first.
    Stopped(Stop),
}

/// What a search knew when it met a limit.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("{limit}; any answer has more than {longer_than} moves")]
#[non_exhaustive]
pub struct Stop {
    /// The limit that it met.
    pub limit: Limit,
    /// No answer has this many moves or fewer.
    pub longer_than: u32,
}

impl Stop {
    /// A stop at `limit`, with every length up to `longer_than` ruled out.
    pub fn new(limit: Limit, longer_than: u32) -> Self {
        Self { limit, longer_than }
    }
}
