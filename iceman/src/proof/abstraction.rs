//! An abstraction of a room: a simpler game in which he can do all that he really can, and more.
//! If he cannot win it, the room is impossible.
//!
//! The [heuristic](crate::search::heuristic) cannot count: to it, one block is on every square that it may
//! ever visit. This game is [red-black planning] (Domshlak, Hoffmann and Katz, 2015), which keeps
//! some facts exact and relaxes the rest. The iceman and the blocks in a *focus* are exact. Of all
//! other ice it is known only where there *may* be some, and where there may be none.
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
//! Why it is a proof: an abstract state *covers* a real one if they agree on the exact part, and
//! all other ice and space is where it may be. Cut each real move into the step, climb, push or
//! cast itself, and then falls of one row, which may come in any order. For each of those, [`Abstraction::successors`] gives a
//! state that covers the result: a rule's "is" is weakened to "may be", and where the exact part
//! depends on something unknown, both cases are given. Merging only covers more. So by induction
//! every state that he can really come to is covered.
//!
//! [red-black planning]: https://doi.org/10.1016/j.artint.2014.12.008

use common::grid::Bitboard;

use crate::room::rules::{State, Terrain};
use crate::room::sides::{Side, SideView, Sided, sided};

/// Which ice is exact. Each part is the top rows or a rectangle, and if they differ, the top rows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Focus<B> {
    /// The room's own blocks are exact for as long as they stay here.
    pub(crate) own: B,
    /// The part of `own` in which all ice is exact, even what he makes.
    pub(crate) all: B,
}

/// What is known of the ice that is not exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Maybe<B> {
    /// The squares that may hold some of it.
    pub(crate) ice: B,
    /// The squares that may hold none of it.
    pub(crate) empty: B,
}

impl<B: Bitboard> Maybe<B> {
    /// What covers both.
    pub(crate) fn merged(self, other: Self) -> Self {
        Self { ice: self.ice | other.ice, empty: self.empty | other.empty }
    }

    /// This, with `squares` known to hold none.
    fn cleared(self, squares: B) -> Self {
        Self { ice: self.ice - squares, empty: self.empty | squares }
    }

