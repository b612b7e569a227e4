//! The [heuristic](super::heuristic) in vector registers, since a search spends most of its time there.
//!
//! A *kernel* is a hot loop that is compiled for each instruction set. [`bounds`] is the loop, and
//! the rest of this file moves states into registers and back.
//!
//! A register holds four words, called *lanes*, and one instruction works on all four. A wide
//! board fills one, two or four registers by itself. A small room needs only one word, so each of
//! a state's four successors gets a lane, and their bounds are found together:
//!
//! ```text
//! the state    lane 0: <    lane 1: >    lane 2: L    lane 3: R
//! X@.#X        the move     X@.#X        the move     X..#X
//! XX.XX        does         XX=XX        does         XX.XX
//! X...X        nothing      X...X        nothing      X.@.X
//!
//! turn 1       unused       undecided    unused       undecided
//! turn 2       unused       he arrives   unused       the turn adds nothing
//! bound        none         2            none         none
//! ```
//!
//! Every lane plays every turn, and a mask records which lanes are still undecided. The code of a
//! turn is the same generic code as for one board, so the bounds are the same.

use common::grid::simd::{Kernel, Portable, Words};
use common::grid::{Bitboard, Bits8x8, Lanes, Wide};

use super::heuristic::Relaxed;
use super::packed::Packed;
use crate::Move;
use crate::room::rules::{State, Terrain};
use crate::room::sides::sided;

/// The bound of one state of a room on wide boards.
pub(crate) struct WideBound<'a, const N: usize> {
    pub(crate) terrain: &'a Terrain<Wide<Portable, N>>,
    pub(crate) packed: &'a Packed<N>,
}

impl<const N: usize> Kernel for WideBound<'_, N> {
    type Output = Option<u32>;
    // The copy for the widest boards would take the longest to build, and few rooms need it.
    const USES_AVX512: bool = N <= 2;

    /// The lower bound of the packed state, or `None` if it cannot be won.
    #[inline(always)]
    fn run<W: Words>(self) -> Option<u32> {
        if const { !W::IS_VECTOR } {
            return Relaxed::bound(self.terrain, &self.packed.unpack(self.terrain));
        }
        let terrain = self.terrain.map(Wide::convert::<W>);
        // A wide board counts as a single lane, lane 0.
        let only_lane_0 = 0b1;
        bounds(&terrain, &self.packed.unpack_inlined(&terrain), only_lane_0)[0]
    }
}

/// Writes the successors of one state of a room on wide boards into `children`, which starts empty.
/// Each move has its place there, and leaves it empty if the move does nothing.
pub(crate) struct WideSuccessors<'a, const N: usize> {
    pub(crate) terrain: &'a Terrain<Wide<Portable, N>>,
    pub(crate) packed: &'a Packed<N>,
    pub(crate) children: &'a mut [Option<Packed<N>>; 4],
}

impl<const N: usize> Kernel for WideSuccessors<'_, N> {
    type Output = ();

    /// Puts each move's result in `children`, in the order of [`Move::ALL`]. A move that does
    /// nothing leaves its entry as it is.
    #[inline(always)]
    fn run<W: Words>(self) {
        let Self { terrain, packed, children } = self;
        // Without vector instructions, use the plain code for the moves. Use it on the widest
        // boards too: there the bound takes nearly all the time, so a vector copy would gain
        // little.
        if const { !W::IS_VECTOR || N > 2 } {
            let state = packed.unpack(terrain);
            for (step, child) in Move::ALL.into_iter().zip(children) {
                if let Ok(next) = &terrain.play(&state, step) {
                    *child = Some(Packed::pack(terrain, next));
                }
            }
            return;
        }
        let terrain = terrain.map(Wide::convert::<W>);
        let state = packed.unpack_inlined(&terrain);
        for (step, child) in Move::ALL.into_iter().zip(children) {
            if let Ok((next, deed)) = terrain.act_inlined(state, step) {
                let next = if deed.may_loosen() { terrain.settle_inlined(next) } else { next };
                *child = Some(Packed::pack_inlined(&terrain, &next));
            }
        }
    }
}

