//! The known mistakes in StepsConstruct programs, and the clues to others.

mod catalogue;
pub(super) mod clues;
mod facts;
mod predict;
mod search;

pub(super) use catalogue::Mistake;
