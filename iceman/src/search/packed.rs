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
    /// Normalizes `state`, and packs it.
    #[inline(never)]
    pub(super) fn pack(
        terrain: &Terrain<Wide<Portable, N>>,
        state: &State<Wide<Portable, N>>,
    ) -> Self {
        Self::pack_inlined(terrain, state)
    }

    #[inline(never)]
    pub(super) fn unpack(&self, terrain: &Terrain<Wide<Portable, N>>) -> State<Wide<Portable, N>> {
        self.unpack_inlined(terrain)
    }

    /// [`Self::pack`] for a vector kernel, which must have it inlined.
    #[inline(always)]
    pub(super) fn pack_inlined<W: Words>(
        terrain: &Terrain<Wide<W, N>>,
        state: &State<Wide<W, N>>,
    ) -> Self {
        let state = terrain.normalized(*state);
        let joins = state.joined[Side::Left] | state.joined[Side::Right].toward(Side::Right);
        Self { ice: state.ice.convert(), joins: joins.convert(), iceman: state.iceman.code() }
    }

    /// [`Self::unpack`] for a vector kernel.
    #[inline(always)]
    pub(super) fn unpack_inlined<W: Words>(
        &self,
        terrain: &Terrain<Wide<W, N>>,
    ) -> State<Wide<W, N>> {
        let ice = self.ice.convert();
        let joins = self.joins.convert();
        let joined = Sided::new(ice & joins, ice & joins.facing(Side::Right));
        terrain.normalized(State { iceman: Wide::of_code(self.iceman), ice, joined })
    }
}
