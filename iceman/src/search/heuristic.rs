//! A lower bound on the moves left, which is to say an *admissible heuristic*: play every move at
//! once, and forget nothing. Planners call this *delete relaxation*, and the bound h-max (Bonet and
//! Geffner, "Planning as heuristic search", 2001).
//!
//! A [`Relaxed`] state holds, for each fact about a square, whether it *may* be true. It starts as
//! the facts of one state. A turn adds the effects of every move whose conditions may each be true,
//! and takes nothing away. Here `@` is wherever he may be, and `O` wherever ice may be:
//!
//! ```text
//! start     turn 1    turn 2    turn 3
//! X@.#X     X@.#X     X@@#X     X@@@X      he may be on the destination: the bound is 3
//! XX.XX     XXOXX     XXOXX     XXOXX
//! X...X     X.@.X     X@@@X     X@@@X      the square with ice may also still be empty
//! ```
//!
//! Why it is a bound: each line of a turn mirrors a rule, with "is" weakened to "may be".
//! By induction, after t turns it holds all the facts of every state within t moves. So no answer
//! is shorter than the turn at which the iceman may first be on the destination, and if a turn adds
//! nothing before then, there is no answer at all.
//!
//! Why it is a good one: a bridge costs two turns a square, as it does in play, and he can only
//! climb where ice can really be brought, since what he makes lies a row below him. Each fact is a
//! bitboard, so a turn is a few hundred word operations.

use common::grid::{Bitboard, Direction};

use crate::room::rules::{State, Terrain};
use crate::room::sides::{Side, SideView, Sided, sided};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Relaxed<B> {
    /// Where the iceman may come to rest.
    pub(crate) iceman: B,
    /// Where ice may come to rest.
    pub(crate) ice: B,
    /// Squares that may hold no ice.
    pub(crate) empty: B,
    /// Where there may be ice that is not joined on that side.
    free_end: Sided<B>,
    /// What he may be able to climb when going that way: rock, and ice with something behind it.
    /// It is kept apart from `ice` so that a pushed block is not taken to back up its former self.
    firm: Sided<B>,
}

impl<B: Bitboard> Relaxed<B> {
    /// A lower bound on the moves that `state` needs, or `None` if it cannot be won.
    ///
    /// The search uses the vector versions in [`kernels`](super::kernels) where it can.
    pub(crate) fn bound(terrain: &Terrain<B>, state: &State<B>) -> Option<u32> {
        let mut relaxed = Self::of(terrain, state);
        let mut turns = 0;
        while !relaxed.iceman.meets(terrain.destination) {
            let (next, _) = relaxed.after_turn(terrain);
            if next == relaxed {
                return None;
            }
            relaxed = next;
            turns += 1;
        }
        Some(turns)
    }

    /// What may be true after each turn, with the squares that ice may fall out of during it.
    #[cfg(test)]
    pub(crate) fn turns(terrain: &Terrain<B>, state: &State<B>) -> impl Iterator<Item = (Self, B)> {
        let first = Self::of(terrain, state).after_turn(terrain);
        std::iter::successors(Some(first), |(relaxed, _)| Some(relaxed.after_turn(terrain)))
    }

    /// All that may ever be true, and every square that ice may ever fall out of. It plays turns
    /// until one adds nothing.
    pub(crate) fn ever(terrain: &Terrain<B>, state: &State<B>) -> (Self, B) {
        let mut relaxed = Self::of(terrain, state);
        loop {
            let (next, falling) = relaxed.after_turn(terrain);
            if next == relaxed {
                return (relaxed, falling);
            }
            relaxed = next;
        }
    }

    /// One turn, compiled once for all callers but the vector kernels.
    #[inline(never)]
    pub(crate) fn after_turn(mut self, terrain: &Terrain<B>) -> (Self, B) {
        let falling = self.turn(terrain, self.walk(terrain));
        (self, falling)
    }

    #[inline(always)]
    pub(crate) fn of(terrain: &Terrain<B>, state: &State<B>) -> Self {
        let empty = terrain.open - state.ice;
        Self {
            iceman: state.iceman,
            ice: state.ice,
            empty,
            free_end: sided!(side => state.ice - state.joined[side]),
            firm: sided!(side => !terrain.open | (state.ice - empty.facing(side))),
        }
    }

