//! Rooms within the judge's limits, by hill climbing: change a square, and keep the change unless
//! the room is further from what was asked for.

use common::judge::commands::Rng;

use super::kind::Kind;
use crate::cli::validate::{MOST_MOVES, judges_budget};
use crate::parse::drawing::Drawing;
use crate::{Outcome, Room};

/// What a room should be like.
pub(super) struct Aim {
    pub(super) kind: Kind,
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) moves: usize,
}

/// A valid room, and how it measures up.
struct Rated {
    room: Room,
    moves: usize,
    is_of_kind: bool,
    /// 0 for just what was asked for.
    miss: usize,
}

impl Aim {
    /// A room of the kind, and if `is_exact`, of the length too.
    pub(super) fn hit(&self, is_exact: bool, rng: &mut Rng) -> Option<Room> {
        let will_do = |best: &Rated| best.is_of_kind && (!is_exact || best.moves == self.moves);
        (0..400).filter_map(|_| self.climb(1000, rng)).find(will_do).map(|best| best.room)
    }

    /// A valid room that comes as near as a short climb gets.
    pub(super) fn approach(&self, rng: &mut Rng) -> Option<Room> {
        (0..400).find_map(|_| self.climb(300, rng)).map(|best| best.room)
    }

    /// The best valid room that so many `tries` find.
    fn climb(&self, tries: usize, rng: &mut Rng) -> Option<Rated> {
        let mut best: Option<Rated> = None;
        for _ in 0..tries {
            let mut drawing = best.as_ref().map_or_else(
                || Drawing::random(self.rows, self.cols, rng),
                |best| Drawing::of(&best.room),
            );
            (0..rng.within(1..=2)).for_each(|_| drawing.mutate(rng));
            let worst = best.as_ref().map_or(usize::MAX, |best| best.miss);
            best = drawing.mended().and_then(|room| self.rate(room, worst)).or(best);
            if best.as_ref().is_some_and(|best| best.miss == 0) {
                break;
            }
        }
        best
    }

    /// Rates `room`, if it is valid and misses by no more than `worst`.
    fn rate(&self, room: Room, worst: usize) -> Option<Rated> {
        let Outcome::Solved(found) = crate::count_solutions(&room, &mut judges_budget()) else {
            return None;
        };
        let (moves, is_of_kind) = (found.first.len(), self.kind.fits(&room, &found.first));
        let miss = moves.abs_diff(self.moves) + if is_of_kind { 0 } else { MOST_MOVES };
        (found.count == Some(1) && miss <= worst).then_some(Rated { room, moves, is_of_kind, miss })
    }
}
