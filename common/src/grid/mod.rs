//! Squares, directions, and sets of squares held as bits.

mod bit_grid;
mod bitboard;
mod direction;
mod distances;
mod pos;

pub use bit_grid::BitGrid;
pub use bitboard::{Bitboard, Bits8x8, Bits16x16};
pub use direction::Direction;
pub use distances::Distances;
pub use pos::Pos;
