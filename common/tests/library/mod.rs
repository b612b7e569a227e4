//! The library, through its public interface.

mod grid;
mod input;
mod manual;
mod search;
mod shared_search;
