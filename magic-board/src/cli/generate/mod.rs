//! Valid pairs, for `gen` and `stress`.

mod kind;
pub(super) mod suite;

pub(super) use kind::{Kind, nearest_targets, shortest};
