//! The form in which a search stores a state of a larger room: half the bytes of a [`State`].

use common::grid::Wide;
use common::grid::simd::{Portable, Words};

use crate::room::rules::{State, Terrain};
use crate::room::sides::{Side, SideView, Sided};

/// A [normalized](Terrain::normalized) state on wide bitboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Packed<const N: usize> {
    ice: Wide<Portable, N>,
    /// A square's bit is set if there is a join across its left edge. Joins are mutual, so this one
    /// board holds those of both sides.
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

    /// Normalizes `state`, and packs it. A vector kernel must have this inlined.
    #[inline(always)]
    pub(super) fn pack_inlined<W: Words>(
        terrain: &Terrain<Wide<W, N>>,
        state: &State<Wide<W, N>>,
    ) -> Self {
        let state = terrain.normalized(*state);
        // A join on a square's right is across the left edge of the next square.
        let joins = state.joined[Side::Left] | state.joined[Side::Right].toward(Side::Right);
        Self { ice: state.ice.convert(), joins: joins.convert(), iceman: state.iceman.code() }
    }

    /// The normalized state that was packed. A vector kernel must have this inlined.
    #[inline(always)]
    pub(super) fn unpack_inlined<W: Words>(
        &self,
        terrain: &Terrain<Wide<W, N>>,
    ) -> State<Wide<W, N>> {
        let ice = self.ice.convert();
        // A bit of `joins` is a join across that square's left edge. So ice is joined on its left
        // if its own bit is set, and on its right if its right neighbour's bit is.
        let joins = self.joins.convert();
        let joined_left = ice & joins;
        let joined_right = ice & joins.facing(Side::Right);
        let joined = Sided::new(joined_left, joined_right);
        // That marks both ends of each join. Normalizing unmarks the ends that lie on rock.
        terrain.normalized(State { iceman: Wide::of_code(self.iceman), ice, joined })
    }
}
