//! What the puzzle crates share. It knows no puzzle.
//!
//! [`grid`] and [`search`] do no I/O, and [`input`] only reads. The `cli` feature adds the
//! subcommands that every binary has, and the pictures that they draw.

pub mod grid;
pub mod input;
pub mod search;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "cli")]
pub mod picture;
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;
