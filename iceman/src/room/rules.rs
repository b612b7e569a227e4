//! The rules, on bitboards.
//!
//! Only the inside of a room is stored, since the border is always rock. So each set of squares of
//! a 10×10 room fits in one word, and the same code serves larger rooms on wider bitboards.
//!
//! A rule is a few operations on such sets. Here is `>` in the room on the left:
//!
//! ```text
//! the room    iceman    .toward(Right)    .below()    open - ice    new ice
//! X@.#X       1 0 0     0 1 0             0 0 0       1 1 1         0 0 0
//! XX.XX       0 0 0     0 0 0             0 1 0       0 1 0         0 1 0
//! X...X       0 0 0     0 0 0             0 0 0       1 1 1         0 0 0
//!                                         target      empty
//! ```
//!
//! `target` meets `empty`, so he makes ice there. The ice is joined on each side where its
//! neighbour is not empty, which is `target - empty.facing(side)`. Here that is both sides.
//!
//! Gravity moves every loose body at once: [`Terrain::loose`] finds those that nothing holds up,
//! [`State::lowered`] moves them down a row, and that repeats until none is loose.

use common::grid::Bitboard;

use crate::Move;
use crate::room::sides::{Side, SideView, Sided, sided};

/// The part of a room that no move can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Terrain<B> {
    /// Every square that is not rock.
    pub(crate) open: B,
    pub(crate) destination: B,
}

/// The part of a room that moves change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State<B> {
    pub(crate) iceman: B,
    pub(crate) ice: B,
    /// The ice that is joined to its neighbour on each side.
    pub(crate) joined: Sided<B>,
}

/// What a move does, before anything falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Step,
    Climb,
    Push,
    Make,
    Melt,
}

impl Deed {
    /// Whether anything can fall after this deed. Nothing falls after `Make`, because new ice is
    /// joined to what he stands on. Nothing falls after `Climb`, because he can climb only with
    /// nothing on his head.
    pub(crate) fn may_loosen(self) -> bool {
        !matches!(self, Self::Make | Self::Climb)
    }
}

/// Why a move does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idle {
    CastOnRock,
    TooHigh,
    NoHeadroom,
}

impl<B: Bitboard> Terrain<B> {
    /// The squares with rock under them.
    #[inline(always)]
    pub(crate) fn floor(&self) -> B {
        !self.open.above()
    }

    /// The squares with rock next to them on `side`.
    #[inline(always)]
    pub(crate) fn wall(&self, side: Side) -> B {
        !self.open.facing(side)
    }

    /// Makes a move, and lets everything come to rest.
    #[inline(never)]
    pub(crate) fn play(&self, state: &State<B>, step: Move) -> Result<State<B>, Idle> {
        let (mut state, deed) = self.act(state, step)?;
        if deed.may_loosen() {
            self.settle(&mut state);
        }
        Ok(state)
    }

    /// Makes a move, but lets nothing fall yet.
    pub(crate) fn act(&self, state: &State<B>, step: Move) -> Result<(State<B>, Deed), Idle> {
        self.act_inlined(*state, step)
    }

    /// [`Self::act`] for a vector kernel, which must have it inlined.
    #[inline(always)]
    pub(crate) fn act_inlined(
        &self,
        state: State<B>,
        step: Move,
    ) -> Result<(State<B>, Deed), Idle> {
        match step {
            Move::CastLeft => self.cast(state, Side::Left),
            Move::CastRight => self.cast(state, Side::Right),
            Move::GoLeft => self.go(state, Side::Left),
            Move::GoRight => self.go(state, Side::Right),
        }
    }

    /// The iceman makes or melts the ice below him on `side`.
    #[inline(always)]
    fn cast(&self, mut state: State<B>, side: Side) -> Result<(State<B>, Deed), Idle> {
        let target = state.iceman.toward(side).below();
        let empty = self.open - state.ice;
        if target.meets(empty) {
            for side in Side::BOTH {
                // Two squares gain a join on `side`: the new ice, unless it has an empty square
                // there, and any old ice that has the new ice there.
                let new_ice = target - empty.facing(side);
                let old_ice = target.facing(side) & state.ice;
                state.joined[side] |= new_ice | old_ice;
            }
            state.ice |= target;
            Ok((state, Deed::Make))
        } else if target.meets(state.ice) {
            for side in Side::BOTH {
                // The melted ice loses its join on `side`, as does the neighbour that has it there.
                state.joined[side] -= target | target.facing(side);
            }
            state.ice -= target;
            Ok((state, Deed::Melt))
        } else {
            Err(Idle::CastOnRock)
        }
    }