    /// This, with `squares` known to hold some.
    fn filled(self, squares: B) -> Self {
        Self { ice: self.ice | squares, empty: self.empty - squares }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Abstraction<B> {
    pub(crate) terrain: Terrain<B>,
    pub(crate) focus: Focus<B>,
    /// The squares that ice may ever fall out of.
    pub(crate) falling: B,
}

/// Takes the exact part of a successor, and the rest.
pub(crate) type Visit<'a, B> = &'a mut dyn FnMut(State<B>, Maybe<B>);

impl<B: Bitboard> Abstraction<B> {
    /// The abstract state that covers `start`.
    pub(crate) fn start(&self, start: State<B>) -> (State<B>, Maybe<B>) {
        self.focused(start, Maybe { ice: B::EMPTY, empty: self.terrain.open })
    }

    /// Visits states that cover every way on from the real states that `exact` and `maybe` cover.
    pub(crate) fn successors(&self, exact: State<B>, maybe: Maybe<B>, visit: Visit<B>) {
        let visit = &mut |exact, maybe| {
            let (exact, maybe) = self.focused(exact, maybe);
            visit(exact, maybe);
        };
        let may_be_empty = maybe.empty - exact.ice - exact.iceman;
        // Falls come in any order, so one that is certain may as well come first.
        let unsupported = (exact.ice | exact.iceman) & (may_be_empty - maybe.ice).above();
        let certain = exact.unheld(unsupported, B::EMPTY);
        if !certain.is_empty() {
            return visit(exact.lowered(certain), maybe);
        }
        self.falls(exact, maybe, may_be_empty, visit);
        for side in Side::BOTH {
            self.cast(exact, maybe, may_be_empty, side, visit);
            self.go(exact, maybe, may_be_empty, side, visit);
        }
    }

    /// The falls that may happen, of exact bodies and into the focus.
    fn falls(&self, exact: State<B>, maybe: Maybe<B>, may_be_empty: B, visit: Visit<B>) {
        let unsupported = ((exact.ice & self.falling) | exact.iceman) & may_be_empty.above();
        let mut loose = exact.unheld(unsupported, maybe.ice);
        while !loose.is_empty() {
            let bar = [Side::Left, Side::Right].into_iter().fold(loose.pick(), |bar, side| {
                bar.fill(side.direction(), loose & exact.joined[side.opposite()])
            });
            loose -= bar;
            visit(exact.lowered(bar), maybe);
        }
        for block in ((maybe.ice & self.falling).below() & self.focus.all & may_be_empty).singles()
        {
            // Its joins are not known, but ice that falls has none to rock.
            let join = sided!(side => block - self.terrain.wall(side));
            for (left, right) in
                itertools::iproduct!([B::EMPTY, join[Side::Left]], [B::EMPTY, join[Side::Right]])
            {
                let joined =
                    Sided::new(exact.joined[Side::Left] | left, exact.joined[Side::Right] | right);
                visit(
                    State { ice: exact.ice | block, joined, ..exact },
                    maybe.cleared(block.above()),
                );
            }
        }
    }

    fn cast(&self, exact: State<B>, maybe: Maybe<B>, may_be_empty: B, side: Side, visit: Visit<B>) {
        let (target, may_be_ice) = (exact.iceman.toward(side).below(), exact.ice | maybe.ice);
        if target.meets(may_be_ice) {
            let joined = sided!(side => exact.joined[side] - target.facing(side));
            visit(State { ice: exact.ice - target, joined, ..exact }, maybe.cleared(target));
        }
        if !target.meets(may_be_empty) {
            return;
        }
        let joined = sided!(side => exact.joined[side] | target.facing(side));
        let mut made = State { joined, ..exact };
        if !target.meets(self.focus.all) {
            return visit(made, maybe.filled(target));
        }
        // It is joined to what he stands on, and to what may be beyond it.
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

    fn go(&self, exact: State<B>, maybe: Maybe<B>, may_be_empty: B, side: Side, visit: Visit<B>) {
        let (iceman, may_be_ice) = (exact.iceman, exact.ice | maybe.ice);
        let (ahead, blocked) =
            (iceman.toward(side), self.terrain.wall(side) | may_be_ice.facing(side));
        if ahead.meets(may_be_empty) {
            visit(State { iceman: ahead, ..exact }, maybe);
        }
        if ahead.meets(!self.terrain.open | (may_be_ice & blocked))
            && iceman.above().meets(may_be_empty)
            && ahead.above().meets(may_be_empty)
        {
            visit(State { iceman: ahead.above(), ..exact }, maybe.cleared(iceman.above()));
        }
        let first = (ahead & may_be_ice).toward(side) & may_be_empty;
        if first.is_empty() {
            return;
        }
        let supported = self.terrain.floor() | may_be_ice.above();
        let slide = first.fill(side.direction(), may_be_empty & supported.toward(side));
        let stops = slide & (blocked | may_be_empty.above());
        let (pushed, maybe) = (State { ice: exact.ice - ahead, ..exact }, maybe.cleared(ahead));
        let exact_stops =
            stops & if ahead.meets(exact.ice) { self.focus.own } else { self.focus.all };
        for block in exact_stops.singles() {
            visit(State { ice: pushed.ice | block, ..pushed }, maybe);
        }
        if exact_stops != stops {
            visit(pushed, Maybe { ice: maybe.ice | (stops - exact_stops), ..maybe });
        }
    }

    /// Forgets the blocks that have left the focus, and lets the ice that is not exact fall.
    #[inline(never)]
    fn focused(&self, state: State<B>, maybe: Maybe<B>) -> (State<B>, Maybe<B>) {
        let ice = state.ice & self.focus.own;
        let joined = sided!(side => state.joined[side] & ice);
        let bodies = ice | state.iceman;
        let mut maybe = maybe.filled(state.ice - ice).cleared(bodies);
        loop {
            let loose = maybe.ice & self.falling & (maybe.empty - bodies).above();
            let fallen = maybe.merged(Maybe { ice: loose.below() - self.focus.all, empty: loose });
            if fallen == maybe {
                return (self.terrain.normalized(State { ice, joined, ..state }), maybe);
            }
            maybe = fallen;
        }
    }
}
