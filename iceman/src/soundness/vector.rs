//! Each kind of vector code, against the plain rules and the plain bound.

use common::grid::Wide;
use common::grid::simd::{Level, Portable};
use common::judge::testing::seeded;
use common::search::Problem;
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::rooms::any_size;
use crate::room::Scene;
use crate::search::heuristic::Relaxed;
use crate::search::problem::{Expansion, Searchable, SmallExpansion};
use crate::{Move, Room};

/// Asserts that a search's packed states have the successors and bounds of the plain ones.
fn expands_alike<const N: usize>(Scene { terrain, state }: Scene<Wide<Portable, N>>, level: Level) {
    let bounded = |(step, next)| {
        Some((step, terrain.stored(next), Relaxed::bound(&terrain, &terrain.normalized(next))?))
    };
    let plain =
        Move::ALL.into_iter().filter_map(|step| Some((step, terrain.play(state, step).ok()?)));
    let (mut found, state) = (Vec::new(), &terrain.stored(state));
    let visit = &mut |step, next, bound| found.push((step, next, bound));
    level.run(Expansion { terrain: &terrain, state, wanted: &|_| true, visit });
    assert_eq!(found, plain.filter_map(bounded).collect_vec());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn vector_code_agrees_with_the_plain_rules(drawing in any_size(), moves in vec(select(&Move::ALL[..]), 0..30)) {
        let room = drawing.parse::<Room>().unwrap().play_all(&moves);
        for level in Level::ALL {
            expands_alike::<4>(room.resized(), level);
            if room.rows().max(room.cols()) <= 17 {
                expands_alike::<1>(room.resized(), level);
            }
            if room.rows().max(room.cols()) <= 10 {
                let Scene { terrain, state } = room.resized();
                let (mut plain, mut found) = (Vec::new(), Vec::new());
                terrain.successors(&state, |step, next| plain.extend(Relaxed::bound(&terrain, &next).map(|bound| (step, next, bound))));
                let visit = |step, next, bound| found.push((step, next, bound));
                level.run(SmallExpansion { terrain: &terrain, state: &state, wanted: |_: &_| true, visit });
                prop_assert_eq!(found, plain);
            }
        }
    }
}
