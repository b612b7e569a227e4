//! Splits a move into its stages, so that it can be explained and drawn.

use std::fmt;

use common::grid::{Bitboard, Bits32x32, Direction, Pos};
use itertools::Itertools;

use crate::room::rules::{Deed, Idle};
use crate::room::{Scene, places, with_scene};
use crate::{Move, Room};

/// One move, with the room at each of its stages.
#[derive(Clone, Debug)]
pub(super) struct Turn {
    pub(super) step: Move,
    /// What the move does, or why it does nothing.
    pub(super) deed: Result<Deed, Idle>,
    pub(super) before: Room,
    /// The room after the iceman has acted, but before anything falls.
    pub(super) acted: Room,
    /// The fall, one row at a time. Each entry holds the squares whose contents drop by one row.
    pub(super) falls: Vec<Bits32x32>,
    pub(super) after: Room,
}

impl Turn {
    /// Plays `step` in the room `before`, and records each stage.
    pub(super) fn play(before: Room, step: Move) -> Self {
        let mut acted = before;
        let mut falls = Vec::new();
        let deed = with_scene!(&mut acted.scene, Scene { terrain, state } => {
            terrain.act(state, step).map(|(next, deed)| {
                *state = next;
                deed
            })
        });
        // Use the largest bitboards for every room, so that this loop is compiled only once.
        let Scene { terrain, mut state } = acted.resized::<Bits32x32>();
        loop {
            let loose = terrain.loose(&state);
            if loose.is_empty() {
                break;
            }
            state = state.lowered(loose);
            falls.push(loose);
        }
        let after = before.play(step);
        Self { step, deed, before, acted, falls, after }
    }

    /// Plays `moves` from `start`, and returns the turn of each.
    pub(super) fn all(start: Room, moves: &[Move]) -> impl Iterator<Item = Self> {
        moves.iter().scan(start, |room, &step| {
            let turn = Self::play(*room, step);
            *room = turn.after;
            Some(turn)
        })
    }

    /// The square that he casts on, if he makes or melts ice. Otherwise the square ahead of him.
    pub(super) fn target(&self) -> Pos {
        let ahead = self.before.iceman().step(self.step.side().direction());
        match self.deed {
            Ok(Deed::Make | Deed::Melt) => ahead.step(Direction::Down),
            _ => ahead,
        }
    }

    /// Where the block that he pushes has slid to, before anything falls. `None` if he pushes none.
    pub(super) fn pushed_to(&self) -> Option<Pos> {
        if self.deed != Ok(Deed::Push) {
            return None;
        }
        let ice = |room: &Room| room.resized::<Bits32x32>().state.ice;
        places(ice(&self.acted) - ice(&self.before)).next()
    }

    /// Where the thing that is at `pos` before the fall comes to rest.
    pub(super) fn landing(&self, mut pos: Pos) -> Pos {
        for &loose in &self.falls {
            if places(loose).contains(&pos) {
                pos = pos.step(Direction::Down);
            }
        }
        pos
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

    /// If the move does nothing, a message that says why. `number` is the move's number in that
    /// message.
    pub(super) fn idleness(&self, number: u64) -> Option<String> {
        let idle = self.deed.err()?;
        let step = self.step;
        let iceman = self.before.iceman();
        Some(format!("move {number} ({step}) does nothing at {iceman}: {idle}"))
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
