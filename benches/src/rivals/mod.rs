//! For each puzzle, a textbook solution and one built on the `pathfinding` crate.

pub mod iceman;
pub mod magic_board;
pub mod steps_construct;
