//! Tests that the vector kernels and the packed states agree with the plain rules and the plain
//! bound.

use common::grid::simd::{Level, Portable};
use common::grid::{Bits8x8, Bits32x32, Wide};
use common::judge::testing::seeded;
use common::search::Problem;
use proptest::prelude::*;

use super::rooms::{any_size, moves};
use crate::room::{AnyScene, Scene};
use crate::search::heuristic::Relaxed;
use crate::search::kernels::{SmallExpansion, WideBound, WideSuccessors};
use crate::search::problem::Searchable;
use crate::{Move, Room};

common::test_each_level!(kernels_agree_with_the_plain_rules, avx512);

fn kernels_agree_with_the_plain_rules(level: Level) {
    proptest!(seeded(400), |(drawing in any_size(), moves in moves(0..30))| {
        let room = drawing.parse::<Room>().unwrap().play_all(&moves);
        let Scene { terrain, state } = room.resized::<Bits32x32>();
        assert_eq!(room.bound(), Relaxed::bound(&terrain, &state));
        // Packing normalizes a state, so the kernels must give the bound of the normalized one.
        let bound = Relaxed::bound(&terrain, &terrain.normalized(state));
        match &room.scene {
            AnyScene::Small(scene) => check_small(level, scene),
            AnyScene::Medium(scene) => check_wide(level, scene, bound),
            AnyScene::Large(scene) => check_wide(level, scene, bound),
            AnyScene::Huge(scene) => check_wide(level, scene, bound),
        }
    });
}

/// Asserts that the kernel for 8×8 rooms, with the instructions of `level`, gives the same
/// successors and bounds as the plain code.
fn check_small(level: Level, Scene { terrain, state }: &Scene<Bits8x8>) {
    let mut plain = Vec::new();
    terrain.successors(state, |step, next| {
        plain.extend(Relaxed::bound(terrain, &next).map(|bound| (step, next, bound)));
    });
    let mut found = Vec::new();
    let visit = |step, next, bound| found.push((step, next, bound));
    level.run(SmallExpansion { terrain, state, wanted: |_: &_| true, visit });
    assert_eq!(found, plain);
}

/// Asserts that a larger state survives packing, and that the kernels, with the instructions of
/// `level`, give the plain code's `bound` and successors.
fn check_wide<const N: usize>(level: Level, scene: &Scene<Wide<Portable, N>>, bound: Option<u32>) {
    let Scene { terrain, state } = scene;
    let packed = &Wide::pack(terrain, state);
    assert_eq!(Wide::unpack(terrain, packed), terrain.normalized(*state));
    assert_eq!(level.run(WideBound { terrain, packed }), bound);
    let mut children = [None; 4];
    level.run(WideSuccessors { terrain, packed, children: &mut children });
    let plain = |step| Some(Wide::pack(terrain, &terrain.play(state, step).ok()?));
    assert_eq!(children, Move::ALL.map(plain));
}
