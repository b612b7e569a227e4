//! The search for an answer. [`solve`] has the entry points, and [`portfolio`] runs the searches.

pub(crate) mod beam;
pub(crate) mod helpers;
pub(crate) mod heuristic;
pub(crate) mod kernels;
pub(crate) mod novelty;
pub(crate) mod novelty_queue;
pub(crate) mod packed;
pub(crate) mod portfolio;
pub(crate) mod problem;
pub(crate) mod shorten;
pub(crate) mod solve;