    /// The iceman steps, pushes or climbs toward `side`.
    #[inline(always)]
    fn go(&self, state: State<B>, side: Side) -> Result<(State<B>, Deed), Idle> {
        let ahead = state.iceman.toward(side);
        let empty = self.open - state.ice;
        if ahead.meets(empty) {
            Ok((State { iceman: ahead, ..state }, Deed::Step))
        } else if (ahead & state.ice).toward(side).meets(empty) {
            // He is on one side of the ice and the other side is empty, so it is a lone block.
            // It slides until it is over a gap or against something.
            let mut slid = ahead.toward(side);
            while !slid.below().meets(empty) && slid.toward(side).meets(empty) {
                slid = slid.toward(side);
            }
            Ok((State { ice: (state.ice - ahead) | slid, ..state }, Deed::Push))
        } else if !ahead.above().meets(empty) {
            Err(Idle::TooHigh)
        } else if !state.iceman.above().meets(empty) {
            Err(Idle::NoHeadroom)
        } else {
            Ok((State { iceman: ahead.above(), ..state }, Deed::Climb))
        }
    }

    /// Lets everything fall until it is at rest.
    #[inline(never)]
    pub(crate) fn settle(&self, state: &mut State<B>) {
        *state = self.settle_inlined(*state);
    }

    /// [`Self::settle`] for a vector kernel, which must have it inlined.
    #[inline(always)]
    pub(crate) fn settle_inlined(&self, mut state: State<B>) -> State<B> {
        loop {
            let loose = self.loose(&state);
            if loose.is_empty() {
                return state;
            }
            state = state.lowered(loose);
        }
    }

    /// The ice, and the iceman, that nothing holds up: the square below is empty, and no join holds.
    #[inline(always)]
    pub(crate) fn loose(&self, state: &State<B>) -> B {
        let bodies = state.ice | state.iceman;
        let unsupported = bodies & (self.open - bodies).above();
        state.unheld(unsupported, B::EMPTY)
    }

    /// `state` without the joins of ice that lies on rock, so that a search treats more states as
    /// equal. This is safe, because joins matter only to gravity, and ice on rock cannot fall. If
    /// that ice holds up a neighbour, the neighbour still records the join on its own square.
    #[inline(always)]
    pub(crate) fn normalized(&self, state: State<B>) -> State<B> {
        State { joined: sided!(side => state.joined[side] - self.floor()), ..state }
    }

    /// Applies `change` to each bitboard.
    #[inline(always)]
    pub(crate) fn map<To>(&self, change: impl Fn(B) -> To) -> Terrain<To> {
        Terrain { open: change(self.open), destination: change(self.destination) }
    }
}

impl<B: Bitboard> State<B> {
    /// The `unsupported` squares that no join holds in place. A join to one of `also_loose` does not
    /// count as holding.
    #[inline(always)]
    pub(crate) fn unheld(&self, unsupported: B, also_loose: B) -> B {
        let mut loose = unsupported;
        loop {
            // A join to anything that stays, rock included, holds the ice in place.
            let going = loose | also_loose;
            // For each side: the ice that is joined on that side to a neighbour which is not going.
            let holding_joins = sided!(side => self.joined[side] - going.facing(side));
            let held = loose & holding_joins.either();
            if held.is_empty() {
                return loose;
            }
            loose -= held;
        }
    }

    /// This state with the `loose` squares one row lower.
    #[inline(always)]
    pub(crate) fn lowered(self, loose: B) -> Self {
        self.map(
            #[inline(always)]
            |squares| (squares - loose) | (squares & loose).below(),
        )
    }
}

impl<B: Copy> State<B> {
    /// Applies `change` to each bitboard.
    #[inline(always)]
    pub(crate) fn map<To>(self, change: impl Fn(B) -> To) -> State<To> {
        let joined = sided!(side => change(self.joined[side]));
        State { iceman: change(self.iceman), ice: change(self.ice), joined }
    }
}
