//! The known mistakes in StepsConstruct programs.

mod catalogue;
mod depth_first;
mod facts;
mod predict;
mod search;

pub(super) use catalogue::Mistake;
pub(super) use depth_first::defeats_depth_first;
