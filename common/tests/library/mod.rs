//! The library, through its public interface.

mod grid;
mod input;
mod manual;
mod search;
