//! An abstraction of a room: a simpler game in which he can do all that he really can, and more.
//! If he cannot win that game, the room is impossible.
//!
//! The [heuristic](crate::search::heuristic) cannot count: it treats one block as if it were on every
//! square that it may ever visit. This game is [red-black planning] (Domshlak, Hoffmann and Katz,
//! 2015), which keeps some facts exact and relaxes the rest. The iceman is exact, and so are the blocks
//! in a part of the room called the *focus*. For all other ice, it records only where there *may* be
//! some, and where there may be none.
//!
//! ```text
//! the room     an abstract state, after some merging, that covers it
//! X.....#X     X.....#X     the focus is the top two rows
//! X..O..XX     X..O..XX     one block, in one place
//! X@.O...X     X@.????X     ? may be ice and may be empty, as suits him
//! XOOOO..X     X??????X
//! ```
//!
//! Real states that agree on the exact part are merged. Most states differ only in ice that he has
//! made and left behind, so millions become hundreds. Yet the game still knows that a block which
//! has fallen is no longer up there to be climbed.
//!
//! Why it is a proof: an abstract state *covers* a real one if they agree on the exact part, every
//! other square with ice may hold ice, and every square without such ice may be empty. Split each real
//! move into the step, climb, push or cast itself, and then falls of one row, in any order. For each of
//! these parts, [`Abstraction::successors`] gives a state that covers the result. Where a real rule
//! needs a square to be ice or empty, the abstract rule needs only that it may be. Where the exact
//! part depends on something unknown, both cases are given. A merged state covers all that its
//! parts did. So by induction, every reachable real state is covered.
//!
//! The argument relies on the heuristic in one place. A fall that is not certain is played only from
//! the squares of [`Abstraction::falling`], which is the mask that
//! [`ever`](super::prover::ever) returns. No real fall is missed, because
//! that mask holds every square that ice can really fall out of.
//!
//! [red-black planning]: https://doi.org/10.1016/j.artint.2014.12.008

use common::grid::Bitboard;

use crate::Move;
use crate::room::rules::{State, Terrain};
use crate::room::sides::{Side, SideView, Sided, sided};

/// The part of the room in which ice is exact.
///
/// Either the two sets are the same rectangle, or both are some top rows of the room. In the second
/// case, a block that has left `own` has fallen, and can never come back into it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Focus<B> {
    /// The blocks that the room starts with are exact for as long as they stay on these squares.
    pub(crate) own: B,
    /// The part of `own` in which all ice is exact, even the ice that he makes.
    pub(crate) all: B,
}

/// What is known about the ice that is not exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Maybe<B> {
    /// The squares that may hold such ice.
    pub(crate) ice: B,
    /// The squares that may hold no such ice.
    pub(crate) empty: B,
}

impl<B: Bitboard> Maybe<B> {
    /// Allows all that `self` or `other` allows.
    pub(crate) fn merged(self, other: Self) -> Self {
        Self { ice: self.ice | other.ice, empty: self.empty | other.empty }
    }

    /// Records that `squares` certainly hold no inexact ice.
    fn cleared(self, squares: B) -> Self {
        Self { ice: self.ice - squares, empty: self.empty | squares }
    }

    /// Records that `squares` certainly hold inexact ice.
    fn filled(self, squares: B) -> Self {
        Self { ice: self.ice | squares, empty: self.empty - squares }
    }
}

/// The rules of the abstract game, for one room and one focus.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Abstraction<B> {
    pub(crate) terrain: Terrain<B>,
    pub(crate) focus: Focus<B>,
    /// A superset of the squares that ice can ever fall out of.
    pub(crate) falling: B,
}

/// A callback for a successor. It gets the exact part, and what is known about the other ice.
type Visit<'a, B> = &'a mut dyn FnMut(State<B>, Maybe<B>);

impl<B: Bitboard> Abstraction<B> {
    /// The abstract state that covers `start`.
    pub(crate) fn start(&self, start: State<B>) -> (State<B>, Maybe<B>) {
        self.focused(start, Maybe { ice: B::EMPTY, empty: self.terrain.open })
    }

