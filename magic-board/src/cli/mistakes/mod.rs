//! The known mistakes in Magic Board programs. They are simulated only at the judge's width.

mod catalogue;
mod search;

pub(super) use catalogue::Mistake;
