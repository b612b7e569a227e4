//! A room as the searches of [`common::search`] see it, in the form that is fastest at its size.
//!
//! Nearly all of a search goes to the heuristic, so that is run in vector registers. Four 8×8
//! boards fit in one, which is all the successors of a state; a 16×16 board is one by itself,
//! and with AVX-512 two share one.

use arrayvec::ArrayVec;
use common::grid::simd::{Kernel, Level, Portable, Words};
use common::grid::{Bitboard, Bits8x8, Lanes, Wide};
use common::search::{Goal, Problem};

use crate::Move;
use crate::room::rules::{State, Terrain};
use crate::room::sides::{Side, SideView, Sided, sided};
use crate::search::heuristic::Relaxed;

/// Terrain that can be searched, with the form in which a search stores a state.
pub(crate) trait Searchable<B>: Goal<Move = Move> {
    fn stored(&self, state: State<B>) -> Self::State;
    fn restored(&self, state: &Self::State) -> State<B>;
}

impl Searchable<Bits8x8> for Terrain<Bits8x8> {
    fn stored(&self, state: State<Bits8x8>) -> State<Bits8x8> {
        state
    }

    fn restored(&self, state: &State<Bits8x8>) -> State<Bits8x8> {
        *state
    }
}

impl Problem for Terrain<Bits8x8> {
    type State = State<Bits8x8>;
    type Move = Move;

    #[inline(always)]
    fn successors(&self, state: &Self::State, mut visit: impl FnMut(Move, Self::State)) {
        for step in Move::ALL {
            if let Ok(next) = self.play(*state, step) {
                visit(step, self.normalized(next));
            }
        }
    }
}

impl Goal for Terrain<Bits8x8> {
    fn bound(&self, state: &Self::State) -> Option<u32> {
        Relaxed::bound(self, state)
    }

    #[inline(always)]
    fn bounded_successors(
        &self,
        state: &Self::State,
        wanted: impl Fn(&Self::State) -> bool,
        visit: impl FnMut(Move, Self::State, u32),
    ) {
        Level::once_it_pays().run(SmallExpansion { terrain: self, state, wanted, visit });
    }
}

/// [`Goal::bounded_successors`] of a small room, with a lane for each move.
pub(crate) struct SmallExpansion<'a, Wanted, Visit> {
    pub(crate) terrain: &'a Terrain<Bits8x8>,
    pub(crate) state: &'a State<Bits8x8>,
    pub(crate) wanted: Wanted,
    pub(crate) visit: Visit,
}

impl<Wanted, Visit> Kernel for SmallExpansion<'_, Wanted, Visit>
where
    Wanted: Fn(&State<Bits8x8>) -> bool,
    Visit: FnMut(Move, State<Bits8x8>, u32),
{
    type Output = ();

    #[inline(always)]
    fn run<W: Words>(self) {
        let Self { terrain, state, wanted, mut visit } = self;
        if !W::IS_VECTOR {
            return terrain.successors(state, |step, next| {
                wanted(&next)
                    .then(|| terrain.bound(&next))
                    .flatten()
                    .into_iter()
                    .for_each(|bound| visit(step, next, bound));
            });
        }
        let nobody = State { iceman: Bits8x8::EMPTY, ..*state };
        let act = |step| terrain.act(*state, step).map_or(nobody, |(next, _)| next);
        let acted =
            [act(Move::CastLeft), act(Move::CastRight), act(Move::GoLeft), act(Move::GoRight)];
        let acted = State {
            iceman: Lanes::<W>::new(acted.map(|state| state.iceman)),
            ice: Lanes::new(acted.map(|state| state.ice)),
            joined: sided!(side => Lanes::new(acted.map(|state| state.joined[side]))),
        };
        let terrain = terrain.map(|squares| Lanes::new([squares; 4]));
        let settled = terrain.normalized(terrain.settle(acted));
        let (boards, mut lanes) = (settled.map(Lanes::boards), 0);
        let next = |lane: usize| boards.map(|boards| boards[lane]);
        for lane in 0..4 {
            lanes |= u32::from(!boards.iceman[lane].is_empty() && wanted(&next(lane))) << lane;
        }
        for (lane, bound) in Relaxed::bounds(&terrain, &settled, lanes).into_iter().enumerate() {
            bound.into_iter().for_each(|bound| visit(Move::ALL[lane], next(lane), bound));
        }
    }
}

