//! StepsConstruct (TopCoder SRM 707): walk from corner to corner in exactly k steps.
//!
//! While the walker has spare steps, any step is safe. So the first walk in ASCII order always
//! takes the first open direction. That soon traps him between two cells, where he bounces back and
//! forth until no step is spare. Then he takes a shortest route to the goal. One search from the
//! goal gives the distances that tell when to stop bouncing, and which route to take.
//!
//! ```
//! use steps_construct::{Board, NoWalk, Outcome, Trip};
//!
//! assert_eq!(steps_construct::construct(&["...", "...", "..."], 6)?, "DDRLRR");
//!
//! let trip = Trip::new(Board::from_rows(&["..#", "#.."])?, 4)?;
//! let outcome = steps_construct::solve(&trip);
//! assert!(matches!(outcome, Outcome::Impossible(NoWalk::WrongParity { distance: 3 })));
//! # Ok::<(), steps_construct::BoardError>(())
//! ```

mod board;
#[cfg(feature = "cli")]
pub mod cli;
mod letter_writer;
mod parse;
#[cfg(feature = "cli")]
mod rules;
mod solve;
mod walk;

pub use board::{Board, BoardError, Trip};
pub use common::grid::{Direction, Pos};
pub use common::input::InputError;
pub use common::search::{Limit, Outcome};
pub use parse::{Overrides, read};
pub use solve::{NoWalk, construct, solve};
pub use walk::Walk;