    /// Calls `visit` with each successor of the abstract state `exact` and `maybe`. Its first argument
    /// is the move that leads there, or `None` if something falls by one row.
    pub(crate) fn successors(
        &self,
        exact: State<B>,
        maybe: Maybe<B>,
        visit: &mut dyn FnMut(Option<Move>, State<B>, Maybe<B>),
    ) {
        let mut visit = |step, exact, maybe| {
            let (exact, maybe) = self.focused(exact, maybe);
            visit(step, exact, maybe);
        };
        let may_be_empty = maybe.empty - exact.ice - exact.iceman;
        // The order of falls does not matter. So if one is certain, it is the only successor needed.
        // It is certain if the square below is surely empty, and no join holds the ice up.
        let unsupported = (exact.ice | exact.iceman) & (may_be_empty - maybe.ice).above();
        let certain_to_fall = exact.unheld(unsupported, B::EMPTY);
        if !certain_to_fall.is_empty() {
            return visit(None, exact.lowered(certain_to_fall), maybe);
        }
        self.falls(exact, maybe, may_be_empty, &mut |exact, maybe| visit(None, exact, maybe));
        for side in Side::BOTH {
            let cast = Some(Move::cast(side));
            let go = Some(Move::go(side));
            self.cast(exact, maybe, may_be_empty, side, &mut |exact, maybe| {
                visit(cast, exact, maybe);
            });
            self.go(exact, maybe, may_be_empty, side, &mut |exact, maybe| visit(go, exact, maybe));
        }
    }

    /// Visits each fall that may happen: of the iceman, of an exact bar, or of other ice into the focus.
    /// `may_be_empty` is the squares that may hold neither ice nor him.
    fn falls(&self, exact: State<B>, maybe: Maybe<B>, may_be_empty: B, visit: Visit<B>) {
        let unsupported = ((exact.ice & self.falling) | exact.iceman) & may_be_empty.above();
        // `loose` is the part of `unsupported` that no join surely holds up. A join to inexact ice
        // may not hold, since that ice may fall too.
        let mut loose = exact.unheld(unsupported, maybe.ice);
        while !loose.is_empty() {
            // Take any loose square, and follow its joins both ways to get its whole bar.
            let bar = [Side::Left, Side::Right].into_iter().fold(loose.pick(), |bar, side| {
                bar.fill(side.direction(), loose & exact.joined[side.opposite()])
            });
            loose -= bar;
            visit(exact.lowered(bar), maybe);
        }
        // On the squares of `focus.all`, all ice is exact. So inexact ice that falls onto one of
        // them becomes an exact block.
        for block in ((maybe.ice & self.falling).below() & self.focus.all & may_be_empty).singles()
        {
            // The block's joins are not known, so each combination is visited. A falling block
            // cannot be joined to rock, so those joins are left out.
            // A join is a mark on the block's own square: `if_joined[side]` is that square, or
            // no square if there is rock on that `side`.
            let if_joined = sided!(side => block - self.terrain.wall(side));
            let choices = |side: Side| [B::EMPTY, if_joined[side]];
            for (left, right) in itertools::iproduct!(choices(Side::Left), choices(Side::Right)) {
                let joined =
                    Sided::new(exact.joined[Side::Left] | left, exact.joined[Side::Right] | right);
                visit(
                    State { ice: exact.ice | block, joined, ..exact },
                    maybe.cleared(block.above()),
                );
            }
        }
    }

