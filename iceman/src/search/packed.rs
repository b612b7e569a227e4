//! The form in which a search stores a state of a larger room: half the bytes of a [`State`].

use common::grid::Wide;
use common::grid::simd::{Portable, Words};

use crate::room::rules::{State, Terrain};
use crate::room::sides::{Side, SideView, Sided};

/// A [normalized](Terrain::normalized) state on wide bitboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Packed<const N: usize> {
    ice: Wide<Portable, N>,
    /// Joins are mutual, so each is stored once, in the square on its right.
    joins: Wide<Portable, N>,
    /// The [code](Wide::code) of his square.
    iceman: u16,
}

impl<const N: usize> Packed<N> {
    /// `state` must be normalized.
    #[inline(always)]
    pub(super) fn of<W: Words>(state: &State<Wide<W, N>>) -> Self {
        let joins = state.joined[Side::Left] | state.joined[Side::Right].toward(Side::Right);
        Self { ice: state.ice.convert(), joins: joins.convert(), iceman: state.iceman.code() }
    }

    #[inline(always)]
    pub(super) fn state<W: Words>(&self, terrain: &Terrain<Wide<W, N>>) -> State<Wide<W, N>> {
        let (ice, joins) = (self.ice.convert(), self.joins.convert());
        let joined = Sided::new(ice & joins, ice & joins.facing(Side::Right));
        terrain.normalized(State { iceman: Wide::of_code(self.iceman), ice, joined })
    }
}
