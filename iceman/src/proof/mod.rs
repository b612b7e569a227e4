//! Proofs that a room is impossible.

pub(crate) mod abstraction;
mod fixpoint;
pub(crate) mod prover;
#[cfg(any(test, feature = "cli"))]
pub(crate) mod whereabouts;

use std::fmt;

/// How a room was proved impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// The destination is out of reach even if all that may happen does.
    OutOfReach,
    /// It is out of reach in an abstraction, where only some of the ice is exact.
    Sketch,
    /// Every state that had any hope was tried.
    Exhausted,
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutOfReach => "the destination is out of reach, wherever the ice goes",
            Self::Sketch => {
                "the ice near the destination or high in the room cannot be put where he needs it"
            }
            Self::Exhausted => "every state with any hope was tried",
        })
    }
}