    /// The squares of which more may be true than in `earlier`.
    #[inline(always)]
    pub(super) fn gains_over(&self, earlier: &Self) -> B {
        let ends = sided!(side => (self.free_end[side] - earlier.free_end[side]) | (self.firm[side] - earlier.firm[side]));
        (self.iceman - earlier.iceman)
            | (self.ice - earlier.ice)
            | (self.empty - earlier.empty)
            | ends.either()
    }

    /// Where one step or climb may bring him. A step moves no ice but that on his head, which
    /// cannot get under him, so he lands on what was there.
    #[inline(always)]
    pub(super) fn walk(&self, terrain: &Terrain<B>) -> B {
        let fallen = (self.iceman.beside() & self.empty).fill(Direction::Down, self.empty);
        let has_headroom = self.iceman & self.empty.below();
        let climbed = sided!(side => has_headroom.toward(side) & self.firm[side]).either();
        (fallen & self.supported(terrain)) | (climbed.above() & self.empty)
    }

    /// Plays every move at once, given where he may get `on_foot`. Returns the squares that ice
    /// may fall out of meanwhile.
    #[inline(always)]
    pub(super) fn turn(&mut self, terrain: &Terrain<B>, on_foot: B) -> B {
        let before = *self;
        let slides = sided!(side => self.act(terrain, &before, side));
        let bars = self.loosen(before.ice);

        // A pushed block lands on what was there. A bar may be caught at any height, by its other
        // squares or by what falls with it, and is taken to have free ends all along.
        let supported = before.supported(terrain);
        let stopped = sided!(side => slides[side] & supported & (terrain.wall(side) | before.ice.facing(side)));
        let dropped = (slides.either().below() & before.empty).fill(Direction::Down, before.empty);
        let caught = bars.below().fill(Direction::Down, self.empty);
        let landed = (dropped & supported) | caught;
        let moved = landed | stopped.either();
        self.ice |= moved;
        for side in Side::BOTH {
            let blocked = terrain.wall(side) | self.ice.facing(side);
            self.free_end[side] |= moved;
            self.firm[side] |= (moved & blocked) | (self.ice & moved.facing(side));
        }

        // He goes down with the bar that he stands on, and stays on top of it.
        let riding = (before.iceman.below() & bars).fill(Direction::Down, self.empty);
        self.iceman |= on_foot | riding.above();
        bars | dropped | dropped.above()
    }

    /// Adds the push and the cast toward `side`, as made from `before`. Returns the squares that a
    /// pushed block may slide through.
    #[inline(always)]
    fn act(&mut self, terrain: &Terrain<B>, before: &Self, side: Side) -> B {
        let &Self { iceman, ice, empty, free_end, .. } = before;
        let (ahead, back) = (iceman.toward(side), side.opposite());
        let blocked = terrain.wall(side) | ice.facing(side);

        let pushed = ahead & free_end.both() & empty.facing(side);
        let (made, melted) = (ahead.below() & empty, ahead.below() & ice);
        self.ice |= made;
        self.empty |= melted | pushed;
        // New ice is joined to, and backed by, what he stands on.
        self.free_end[side] |= (melted.facing(side) & ice) | (made & empty.facing(side));
        self.free_end[back] |= melted.facing(back) & ice;
        self.firm[side] |= (made & blocked) | (made.facing(side) & ice);
        self.firm[back] |= made | (made.facing(back) & ice);
        pushed.toward(side).fill(side.direction(), empty & before.supported(terrain).toward(side))
    }

    /// The part of the `old_ice` that may fall: runs with nothing under them, between two free
    /// ends. Each empties its squares, which may free more.
    #[inline(always)]
    fn loosen(&mut self, old_ice: B) -> B {
        loop {
            let unsupported = old_ice & self.empty.above();
            let runs = sided!(from => (unsupported & self.free_end[from]).fill(from.opposite().direction(), unsupported));
            let bars = runs.both();
            let frees_more = (bars - self.empty).above().meets(old_ice);
            self.empty |= bars;
            if !frees_more {
                return bars;
            }
        }
    }

    /// The squares that may have rock or ice under them.
    #[inline(always)]
    fn supported(&self, terrain: &Terrain<B>) -> B {
        terrain.floor() | self.ice.above()
    }
}
