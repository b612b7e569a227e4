//! Hill climbing: change a few squares, and keep the change unless it takes the room further from
//! the wanted kind and length. A room's *miss* is that distance, and is 0 if both are right.

use common::judge::Rng;

use super::kind::Kind;
use super::oversize;
use crate::Room;
use crate::cli::puzzle::{MAX_MOVES, MAX_SIDE, promised_answer};
use crate::parse::drawing::Drawing;

/// The miss for being of the wrong kind. It is more than any wrong length can add.
const WRONG_KIND: usize = MAX_MOVES;

/// The wanted kind and size of a room, and the wanted length of its answer.
pub(super) struct Aim {
    pub(super) kind: Kind,
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) moves: usize,
}

impl Aim {
    /// Whether it is beyond the judge's limits.
    pub(super) fn is_oversize(&self) -> bool {
        self.rows.max(self.cols) > MAX_SIDE || self.moves > MAX_MOVES
    }

    /// A room of the wanted kind. If `is_exact`, or if the room is oversize, its answer has the
    /// wanted length too.
    pub(super) fn find(&self, is_exact: bool, rng: &mut Rng) -> Option<Room> {
        // The most climbs, each from a new random room, and the changes that each may try.
        let climbs = if self.is_oversize() { 12 } else { 400 };
        let tries = if self.is_oversize() { 1000 + 20 * self.rows * self.cols } else { 1000 };
        // A miss below `WRONG_KIND` means the right kind, with an answer of any length.
        let max_miss = if is_exact || self.is_oversize() { 0 } else { WRONG_KIND - 1 };
        (0..climbs).find_map(|_| self.climb(tries, max_miss, rng))
    }

    /// The best valid room that one short hill climb finds. Its kind and the length of its answer
    /// may both differ from the wanted ones.
    pub(super) fn find_roughly(&self, rng: &mut Rng) -> Option<Room> {
        let climbs = 400;
        let tries = 300;
        let any_miss = usize::MAX;
        // A climb fails only if it meets no valid room at all.
        (0..climbs).find_map(|_| self.climb(tries, any_miss, rng))
    }

    /// Tries at most `tries` changes, and returns the best valid room, unless its miss is over
    /// `max_miss`. An oversize room needs a longer climb, so each gain renews its tries.
    fn climb(&self, tries: usize, max_miss: usize, rng: &mut Rng) -> Option<Room> {
        let max_changes = if self.is_oversize() { 3 } else { 2 };
        let mut best = None;
        let mut least_miss = usize::MAX;
        let mut tries_left = tries;
        while least_miss > 0 && tries_left > 0 {
            tries_left -= 1;
            let mut drawing = match &best {
                Some(best) => Drawing::of(best),
                None => Drawing::random(self.rows, self.cols, rng),
            };
            for _ in 0..rng.within(1..=max_changes) {
                drawing.mutate(rng);
            }
            let changed = drawing.mended().filter(|&room| Some(room) != best);
            if let Some((room, miss)) = changed.and_then(|room| self.rate(room))
                && miss <= least_miss
            {
                if miss < least_miss && self.is_oversize() {
                    tries_left = tries;
                }
                best = Some(room);
                least_miss = miss;
            }
        }
        best.filter(|_| least_miss <= max_miss)
    }

    /// The room and its miss, or `None` unless it has exactly one shortest answer, not too long. An
    /// oversize room comes back with its destination moved, as far away as the wanted length allows.
    fn rate(&self, room: Room) -> Option<(Room, usize)> {
        let (room, answer) = if self.is_oversize() {
            oversize::with_far_destination(&room, self.moves)?
        } else {
            (room, promised_answer(&room)?)
        };
        let wrong_kind = if self.is_oversize() { oversize::WRONG_KIND } else { WRONG_KIND };
        let kind_miss = if self.kind.fits(&room, &answer) { 0 } else { wrong_kind };
        Some((room, answer.len().abs_diff(self.moves) + kind_miss))
    }
}
