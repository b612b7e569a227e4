//! A lower bound on the moves left, also called an *admissible heuristic*: play every move at once,
//! and never take anything away. Planners call this *delete relaxation*, and the bound h-max (Bonet
//! and Geffner, "Planning as heuristic search", 2001).
//!
//! A [`Relaxed`] state holds, for each fact about a square, whether it *may* be true. It starts as
//! the facts of one state. A turn adds the effects of every move whose conditions may each be true.
//! Here `@` is wherever he may be, and `O` wherever ice may be:
//!
//! ```text
//! start     turn 1    turn 2    turn 3
//! X@.#X     X@.#X     X@@#X     X@@@X      he may be on the destination: the bound is 3
//! XX.XX     XXOXX     XXOXX     XXOXX
//! X...X     X.@.X     X@@@X     X@@@X      the square with ice may also still be empty
//! ```
//!
//! Why it is a bound: after t turns, the relaxed state holds these five facts of every real state
//! that t moves or fewer can reach. At t = 0, [`Relaxed::of`] copies them. For one more move, its
//! conditions are facts of the state before it, so the next turn plays it, and adds what it changes:
//!
//! | Fact | How a real move can make it true | Added by |
//! |---|---|---|
//! | `iceman` | he steps or climbs; he falls with a bar | `walk`; `turn` |
//! | `ice` | he makes it; it stops after a slide or a fall | `act`; `turn` |
//! | `empty` | ice melts or is pushed away; ice falls away | `act`; `loosen` |
//! | `free_end` | its neighbour melts, or it is made beside an empty square; it has moved | `note_cast`; `note_moved` |
//! | `firm` | ice arrives on the square or right behind it: by being made; by moving | `note_cast`; `note_moved` |
//!
//! Nothing else breaks a join, and nothing else puts ice on a square, so the table is complete. The
//! last two facts are there because moves depend on them: only ice with two free ends is pushed or
//! falls, and he climbs only what is *firm*: rock, or ice with rock or ice behind it.
//!
//! So no answer is shorter than the first turn at which he may be on the destination. And if a turn
//! adds nothing before then, no later turn will, and there is no answer at all.
//!
//! Why it is a good one: a bridge costs two turns for each square, as it does in play. And he cannot
//! gain height just by casting, since the ice that he makes lies a row below him. Each fact is a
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
    /// For each side, where there may be ice that is not joined on that side.
    pub(crate) free_end: Sided<B>,
    /// For each side, what he may be able to climb when he goes that way: rock, and ice with rock or
    /// ice behind it. Updating this set is faster than deriving it from `ice` in every turn.
    pub(crate) firm: Sided<B>,
}

/// The ice that may fall in one turn. The bound does not need it; the [prover](crate::proof) does.
pub(crate) struct Falls<B> {
    /// The squares where a bar may start to fall.
    pub(crate) bars: B,
    /// The squares that a pushed block may fall into.
    pub(crate) blocks: B,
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

    /// The facts after one more turn, and the ice that may fall in it. All callers except the vector
    /// kernels share this one compiled copy.
    #[inline(never)]
    pub(crate) fn after_turn(mut self, terrain: &Terrain<B>) -> (Self, Falls<B>) {
        let falls = self.turn(terrain, self.walk(terrain));
        (self, falls)
    }

    /// The facts of `state` itself.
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

    /// The squares that have gained a fact since `earlier`.
    #[inline(always)]
    pub(super) fn gains_over(&self, earlier: &Self) -> B {
        let ends = sided!(side => (self.free_end[side] - earlier.free_end[side]) | (self.firm[side] - earlier.firm[side]));
        (self.iceman - earlier.iceman)
            | (self.ice - earlier.ice)
            | (self.empty - earlier.empty)
            | ends.either()
    }

    /// Where one step or climb may bring him. The only ice that falls after a step is the ice on his
    /// head, and that cannot get under him. So he lands on what was there before the step.
    #[inline(always)]
    pub(super) fn walk(&self, terrain: &Terrain<B>) -> B {
        let fallen = (self.iceman.beside() & self.empty).fill(Direction::Down, self.empty);
        let has_headroom = self.iceman & self.empty.below();
        let climbed = sided!(side => has_headroom.toward(side) & self.firm[side]).either();
        (fallen & self.supported(terrain)) | (climbed.above() & self.empty)
    }

