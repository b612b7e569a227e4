//! A move in slow motion, for explaining and drawing it.

use std::fmt;

use common::grid::{Bitboard, Bits16x16};

use crate::physics::{Deed, Idle};
use crate::squares::Side;
use crate::{Move, Room};

/// One move, played out.
#[derive(Clone, Debug)]
pub struct Turn {
    pub(super) step: Move,
    pub(super) deed: Result<Deed, Idle>,
    pub(super) before: Room,
    /// The room when he has acted, and nothing has fallen yet.
    pub(super) acted: Room,
    /// What falls by one row, each moment after that.
    pub(super) falls: Vec<Bits16x16>,
    pub(super) after: Room,
}

impl Turn {
    pub(super) fn play(before: Room, step: Move) -> Self {
        let result = before.terrain.act(before.state, step);
        let acted = Room { state: result.map_or(before.state, |(state, _)| state), ..before };
        let (mut after, mut falls) = (acted, Vec::new());
        loop {
            let loose = after.terrain.loose(&after.state);
            if loose.is_empty() {
                return Self {
                    step,
                    deed: result.map(|(_, deed)| deed),
                    before,
                    acted,
                    falls,
                    after,
                };
            }
            after.state = after.state.lowered(loose);
            falls.push(loose);
        }
    }

    /// The turns of `moves`, one after another.
    pub(super) fn all(start: Room, moves: &[Move]) -> impl Iterator<Item = Self> {
        moves.iter().scan(start, |room, &step| {
            let turn = Self::play(*room, step);
            *room = turn.after;
            Some(turn)
        })
    }

    /// A word for what the move does.
    pub(super) fn verb(&self) -> &'static str {
        match self.deed {
            Ok(Deed::Step) => "step",
            Ok(Deed::Climb) => "climb",
            Ok(Deed::Push) => "push",
            Ok(Deed::Make) => "make",
            Ok(Deed::Melt) => "melt",
            Err(_) => "idle",
        }
    }

    /// Says why the move with this `number` does nothing, if it does nothing.
    pub(super) fn idleness(&self, number: u64) -> Option<String> {
        let idle = self.deed.err()?;
        Some(format!(
            "move {number} ({}) does nothing at {}: {idle}",
            self.step,
            self.before.iceman()
        ))
    }
}

impl Move {
    pub(super) fn side(self) -> Side {
        match self {
            Self::CastLeft | Self::GoLeft => Side::Left,
            Self::CastRight | Self::GoRight => Side::Right,
        }
    }
}

impl fmt::Display for Idle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CastOnRock => "the square that he casts on is rock",
            Self::TooHigh => "the way is blocked, and too high to climb",
            Self::NoHeadroom => "he has no headroom to climb",
        })
    }
}
