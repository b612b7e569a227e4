//! [Meet in the middle](https://en.wikipedia.org/wiki/Bidirectional_search): bidirectional search
//! on a Cayley graph. In such a graph, renaming the tiles turns a search from any board into a
//! search from the sorted one.
//!
//! Split an answer into a prefix and a suffix. Try every prefix. After each one, rename the tiles,
//! and look up the remaining task in the [`Ball`] around the sorted board. The ball holds every
//! suffix of up to r moves:
//!
//! ```text
//! sorted ── every prefix of p moves ──> x ── one look-up ──> target       p + r moves in all
//! ```
//!
//! Each further move multiplies the number of boards by about 1.8. So two halves of 25 moves visit
//! millions of boards, where one search of 50 moves would visit millions of millions. The ball is
//! kept, and is used for later pairs too.
//!
//! Why the answer is the shortest, and the first of those in ASCII order: lengths are tried in
//! increasing order, so no shorter answer exists. Each part of the first shortest answer is itself
//! the first shortest path to the board that it reaches, so its prefix is among those tried.
//! Prefixes are tried in ASCII order, and the ball holds the first suffix.
//!
//! A ball takes much time and memory, so its radius stays up to four moves below the suffix length.
//! The longer suffixes are only marked in a [`BloomFilter`], which has no false negatives. The few
//! prefixes that pass the filter are checked by a small search: four more moves, and a look-up in
//! the ball.
//!
//! The search is correct wherever the answer is split. Longer suffixes allow shorter prefixes, but
//! take time and memory to prepare. So the search counts its look-ups, and makes the suffixes one
//! move longer only when the look-ups would cost more than preparing those suffixes.

use std::time::Duration;

use common::search::{Budget, Limit, Stop};

use super::ball::Ball;
use super::bloom_filter::BloomFilter;
use crate::rules::Tiles;
use crate::solve::within_move_limit;
use crate::{Move, Width};

/// The approximate factor by which each further move multiplies the number of sequences.
const BRANCHING: f64 = 1.87;
/// The approximate cost of preparing one suffix, measured in look-ups.
const LOOKUPS_PER_SUFFIX: f64 = 2.5;
/// A high estimate of the time of one look-up. It is used to decide whether growing the suffixes
/// fits well within a time limit.
const SECONDS_PER_LOOKUP: f64 = 5e-8;
/// Up to this suffix length the `Ball` holds all the suffixes, and there is no filter.
const MAX_UNFILTERED_LENGTH: usize = 10;
/// The most moves by which the filter's suffixes may be longer than the ball's radius.
const MAX_FILTER_LEAD: usize = 4;
/// Growing the suffixes is cheap if it takes less than this part of a pair's time limit.
const CHEAP_PART_OF_TIME: f64 = 1.0 / 8.0;

/// Where a prefix has met a suffix.
struct Meeting {
    /// The board that the prefix reaches from the sorted one.
    middle: Tiles,
    suffix: Vec<Move>,
}

/// Why the listing of prefixes ended early.
enum Halt {
    Met(Meeting),
    Stopped(Limit),
}

#[derive(Debug)]
pub(crate) struct MeetInTheMiddle {
    pub(crate) width: Width,
    ball: Ball,
    filter: Option<BloomFilter>,
    /// An estimate of the look-ups made since the suffixes last grew.
    lookups: f64,
}

impl MeetInTheMiddle {
    pub(crate) fn new(width: Width) -> Result<Self, Limit> {
        Ok(Self { width, ball: Ball::new(width)?, filter: None, lookups: 0.0 })
    }

    /// The first shortest path from the sorted board to `target`.
    pub(crate) fn solve(&mut self, target: Tiles, budget: &mut Budget) -> Result<Vec<Move>, Stop> {
        if let Some(moves) = self.ball.path(target) {
            return within_move_limit(moves, budget);
        }
        // Try each longer length in turn. `deepen` fails if that length is over the move limit.
        let mut length = self.ball.radius() + 1;
        loop {
            let found = budget
                .deepen(length as u32)
                .and_then(|()| self.prepare_for(length, budget))
                .and_then(|()| self.answer_of_length(length, target, budget));
            match found {
                Ok(Some(moves)) => return Ok(moves),
                Ok(None) => length += 1,
                // The stop reports what is proved: every answer is longer than `length - 1` moves.
                Err(limit) => return Err(Stop::new(limit, length as u32 - 1)),
            }
        }
    }

