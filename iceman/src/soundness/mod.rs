//! Every shortcut of the solver, tested against the literal reference on random rooms.

mod proofs;
mod rooms;
mod vector;

use common::grid::{Bitboard, Bits8x8, Bits16x16, Bits32x32};
use common::judge::testing::seeded;
use common::search::{Novelty, Round};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::room::Scene;
use crate::search::heuristic::Relaxed;
use crate::search::shorten::shorten;
use crate::{Budget, Limits, Move, Outcome, Room, count_solutions, solve, solve_any};
use proofs::is_refuted;
use rooms::{any_size, both, drawings, exhaust};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_move_follows_the_rules(drawing in any_size(), moves in vec(select(&Move::ALL[..]), 60)) {
        let (mut room, mut plain) = both(&drawing);
        for step in moves {
            prop_assert_eq!(room.to_string(), plain.drawing());
            (room, plain) = (room.play(step), plain.play(step.letter()));
        }
    }

    #[test]
    fn the_relaxation_holds_every_state_of_a_random_game(drawing in any_size(), moves in vec(select(&Move::ALL[..]), 60)) {
        let Scene { terrain, mut state } = drawing.parse::<Room>().unwrap().resized::<Bits32x32>();
        for (step, (relaxed, _)) in moves.into_iter().zip(Relaxed::turns(&terrain, &state.clone())) {
            state = terrain.play(&state, step).unwrap_or(state);
            prop_assert!(state.iceman.meets(relaxed.iceman));
            prop_assert!((state.ice - relaxed.ice).is_empty());
            prop_assert!((terrain.open - state.ice - relaxed.empty).is_empty());
        }
    }

    #[test]
    fn no_bound_overshoots_and_no_proof_is_wrong(drawing in drawings(2..=4, 2..=4)) {
        for (index, (room, needs)) in exhaust(&drawing).into_iter().enumerate() {
            let Some(needs) = needs else { continue };
            let (Scene { terrain, state }, wide) = (room.resized::<Bits8x8>(), room.resized::<Bits16x16>());
            let bound = Relaxed::bound(&terrain, &state);
            prop_assert!(bound.is_some_and(|bound| bound <= needs && (bound == 0) == (needs == 0)), "{room}");
            prop_assert_eq!(bound, Relaxed::bound(&wide.terrain, &wide.state));
            prop_assert!(index % 64 != 0 || !is_refuted::<Bits8x8>(&room), "{room}");
        }
    }

    #[test]
    fn novelty_search_agrees_with_the_reference_and_shortening_keeps_the_win(drawing in drawings(2..=4, 2..=5)) {
        let (room, plain) = both(&drawing);
        if room.is_won() {
            return Ok(());
        }
        let (Scene { terrain, state }, budget) = (room.resized::<Bits8x8>(), &mut Budget::default());
        match (Novelty::new(&terrain, state).advance(u64::MAX, |state| state.iceman, budget), plain.search(usize::MAX)) {
            (Ok(Round::Found(mut moves)), Some(_)) => {
                let length = moves.len();
                moves.splice(0..0, [Move::CastLeft; 2].into_iter().filter(|_| room.play_all(&[Move::CastLeft; 2]) == room));
                shorten(&terrain, state, &mut moves, budget).unwrap();
                prop_assert!(moves.len() <= length);
                prop_assert!(moves.iter().fold(plain, |plain, step| plain.play(step.letter())).is_won());
            }
            (round, expected) => prop_assert_eq!((round, expected), (Ok(Round::Exhausted), None)),
        }
    }

    #[test]
    fn small_rooms_get_the_reference_verdict_and_count(drawing in drawings(1..=4, 2..=5)) {
        let (room, plain) = both(&drawing);
        match (count_solutions(&room, &mut Budget::default()), plain.search(usize::MAX)) {
            (Outcome::Solved(found), Some((first, count))) => {
                prop_assert_eq!((found.first.iter().join(""), found.count), (first, Some(count)));
                prop_assert_eq!(found.another.is_some(), count > 1);
                if let Some(another) = found.another {
                    prop_assert!(another != found.first && another.len() == found.first.len());
                    prop_assert!(another.iter().fold(plain, |plain, step| plain.play(step.letter())).is_won());
                }
            }
            (outcome, expected) => prop_assert!(matches!((outcome, expected), (Outcome::Impossible(_), None))),
        }
    }

    #[test]
    fn large_rooms_agree_with_the_reference_as_deep_as_it_looks(drawing in drawings(5..=20, 5..=20)) {
        let (room, plain) = both(&drawing);
        let found = match solve(&room, &mut Budget::new(Limits::default().with_moves(9))) {
            Outcome::Solved(moves) => Some(moves.iter().join("")),
            _ => None,
        };
        prop_assert_eq!(found, plain.search(9).map(|(first, _)| first));
    }
}

#[test]
fn any_answer_wins_and_its_bound_is_true() {
    let rooms =
        crate::read(include_bytes!("../../tests/fixtures/deep.in").as_slice()).map(Result::unwrap);
    let mut were_rough = 0;
    for (room, line) in rooms.zip(include_str!("../../tests/fixtures/deep.out").lines()) {
        let fewest = line.split_once(": ").unwrap().1.len();
        for limits in [Limits::default(), Limits::default().with_moves(fewest as u32)] {
            let Outcome::Solved(answer) = solve_any(&room, &mut Budget::new(limits)) else {
                panic!("{room}")
            };
            assert!(room.play_all(&answer.moves).is_won() && answer.at_least as usize <= fewest);
            assert!(answer.moves.len() <= limits.moves() as usize);
            were_rough += usize::from(!answer.is_shortest());
        }
    }
    assert!(were_rough > 0);
}
