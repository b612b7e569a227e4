//! Magic Board (HDU 1430, USACO msquare): turn one board into another in the fewest moves.
//!
//! Moves shuffle places and never look at the tiles. So if the tiles are renamed to make the start
//! read `1 2 3 …`, the answer stays the same, and one search from the sorted board serves every
//! pair. For the judge's width, that search is done when the crate is built.
//!
//! ```
//! use magic_board::{Budget, Move, Pair, Solver};
//!
//! let pair = Pair::new("12345678".parse()?, "58763214".parse()?)?;
//! let moves = Solver::default().solve(&pair, &mut Budget::default())?;
//! assert_eq!(moves, [Move::A, Move::B]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ball;
mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod layers;
mod moves;
mod parse;
mod solve;
mod table;
mod tiles;
mod width;

pub use board::{Board, BoardError, Pair};
pub use common::input::InputError;
pub use common::search::{Budget, Limit, Limits, Stats, Stop};
pub use layers::Layers;
pub use moves::Move;
pub use parse::read;
pub use solve::{Solver, solve_lines};
pub use width::Width;