/// Calls `visit` with each successor of one state of a small room, with its move and its bound. It
/// leaves out the successors that are not `wanted`, and those that cannot be won.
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
    const USES_AVX512: bool = true;

    /// Calls `visit` with the move, the state and the bound of each successor that is `wanted`,
    /// unless the heuristic shows that it cannot be won.
    #[inline(always)]
    fn run<W: Words>(self) {
        let Self { terrain, state, wanted, mut visit } = self;
        if const { !W::IS_VECTOR } {
            for step in Move::ALL {
                let Ok(next) = terrain.play(state, step) else { continue };
                let next = terrain.normalized(next);
                if wanted(&next)
                    && let Some(bound) = Relaxed::bound(terrain, &next)
                {
                    visit(step, next, bound);
                }
            }
            return;
        }

        // A move that does nothing gets a lane with no iceman in it.
        let nobody = State { iceman: Bits8x8::EMPTY, ..*state };
        let (a, b, c, d) = (
            terrain.act_inlined(*state, Move::CastLeft).map_or(nobody, |(next, _)| next),
            terrain.act_inlined(*state, Move::CastRight).map_or(nobody, |(next, _)| next),
            terrain.act_inlined(*state, Move::GoLeft).map_or(nobody, |(next, _)| next),
            terrain.act_inlined(*state, Move::GoRight).map_or(nobody, |(next, _)| next),
        );
        let acted = State {
            iceman: Lanes::<W>::new([a.iceman, b.iceman, c.iceman, d.iceman]),
            ice: Lanes::new([a.ice, b.ice, c.ice, d.ice]),
            joined: sided!(side => Lanes::new([a.joined[side], b.joined[side], c.joined[side], d.joined[side]])),
        };
        let terrain = terrain.map(|squares| Lanes::new([squares; 4]));
        let settled = terrain.normalized(terrain.settle_inlined(acted));

        let boards = settled.map(Lanes::boards);
        let next = |lane: usize| boards.map(|boards| boards[lane]);
        // Bit `i` is set if the successor in lane `i` needs a bound.
        let mut lanes = 0;
        for lane in 0..4 {
            let needs_bound = !boards.iceman[lane].is_empty() && wanted(&next(lane));
            lanes |= u32::from(needs_bound) << lane;
        }
        for (lane, bound) in bounds(&terrain, &settled, lanes).into_iter().enumerate() {
            if let Some(bound) = bound {
                visit(Move::ALL[lane], next(lane), bound);
            }
        }
    }
}

/// [`Relaxed::bound`] for each lane whose bit is set in `lanes`. The other lanes get `None`.
#[inline(always)]
fn bounds<B: Bitboard>(terrain: &Terrain<B>, state: &State<B>, lanes: u32) -> [Option<u32>; 4] {
    let mut relaxed = Relaxed::of(terrain, state);
    // Like `lanes`, these two masks have a bit for each lane. A lane in which he is on the
    // destination already is decided, with 0 turns. A `dead` lane gets no bound.
    let mut undecided = lanes & (state.iceman - terrain.destination).occupied_lanes();
    let mut dead = !lanes;
    let mut turns = [0; 4];
    while undecided != 0 {
        // Count this turn for each undecided lane.
        for (lane, turns) in turns.iter_mut().enumerate().take(B::LANES) {
            *turns += undecided >> lane & 1;
        }
        // The destination lies on rock, so he cannot arrive on falling ice. If he arrives on foot,
        // the rest of the turn is not needed.
        let on_foot = relaxed.walk(terrain);
        undecided &= !(on_foot & terrain.destination).occupied_lanes();
        if undecided == 0 {
            break;
        }
        let before = relaxed;
        relaxed.turn(terrain, on_foot);
        // A lane cannot be won if the turn added no fact to it. Comparing every fact is slow, so do
        // it only when no undecided lane has gained a square for the iceman or for ice. Until then
        // the loop must go on anyway.
        let gained = (relaxed.iceman - before.iceman) | (relaxed.ice - before.ice);
        if undecided & gained.occupied_lanes() == 0 {
            dead |= undecided & !relaxed.gains_over(&before).occupied_lanes();
            undecided &= !dead;
        }
    }
    let bound = |lane: usize| (dead >> lane & 1 == 0).then_some(turns[lane]);
    [bound(0), bound(1), bound(2), bound(3)]
}
