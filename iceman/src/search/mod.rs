//! The search for an answer.

pub(crate) mod heuristic;
pub(crate) mod kernels;
pub(crate) mod portfolio;
pub(crate) mod problem;
pub(crate) mod shorten;
pub(crate) mod solve;
