//! The lower bound: play every move at once, and forget nothing.
//!
//! A [`Reach`] holds, for each fact about a square, whether it *may* be true. It starts as the
//! facts of one state. A turn adds the effects of every move whose conditions may each be true,
//! and takes nothing away.
//!
//! Why it is a bound: each line of [`Reach::turn`] mirrors a rule, with "is" weakened to "may be".
//! By induction, after t turns the reach holds all the facts of every state within t moves. So no
//! answer is shorter than the turn at which the iceman may first be on the destination, and if a
//! turn adds nothing before then, there is no answer at all.
//!
//! Why it is a good one: a bridge costs two turns a square, as it does in play, and he can only
//! climb where ice can really be brought, since what he makes lies a row below him.

use common::grid::{Bitboard, Direction};

use crate::physics::{State, Terrain};
use crate::squares::{Side, Sided, Squares};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Reach<B> {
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

/// What the moves of one turn leave for gravity to finish.
struct Unsettled<B> {
    stepped: B,
    pushed_off: B,
}

impl<B: Bitboard> Reach<B> {
    /// A number of moves that `state` needs at least, or `None` if it cannot be won.
    #[inline]
    pub(crate) fn bound(terrain: &Terrain<B>, state: &State<B>) -> Option<u32> {
        let (mut reach, mut turns) = (Self::of(terrain, state), 0);
        while !reach.iceman.meets(terrain.destination) {
            let before = reach;
            reach.turn(terrain);
            if reach == before {
                return None;
            }
            turns += 1;
        }
        Some(turns)
    }

    /// All that may ever be true, and the squares that ice may ever fall out of.
    pub(crate) fn ever(terrain: &Terrain<B>, state: &State<B>) -> (Self, B) {
        let mut reach = Self::of(terrain, state);
        loop {
            let before = reach;
            let falling = reach.turn(terrain);
            if reach == before {
                return (reach, falling);
            }
        }
    }

    #[inline(always)]
    fn of(terrain: &Terrain<B>, state: &State<B>) -> Self {
        let empty = terrain.open - state.ice;
        Self {
            iceman: state.iceman,
            ice: state.ice,
            empty,
            free_end: Sided::new(|side| state.ice - state.joined[side]),
            firm: Sided::new(|side| !terrain.open | (state.ice - empty.facing(side))),
        }
    }

    /// Plays every move at once. Returns the squares that ice may fall out of meanwhile.
    #[inline(always)]
    fn turn(&mut self, terrain: &Terrain<B>) -> B {
        let before = *self;
        let mut unsettled = Unsettled { stepped: B::EMPTY, pushed_off: B::EMPTY };
        self.act(terrain, &before, Side::Left, &mut unsettled);
        self.act(terrain, &before, Side::Right, &mut unsettled);
        self.fall(terrain, &before, &unsettled)
    }

    /// Adds both moves toward `side`, as made from `before`.
    #[inline(always)]
    fn act(
        &mut self,
        terrain: &Terrain<B>,
        before: &Self,
        side: Side,
        unsettled: &mut Unsettled<B>,
    ) {
        let &Self { iceman, ice, empty, free_end, firm } = before;
        let back = side.opposite();
        let ahead = iceman.toward(side);
        let blocked = terrain.wall(side) | ice.facing(side);
        let supported = terrain.floor() | ice.above();

        unsettled.stepped |= ahead & empty;
        self.iceman |= ((iceman & empty.below()).toward(side) & firm[side]).above() & empty;

        let pushed = ahead & free_end[side] & free_end[back] & empty.facing(side);
        let slide = pushed.toward(side).fill(side.direction(), empty & supported.toward(side));
        let stopped = slide & blocked & supported;
        unsettled.pushed_off |= slide & empty.above();

        let (made, melted) = (ahead.below() & empty, ahead.below() & ice);
        self.ice |= made | stopped;
        self.empty |= melted | pushed;
        // New ice is joined to, and backed by, what he stands on.
        self.free_end[side] |= stopped | (melted.facing(side) & ice) | (made & empty.facing(side));
        self.free_end[back] |= stopped | (melted.facing(back) & ice);
        self.firm[side] |= stopped | (made & blocked) | (made.facing(side) & ice);
        self.firm[back] |= made | ((made | stopped).facing(back) & ice);
    }

    #[inline(always)]
    fn fall(&mut self, terrain: &Terrain<B>, before: &Self, unsettled: &Unsettled<B>) -> B {
        // A bar that falls is a run of unsupported ice between two free ends. It may free more.
        let bars = loop {
            let unsupported = self.ice & self.empty.above();
            let run = |from: Side| {
                (unsupported & self.free_end[from]).fill(from.opposite().direction(), unsupported)
            };
            let bars = run(Side::Left) & run(Side::Right);
            if (bars - self.empty).is_empty() {
                break bars;
            }
            self.empty |= bars;
        };

        // A pushed block lands on what was there. A bar may be caught at any height, by its other
        // squares or by what falls with it, and is taken to have free ends all along.
        let supported = terrain.floor() | before.ice.above();
        let dropped = unsettled.pushed_off.below().fill(Direction::Down, before.empty);
        let landed = (dropped & supported) | bars.below().fill(Direction::Down, self.empty);
        self.ice |= landed;
        for side in Side::BOTH {
            self.free_end[side] |= landed;
            self.firm[side] |= (landed & (terrain.wall(side) | self.ice.facing(side)))
                | (self.ice & landed.facing(side));
        }

        // He falls when he steps off, or when the bar that he stands on does.
        let falling = unsettled.stepped | (before.iceman & bars.above());
        self.iceman |= falling.fill(Direction::Down, self.empty) & (supported | landed.above());
        bars | dropped | unsettled.pushed_off
    }
}
