//! A room's answer, played move by move, and the ways to count what happens in it.

use common::grid::{Bitboard, Bits8x8};
use itertools::Itertools;

use crate::cli::puzzle::promised_answer;
use crate::cli::turn::Turn;
use crate::room::Scene;
use crate::room::rules::Deed;
use crate::room::sides::Side;
use crate::{Move, Pos, Room};

/// A valid room and its answer.
#[derive(Clone)]
pub(super) struct Answer {
    pub(super) room: Room,
    pub(super) start: Pos,
    pub(super) goal: Pos,
    pub(super) turns: Vec<Turn>,
}

impl Answer {
    /// `None` if the `room` breaks a promise of the judge.
    pub(super) fn of(room: Room) -> Option<Self> {
        let turns = Turn::all(room, &promised_answer(&room)?).collect();
        Some(Self { room, start: room.iceman(), goal: room.destination(), turns })
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Move> {
        self.turns.iter().map(|turn| turn.step)
    }

    /// The highest `value` of any turn.
    pub(super) fn most(&self, value: &dyn Fn(&Turn) -> usize) -> usize {
        self.turns.iter().map(value).max().unwrap_or(0)
    }

    /// The number of turns that pass the `test`.
    pub(super) fn count(&self, test: &dyn Fn(&Turn) -> bool) -> usize {
        self.turns.iter().filter(|turn| test(turn)).count()
    }

    /// The most turns in a row that pass the `test`.
    pub(super) fn run(&self, test: &dyn Fn(&Turn) -> bool) -> usize {
        self.turns.split(|turn| !test(turn)).map(<[Turn]>::len).max().unwrap_or(0)
    }

    /// The most turns that pass the `test` and have the same target.
    pub(super) fn on_one_square(&self, test: &dyn Fn(&Turn) -> bool) -> usize {
        let targets = self.turns.iter().filter(|turn| test(turn)).map(Turn::target);
        most_repeats(targets)
    }

    /// The number of turns that do `deed` on a square where an earlier turn did `earlier`.
    pub(super) fn follow_ups(&self, earlier: Deed, deed: Deed) -> usize {
        let follows_up = |&(index, turn): &(usize, &Turn)| {
            let is_earlier = |old: &Turn| old.does(earlier) && old.target() == turn.target();
            turn.does(deed) && self.turns[..index].iter().any(is_earlier)
        };
        self.turns.iter().enumerate().filter(follows_up).count()
    }

    /// How often he changes between left and right, in the turns that pass the `test`.
    pub(super) fn reversals(&self, test: &dyn Fn(&Turn) -> bool) -> usize {
        let sides = self.turns.iter().filter(|turn| test(turn)).map(Turn::is_leftward);
        sides.dedup().count().saturating_sub(1)
    }

    /// The start, and then each square that he moves to.
    pub(super) fn path(&self) -> impl Iterator<Item = Pos> {
        [self.start].into_iter().chain(self.turns.iter().map(Turn::end)).dedup()
    }

    /// The most that the moves made and an `estimate` from his square add up to. A search that
    /// prunes with this estimate loses the answer if the sum is over its limit.
    pub(super) fn highest_sum(&self, estimate: &dyn Fn(Pos) -> usize) -> usize {
        self.turns
            .iter()
            .zip(1..)
            .map(|(turn, made)| made + estimate(turn.end()))
            .max()
            .unwrap_or(0)
    }

    /// The most moves that are still left before a turn that passes the `test`.
    pub(super) fn moves_left(&self, test: &dyn Fn(&Turn) -> bool) -> usize {
        self.turns.iter().skip_while(|turn| !test(turn)).count()
    }
}

impl Turn {
    pub(super) fn does(&self, deed: Deed) -> bool {
        self.deed == Ok(deed)
    }

    pub(super) fn is_cast(&self) -> bool {
        self.does(Deed::Make) || self.does(Deed::Melt)
    }

    pub(super) fn is_leftward(&self) -> bool {
        self.step.side() == Side::Left
    }

    /// His square before the move.
    pub(super) fn start(&self) -> Pos {
        self.before.iceman()
    }

    /// His square after the move.
    pub(super) fn end(&self) -> Pos {
        self.after.iceman()
    }

    pub(super) fn he_moves(&self) -> bool {
        self.start() != self.end()
    }

    /// The rows that he falls.
    pub(super) fn fall(&self) -> usize {
        rows_below(self.end(), self.start())
    }

    /// The columns that a pushed block slides, or 0.
    pub(super) fn slide(&self) -> usize {
        self.pushed_to().map_or(0, |block| across(block, self.target()))
    }

    /// The squares that had ice before the move, and have none after it.
    pub(super) fn cleared(&self) -> Bits8x8 {
        ice(&self.before) - ice(&self.after)
    }

    /// The squares that had no ice before the move, and have ice after it.
    pub(super) fn filled(&self) -> Bits8x8 {
        ice(&self.after) - ice(&self.before)
    }
}

/// A judge's room fits on the smallest bitboards.
pub(super) fn scene(room: &Room) -> Scene<Bits8x8> {
    room.resized()
}

pub(super) fn ice(room: &Room) -> Bits8x8 {
    scene(room).state.ice
}

/// The number of `squares`.
pub(super) fn size(squares: Bits8x8) -> usize {
    squares.count() as usize
}

/// How often the most frequent of the `squares` comes.
pub(super) fn most_repeats(squares: impl Iterator<Item = Pos>) -> usize {
    squares.sorted().dedup_with_count().map(|(count, _)| count).max().unwrap_or(0)
}

/// How many rows `pos` is below `other`, or 0.
pub(super) fn rows_below(pos: Pos, other: Pos) -> usize {
    pos.row.saturating_sub(other.row)
}

pub(super) fn across(pos: Pos, other: Pos) -> usize {
    pos.col.abs_diff(other.col)
}

/// The Manhattan distance.
pub(super) fn distance(pos: Pos, other: Pos) -> usize {
    pos.row.abs_diff(other.row) + across(pos, other)
}

/// The moves from `pos` to the `goal`, if each could be a climb or a fall of any height.
pub(super) fn least_moves(pos: Pos, goal: Pos) -> usize {
    across(pos, goal).max(rows_below(pos, goal)).max(usize::from(pos != goal))
}