    /// The first answer of exactly this `length`, if there is one. The caller knows that no shorter
    /// answer exists.
    fn answer_of_length(
        &self,
        length: usize,
        target: Tiles,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, Limit> {
        if length <= self.ball.radius() {
            return Ok(self.ball.path(target).filter(|moves| moves.len() == length));
        }
        let Some(Meeting { middle, suffix }) = self.first_meeting(length, target, budget)? else {
            return Ok(None);
        };
        // The search kept only the board in the middle, and not the prefix. So find the prefix
        // again, by a much smaller search for the path to that board.
        let prefix = self.answer_of_length(length - suffix.len(), middle, budget)?;
        Ok(prefix.map(|prefix| [prefix, suffix].concat()))
    }

    /// Tries the prefixes in ASCII order, until a suffix completes one to an answer of this `length`.
    fn first_meeting(
        &self,
        length: usize,
        target: Tiles,
        budget: &mut Budget,
    ) -> Result<Option<Meeting>, Limit> {
        let width = self.width;
        let (filter, suffix_length) = self.split(length);
        // After a prefix, some permutation remains for the suffix to do. Playing the prefix on the
        // inverse of the target gives the inverse of that remaining permutation. This is why the
        // ball and the filter store inverses.
        let inverse = target.places(width);
        // Takes the inverses that a batch of prefixes leads to. It ends the listing with an `Err`,
        // either at the first meeting or at a limit.
        let mut try_batch = |inverses: &[Tiles], _: &[Move]| {
            // No table grows during this search, so it reports 0 bytes to the memory limit.
            budget.spend_many(inverses.len(), || 0).map_err(Halt::Stopped)?;
            let candidates = match filter {
                Some(filter) => filter.keep_members(inverses),
                None => self.ball.keep_members(inverses),
            };
            for candidate in candidates {
                let remaining = candidate.places(width);
                let found = self.answer_of_length(suffix_length, remaining, budget);
                if let Some(suffix) = found.map_err(Halt::Stopped)? {
                    // Renaming the tiles gives what the same prefix does to the sorted board.
                    let middle = candidate.seen_from(inverse, width);
                    return Err(Halt::Met(Meeting { middle, suffix }));
                }
            }
            Ok(())
        };
        match self.ball.automaton.play_all(inverse, length - suffix_length, &mut try_batch) {
            Ok(()) => Ok(None),
            Err(Halt::Met(meeting)) => Ok(Some(meeting)),
            Err(Halt::Stopped(limit)) => Err(limit),
        }
    }

    /// How to search for answers of this `length`: the filter to use, if any, and the length of the
    /// suffixes. The filter is used only if its suffixes are shorter than the answer.
    fn split(&self, length: usize) -> (Option<&BloomFilter>, usize) {
        let filter = self.filter.as_ref().filter(|filter| filter.length < length);
        (filter, filter.map_or(self.ball.radius(), |filter| filter.length))
    }

    /// The length of the prefixes in a search for answers of this `length`.
    fn prefix_length(&self, length: usize) -> usize {
        let (_, suffix_length) = self.split(length);
        length.saturating_sub(suffix_length)
    }

    /// Before a search for answers of this `length`, makes the suffixes one move longer if that
    /// will save time.
    fn prepare_for(&mut self, length: usize, budget: &mut Budget) -> Result<(), Limit> {
        let prefix = self.prefix_length(length);
        let longest_suffix =
            self.filter.as_ref().map_or(self.ball.radius(), |filter| filter.length);
        let cost = LOOKUPS_PER_SUFFIX * sequences(longest_suffix + 1);
        // The suffixes grow when the look-ups so far, plus those of the coming search, exceed
        // `cost`. Normally the look-ups of earlier pairs count too. But if growing could take much
        // of this pair's time limit, only an estimate of this pair's look-ups counts.
        let seconds = cost * SECONDS_PER_LOOKUP;
        let is_cheap = |limit: Duration| seconds < CHEAP_PART_OF_TIME * limit.as_secs_f64();
        let earlier = if budget.limits().time().is_none_or(is_cheap) {
            self.lookups
        } else {
            sequences(prefix)
        };
        if earlier + sequences(prefix) > cost {
            match self.grow(longest_suffix + 1, budget) {
                Ok(()) => self.lookups = 0.0,
                // There is no memory for longer suffixes, so go on with longer prefixes.
                Err(Limit::Memory) if prefix <= longest_prefix(longest_suffix) => {}
                Err(limit) => return Err(limit),
            }
        }
        // If the suffixes have grown, the prefixes are now shorter.
        self.lookups += sequences(self.prefix_length(length));
        Ok(())
    }

    /// Grows the ball, the filter or both to cover suffixes of this `length`, which is one more
    /// than before.
    fn grow(&mut self, length: usize, budget: &mut Budget) -> Result<(), Limit> {
        let filter_bytes = self.filter.as_ref().map_or(0, BloomFilter::bytes);
        // The ball grows while it is small, and later whenever the filter would get too far ahead.
        if length <= MAX_UNFILTERED_LENGTH || length > self.ball.radius() + MAX_FILTER_LEAD {
            self.ball.grow(filter_bytes, budget)?;
        }
        if length > self.ball.radius() {
            // One more move makes fewer than twice as many sequences.
            let before = self.filter.as_ref().map_or(self.ball.last_layer(), |filter| filter.added);
            let expected = 2 * before;
            let held = self.ball.bytes() + filter_bytes;
            let automaton = &self.ball.automaton;
            let filter = BloomFilter::build(automaton, self.width, length, expected, held, budget)?;
            self.filter = Some(filter);
        }
        Ok(())
    }
}

/// An estimate of the number of move sequences of this `length` that the search tries: those that
/// the [automaton](super::automaton) does not prune.
fn sequences(length: usize) -> f64 {
    // The first moves multiply the number by more than `BRANCHING`. The 3 allows for that.
    (0..length).fold(3.0, |count, _| count * BRANCHING)
}

/// The longest prefix to try when there is no memory for suffixes longer than `length`. Without a
/// cap, a search under a small memory limit would run for hours instead of reporting that limit.
///
/// Each further move of the prefix multiplies the time by [`BRANCHING`].
fn longest_prefix(length: usize) -> usize {
    /// Prefixes this much longer than the suffixes are 150 times as many.
    const MAX_EXTRA_MOVES: usize = 8;
    /// There are 230 million prefixes of this length. Longer ones take more than a few seconds.
    const MAX_QUICK_LENGTH: usize = 29;
    /// Prefixes this much longer take less than three times as long as preparing the suffixes did,
    /// so they are always allowed.
    const MIN_EXTRA_MOVES: usize = 3;
    (length + MAX_EXTRA_MOVES).min(MAX_QUICK_LENGTH).max(length + MIN_EXTRA_MOVES)
}