    /// Plays every move at once. `on_foot` is the result of [`Self::walk`].
    ///
    /// A move's conditions are read from `before`. What follows within the same move, such as a bar
    /// that falls into a square that has just melted, is read from `self`, which has the new facts.
    #[inline(always)]
    pub(super) fn turn(&mut self, terrain: &Terrain<B>, on_foot: B) -> Falls<B> {
        let before = *self;
        let slides = sided!(side => self.act(terrain, &before, side));
        let bars = self.loosen(before.ice);

        // A pushed block stops against something, or falls off an edge and lands on something.
        let supported = before.supported(terrain);
        let slid_to = sided!(side => slides[side] & supported & (terrain.wall(side) | before.ice.facing(side)));
        let block_fall =
            (slides.either().below() & before.empty).fill(Direction::Down, before.empty);
        // A square of a bar may stop at any height, since another square of the bar may land first.
        let bar_fall = bars.below().fill(Direction::Down, self.empty);

        let moved = slid_to.either() | (block_fall & supported) | bar_fall;
        self.ice |= moved;
        self.note_moved(terrain, moved);

        // He goes down with the bar that he stands on, and stays on top of it.
        let carried = rare_fill(before.iceman.below() & bars, Direction::Down, self.empty);
        self.iceman |= on_foot | carried.above();
        Falls { bars, blocks: block_fall }
    }

    /// Adds the effects of a push and a cast toward `side`, where their conditions may be true in
    /// `before`. Returns the squares that a pushed block may slide through.
    #[inline(always)]
    fn act(&mut self, terrain: &Terrain<B>, before: &Self, side: Side) -> B {
        let &Self { iceman, ice, empty, free_end, .. } = before;
        let ahead = iceman.toward(side);
        let pushed = ahead & free_end.both() & empty.facing(side);
        let made = ahead.below() & empty;
        let melted = ahead.below() & ice;
        self.ice |= made;
        self.empty |= melted | pushed;
        self.note_cast(terrain, before, side, made, melted);
        // A block slides on into an empty square only from a square that has something under it.
        let slippery = empty & before.supported(terrain).toward(side);
        rare_fill(pushed.toward(side), side.direction(), slippery)
    }

    /// Updates `free_end` and `firm` for the ice that a cast toward `side` may have `made` or
    /// `melted`.
    #[inline(always)]
    fn note_cast(&mut self, terrain: &Terrain<B>, before: &Self, side: Side, made: B, melted: B) {
        let &Self { ice, empty, .. } = before;
        let back = side.opposite();
        // With `side` to the right, he casts on T. S is what he stands on, and N is T's other neighbour:
        //
        //     @ . .      If T melts, S gets a free right end, and N a free left end.
        //     S T N      If T is made, its right end is free if N is empty. Its left end joins S.
        self.free_end[side] |= (melted.facing(side) & ice) | (made & empty.facing(side));
        self.free_end[back] |= melted.facing(back) & ice;
        // Once T is made, someone who goes right can climb S, and can climb T if N is solid. Someone
        // who goes left can climb T, because S is behind it, and can climb N.
        let blocked = terrain.wall(side) | ice.facing(side);
        self.firm[side] |= (made & blocked) | (made.facing(side) & ice);
        self.firm[back] |= made | (made.facing(back) & ice);
    }

    /// Updates `free_end` and `firm` for the squares where ice may have `moved` to and come to rest.
    /// For simplicity, we assume that such ice may be free at both ends.
    #[inline(always)]
    fn note_moved(&mut self, terrain: &Terrain<B>, moved: B) {
        for side in Side::BOTH {
            let blocked = terrain.wall(side) | self.ice.facing(side);
            self.free_end[side] |= moved;
            self.firm[side] |= (moved & blocked) | (self.ice & moved.facing(side));
        }
    }

    /// Returns the ice that may fall in this turn, and adds its squares to `empty`. Only `old_ice`,
    /// the ice from before the turn, is considered. It may fall if it lies between two free ends,
    /// with nothing under any square between:
    ///
    /// ```text
    /// ice                       X[=].[=X    the right bar is joined to rock
    /// from a free left end      .111.11.
    /// from a free right end     .111....
    /// both: may fall            .111....
    /// ```
    #[inline(always)]
    fn loosen(&mut self, old_ice: B) -> B {
        loop {
            let unsupported = old_ice & self.empty.above();
            // Start at each free end, and spread away from it along the unsupported ice.
            let ends = sided!(end => unsupported & self.free_end[end]);
            let from_end = sided!(end => ends[end].fill(end.opposite().direction(), unsupported));
            let bars = from_end.both();
            // Ice that lies on a newly emptied square may fall too, which takes another round.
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

/// The `seeds`, and all that they reach by going in `direction` through `open` squares. This is
/// [`Bitboard::fill`] for `seeds` that are usually empty, in which case it skips the work. With
/// several boards in one register that test saves no time, so there the fill always runs.
#[inline(always)]
fn rare_fill<B: Bitboard>(seeds: B, direction: Direction, open: B) -> B {
    if B::LANES == 1 && seeds.is_empty() { B::EMPTY } else { seeds.fill(direction, open) }
}
