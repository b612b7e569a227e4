//! The known mistakes in Magic Board programs, and the clues to others. The mistakes are simulated
//! only at the judge's width.

mod catalogue;
pub(super) mod clues;
mod search;

pub(super) use catalogue::Mistake;
