//! Breadth-first search on a grid, keeping one bit a square.
//!
//! A grid is a chessboard, so the distances of two open neighbours differ by exactly one. Seen
//! from a square at distance d, a neighbour lies at d − 1 or d + 1, and those two numbers differ
//! in their second bit. That bit, the square's *phase*, is all that the search stores.

mod sweep;
mod tiles;

use super::{BitGrid, Pos};
use sweep::Sweep;
use tiles::Tiles;

/// The distances from every square to a goal, as needed by a walker who knows his own.
///
/// ```
/// use common::grid::{BitGrid, Distances, Pos};
///
/// let open = BitGrid::from_fn(3, 3, |pos| pos != Pos::new(1, 1));
/// let (distance, field) = Distances::search(&open, Pos::new(1, 0), Pos::new(2, 2)).unwrap();
/// assert_eq!(distance, 3);
/// assert_eq!(field.after_step(3, Pos::new(2, 0)), 2);
/// assert_eq!(field.after_step(3, Pos::new(0, 0)), 4);
/// ```
#[derive(Clone, Debug)]
pub struct Distances(Phases);

#[derive(Clone, Debug)]
enum Phases {
    Sweep(Box<Sweep>),
    Tiles(Tiles),
}

impl Distances {
    /// Searches the `open` squares from `goal`, and also returns the distance of `start`; `None`
    /// if no route joins the two. Takes time linear in the grid, and three to six bits a square.
    pub fn search(open: &BitGrid, start: Pos, goal: Pos) -> Option<(u64, Self)> {
        if !open.contains(start) || !open.contains(goal) {
            None
        } else if Sweep::suits(open, goal) {
            Sweep::search(open, start).map(|(steps, sweep)| (steps, Self(Phases::Sweep(sweep))))
        } else {
            Tiles::search(open, start, goal)
                .map(|(steps, tiles)| (steps, Self(Phases::Tiles(tiles))))
        }
    }

    /// The distance of `neighbour`, an open square beside one at `distance`.
    #[inline]
    pub fn after_step(&self, distance: u64, neighbour: Pos) -> u64 {
        let found = match &self.0 {
            Phases::Sweep(sweep) => sweep.phase(neighbour),
            Phases::Tiles(tiles) => tiles.phase(neighbour),
        };
        if found == phase_of(distance + 1) { distance + 1 } else { distance.wrapping_sub(1) }
    }
}

#[inline]
fn phase_of(distance: u64) -> bool {
    distance & 2 != 0
}