/// A [normalized](Terrain::normalized) state of a larger room, in half the bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Packed<const N: usize> {
    ice: Wide<Portable, N>,
    /// Joins are mutual, so each is kept once, in the square on its right.
    joins: Wide<Portable, N>,
    iceman: u16,
}

impl<W: Words, const N: usize> Terrain<Wide<W, N>> {
    #[inline(always)]
    fn pack(&self, state: State<Wide<W, N>>) -> Packed<N> {
        let State { iceman, ice, joined } = self.normalized(state);
        let joins = joined[Side::Left] | joined[Side::Right].toward(Side::Right);
        Packed { ice: ice.convert(), joins: joins.convert(), iceman: iceman.code() }
    }

    #[inline(always)]
    fn unpack(&self, packed: &Packed<N>) -> State<Wide<W, N>> {
        let (ice, joins) = (packed.ice.convert(), packed.joins.convert());
        let joined = Sided::new(ice & joins, ice & joins.facing(Side::Right));
        self.normalized(State { iceman: Wide::of_code(packed.iceman), ice, joined })
    }
}

impl<const N: usize> Searchable<Wide<Portable, N>> for Terrain<Wide<Portable, N>> {
    fn stored(&self, state: State<Wide<Portable, N>>) -> Packed<N> {
        self.pack(state)
    }

    fn restored(&self, packed: &Packed<N>) -> State<Wide<Portable, N>> {
        self.unpack(packed)
    }
}

impl<const N: usize> Problem for Terrain<Wide<Portable, N>> {
    type State = Packed<N>;
    type Move = Move;

    fn successors(&self, state: &Packed<N>, mut visit: impl FnMut(Move, Packed<N>)) {
        let state = self.unpack(state);
        for step in Move::ALL {
            if let Ok(next) = self.play_plainly(&state, step) {
                visit(step, self.pack(next));
            }
        }
    }
}

impl<const N: usize> Goal for Terrain<Wide<Portable, N>> {
    fn bound(&self, state: &Packed<N>) -> Option<u32> {
        Relaxed::bound(self, &self.unpack(state))
    }

    #[inline(always)]
    fn bounded_successors(
        &self,
        state: &Packed<N>,
        wanted: impl Fn(&Packed<N>) -> bool,
        mut visit: impl FnMut(Move, Packed<N>, u32),
    ) {
        Level::once_it_pays().run(Expansion {
            terrain: self,
            state,
            wanted: &wanted,
            visit: &mut visit,
        });
    }
}

/// [`Goal::bounded_successors`] of a larger room.
pub(crate) struct Expansion<'a, const N: usize> {
    pub(crate) terrain: &'a Terrain<Wide<Portable, N>>,
    pub(crate) state: &'a Packed<N>,
    pub(crate) wanted: &'a dyn Fn(&Packed<N>) -> bool,
    pub(crate) visit: &'a mut dyn FnMut(Move, Packed<N>, u32),
}

impl<const N: usize> Kernel for Expansion<'_, N> {
    type Output = ();

    #[inline(always)]
    fn run<W: Words>(self) {
        self.run_with_twice::<W, W>();
    }

    #[inline(always)]
    fn run_with_twice<W: Words, Twice: Words>(self) {
        let terrain = self.terrain.map(Wide::convert::<W>);
        let (state, mut children) = (terrain.unpack(self.state), ArrayVec::<_, 4>::new());
        for step in Move::ALL {
            if let Ok(next) = terrain.play(state, step) {
                children.push((step, terrain.pack(next), terrain.normalized(next)));
            }
        }
        // Looking them all up first lets the cache misses overlap.
        children.retain(|(_, packed, _)| (self.wanted)(packed));
        let terrain = self.terrain.map(Wide::convert::<Twice>);
        for lanes in children.chunks(Twice::COPIES) {
            let (first, last) = (&lanes[0].2, &lanes[lanes.len() - 1].2);
            let states = State {
                iceman: first.iceman.paired_with(last.iceman),
                ice: first.ice.paired_with(last.ice),
                joined: sided!(side => first.joined[side].paired_with(last.joined[side])),
            };
            for ((step, packed, _), bound) in
                lanes.iter().zip(Relaxed::bounds(&terrain, &states, (1 << lanes.len()) - 1))
            {
                bound.into_iter().for_each(|bound| (self.visit)(*step, *packed, bound));
            }
        }
    }
}
