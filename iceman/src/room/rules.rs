//! The rules, on bitboards.
//!
//! Only the inside of a room is held, since the border is always rock. A 10×10 room so fits in
//! single words, and the same code serves larger rooms on wider ones.

use common::grid::Bitboard;

use crate::Move;
use crate::room::sides::{Side, SideView, Sided, sided};

/// What no move can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Terrain<B> {
    /// Every square that is not rock.
    pub(crate) open: B,
    pub(crate) destination: B,
}

/// What moves change.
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
        let (mut state, deed) = self.act(*state, step)?;
        // New ice is joined to what he stands on, and a climber has nothing on his head. So
        // nothing falls after those two.
        if !matches!(deed, Deed::Make | Deed::Climb) {
            self.settle(&mut state);
        }
        Ok(state)
    }

    /// Makes a move, and leaves what it loosens in the air.
    #[inline]
    pub(crate) fn act(&self, state: State<B>, step: Move) -> Result<(State<B>, Deed), Idle> {
        match step {
            Move::CastLeft => self.cast(state, Side::Left),
            Move::CastRight => self.cast(state, Side::Right),
            Move::GoLeft => self.go(state, Side::Left),
            Move::GoRight => self.go(state, Side::Right),
        }
    }

    #[inline]
    fn cast(&self, mut state: State<B>, side: Side) -> Result<(State<B>, Deed), Idle> {
        let target = state.iceman.toward(side).below();
        let empty = self.open - state.ice;
        if target.meets(empty) {
            for side in Side::BOTH {
                state.joined[side] |=
                    (target - empty.facing(side)) | (target.facing(side) & state.ice);
            }
            state.ice |= target;
            Ok((state, Deed::Make))
        } else if target.meets(state.ice) {
            for side in Side::BOTH {
                state.joined[side] -= target | target.facing(side);
            }
            state.ice -= target;
            Ok((state, Deed::Melt))
        } else {
            Err(Idle::CastOnRock)
        }
    }

    #[inline]
    fn go(&self, state: State<B>, side: Side) -> Result<(State<B>, Deed), Idle> {
        let ahead = state.iceman.toward(side);
        let empty = self.open - state.ice;
        if ahead.meets(empty) {
            Ok((State { iceman: ahead, ..state }, Deed::Step))
        } else if (ahead & state.ice).toward(side).meets(empty) {
            // With him on one side and nothing on the other, the ice is joined to neither.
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
    pub(crate) fn settle(&self, state: &mut State<B>) {
        *state = self.settled(*state);
    }

    /// The body of [`Self::settle`], for a vector kernel to inline.
    #[inline(always)]
    pub(crate) fn settled(&self, mut state: State<B>) -> State<B> {
        loop {
            let loose = self.loose(&state);
            if loose.is_empty() {
                return state;
            }
            state = state.lowered(loose);
        }
    }

    /// The ice, and the iceman, that nothing holds up.
    #[inline(always)]
    pub(crate) fn loose(&self, state: &State<B>) -> B {
        let bodies = state.ice | state.iceman;
        state.unheld(bodies & (self.open - bodies).above(), B::EMPTY)
    }

    /// `state`, less the joins of ice that lies on rock. Joins matter only to gravity, and such
    /// ice cannot fall. Its neighbours keep their own record of a join, so states merge safely.
    #[inline(always)]
    pub(crate) fn normalized(&self, state: State<B>) -> State<B> {
        State { joined: sided!(side => state.joined[side] - self.floor()), ..state }
    }

    #[inline(always)]
    pub(crate) fn map<To>(&self, change: impl Fn(B) -> To) -> Terrain<To> {
        Terrain { open: change(self.open), destination: change(self.destination) }
    }
}

impl<B: Bitboard> State<B> {
    /// The `unsupported` squares that no join holds, if those `also_loose` hold nothing.
    #[inline(always)]
    pub(crate) fn unheld(&self, unsupported: B, also_loose: B) -> B {
        let mut loose = unsupported;
        loop {
            // A join to anything that stays, rock included, holds the ice in place.
            let going = loose | also_loose;
            let held = loose & sided!(side => self.joined[side] - going.facing(side)).either();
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
    #[inline(always)]
    pub(crate) fn map<To>(self, change: impl Fn(B) -> To) -> State<To> {
        let joined = sided!(side => change(self.joined[side]));
        State { iceman: change(self.iceman), ice: change(self.ice), joined }
    }
}