    /// Visits each result that a cast toward `side` may have: the target melts if it may be ice,
    /// and is made if it may be empty. `may_be_empty` is the squares that may hold neither ice nor
    /// him.
    fn cast(&self, exact: State<B>, maybe: Maybe<B>, may_be_empty: B, side: Side, visit: Visit<B>) {
        let target = exact.iceman.toward(side).below();
        let may_be_ice = exact.ice | maybe.ice;
        if target.meets(may_be_ice) {
            let joined = sided!(side => exact.joined[side] - target.facing(side));
            visit(State { ice: exact.ice - target, joined, ..exact }, maybe.cleared(target));
        }
        if !target.meets(may_be_empty) {
            return;
        }
        // Both neighbours are marked as joined to the new ice. `focused` later unmarks any that is
        // not exact ice.
        let joined = sided!(side => exact.joined[side] | target.facing(side));
        let mut made = State { joined, ..exact };
        // New ice is exact only on the squares of `focus.all`.
        if !target.meets(self.focus.all) {
            return visit(made, maybe.filled(target));
        }
        // The new ice is joined to what he stands on. Its other neighbour may be empty or solid.
        made.ice |= target;
        made.joined[side.opposite()] |= target;
        if target.toward(side).meets(may_be_empty) {
            visit(made, maybe);
        }
        if target.meets(self.terrain.wall(side) | may_be_ice.facing(side)) {
            made.joined[side] |= target;
            visit(made, maybe);
        }
    }

    /// Visits each result that going toward `side` may have: a step, a climb, and a push to each
    /// square where the block may stop. `may_be_empty` is the squares that may hold neither ice nor
    /// him.
    fn go(&self, exact: State<B>, maybe: Maybe<B>, may_be_empty: B, side: Side, visit: Visit<B>) {
        let iceman = exact.iceman;
        let may_be_ice = exact.ice | maybe.ice;
        let ahead = iceman.toward(side);
        // The squares that may have rock or ice next to them on `side`.
        let blocked = self.terrain.wall(side) | may_be_ice.facing(side);
        if ahead.meets(may_be_empty) {
            visit(State { iceman: ahead, ..exact }, maybe);
        }
        // He climbs rock, or ice that he cannot push. That shows that there was no ice on his head.
        let climbable = !self.terrain.open | (may_be_ice & blocked);
        if ahead.meets(climbable)
            && iceman.above().meets(may_be_empty)
            && ahead.above().meets(may_be_empty)
        {
            visit(State { iceman: ahead.above(), ..exact }, maybe.cleared(iceman.above()));
        }
        // The first square that a pushed block slides to. It slides on while something is under it,
        // and stops against something or over a gap.
        let first = (ahead & may_be_ice).toward(side) & may_be_empty;
        if first.is_empty() {
            return;
        }
        let supported = self.terrain.floor() | may_be_ice.above();
        let slide = first.fill(side.direction(), may_be_empty & supported.toward(side));
        let stops = slide & (blocked | may_be_empty.above());
        let pushed = State { ice: exact.ice - ahead, ..exact };
        let maybe = maybe.cleared(ahead);
        // An exact block stays exact within `own`. An inexact one becomes exact only within `all`.
        let exact_stops =
            stops & if ahead.meets(exact.ice) { self.focus.own } else { self.focus.all };
        for block in exact_stops.singles() {
            visit(State { ice: pushed.ice | block, ..pushed }, maybe);
        }
        // One successor covers all the other stops: each of them may now hold ice.
        if exact_stops != stops {
            visit(pushed, Maybe { ice: maybe.ice | (stops - exact_stops), ..maybe });
        }
    }

    /// Makes the blocks that have left the focus inexact, and adds every place that inexact ice may
    /// fall to outside the focus.
    #[inline(never)]
    fn focused(&self, state: State<B>, maybe: Maybe<B>) -> (State<B>, Maybe<B>) {
        let ice = state.ice & self.focus.own;
        let joined = sided!(side => state.joined[side] & ice);
        let bodies = ice | state.iceman;
        let mut maybe = maybe.filled(state.ice - ice).cleared(bodies);
        loop {
            // Inexact ice may fall a row, and leave its square empty. A fall into `focus.all` makes
            // an exact block, so `falls` gives that a successor of its own.
            let loose = maybe.ice & self.falling & (maybe.empty - bodies).above();
            let fallen = maybe.merged(Maybe { ice: loose.below() - self.focus.all, empty: loose });
            if fallen == maybe {
                return (self.terrain.normalized(State { ice, joined, ..state }), maybe);
            }
            maybe = fallen;
        }
    }
}
