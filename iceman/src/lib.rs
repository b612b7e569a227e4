//! Iceman (UVa 12112): bring the iceman to the destination in the fewest moves.
//!
//! A room is a few bitboards, so a move is a few word operations. The same operations, applied to
//! everything that *may* happen at once, give a lower bound on the moves that a room needs, or show
//! that it can never be won. Fringe search then visits about a hundred states of a
//! room that has millions.
//!
//! ```
//! use iceman::{Budget, Move, Outcome, Room};
//!
//! let room: Room = "5 5 XXXXX X@.#X XX.XX X...X XXXXX".parse()?;
//! let Outcome::Solved(moves) = iceman::solve(&room, &mut Budget::default()) else { panic!() };
//! assert_eq!(moves, [Move::CastRight, Move::GoRight, Move::GoRight]);
//! assert!(room.play_all(&moves).is_won());
//! # Ok::<(), iceman::InputError>(())
//! ```

#[cfg(feature = "cli")]
pub mod cli;
mod parse;
mod proof;
mod room;
mod search;

pub use common::grid::Pos;
pub use common::input::InputError;
pub use common::search::{Budget, Limit, Limits, Outcome, Pool, Stats, Stop};
pub use parse::read;
pub use proof::Proof;
pub use room::{Move, Room, Square};
pub use search::portfolio::Answer;
pub use search::solve::{Solutions, count_solutions, improve, solve, solve_any};

#[cfg(test)]
#[path = "../tests/reference/mod.rs"]
mod reference;
#[cfg(test)]
mod soundness;
