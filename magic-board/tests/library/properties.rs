//! Compares the library with the reference solution.

use std::num::NonZeroUsize;

use common::judge::testing::seeded;
use itertools::Itertools;
use magic_board::{Board, Budget, Layers, Limit, Limits, Move, Pair, Solver, Width, solve_lines};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::reference;

fn sorted(width: usize) -> Vec<u8> {
    (1..=2 * width as u8).collect()
}

fn boards(width: usize) -> impl Strategy<Value = Vec<u8>> {
    Just(sorted(width)).prop_shuffle()
}

fn pair(start: &[u8], target: &[u8]) -> Pair {
    Pair::new(Board::new(start).unwrap(), Board::new(target).unwrap()).unwrap()
}

fn solve(solver: &mut Solver, start: &[u8], target: &[u8]) -> String {
    solver.solve(&pair(start, target), &mut Budget::default()).unwrap().iter().join("")
}

/// A budget with memory for only a small ball.
fn small_budget() -> Budget<'static> {
    Budget::new(Limits::default().with_memory(80_000))
}

/// The pair in the judge's format.
fn lines(start: &[u8], target: &[u8]) -> String {
    format!("{}\n{}\n", start.iter().join(""), target.iter().join(""))
}

#[test]
fn all_40320_answers_are_the_first_shortest_and_arrive() {
    let start = [3, 1, 4, 8, 5, 2, 6, 7];
    let answers = reference::answers(&start, "ABC", usize::MAX);
    assert_eq!(answers.len(), 40_320);
    let mut input = String::new();
    let mut expected = String::new();
    for (target, answer) in answers {
        let found = solve(&mut Solver::default(), &start, &target);
        assert_eq!(found, answer);
        let end = found.chars().fold(start.to_vec(), |board, step| reference::play(&board, step));
        assert_eq!(end, target);
        input += &lines(&start, &target);
        expected += &format!("{answer}\n");
    }
    let mut output = Vec::new();
    let rest = solve_lines(input.as_bytes(), &mut output);
    assert!(rest.is_empty());
    assert!(output == expected.as_bytes());
}

#[test]
fn other_widths_agree_whether_the_solver_is_new_or_has_grown() {
    for width in [3, 5, 6, 7, 8] {
        let start: Vec<u8> = sorted(width).into_iter().rev().collect();
        let mut used = Solver::default();
        let max_moves = 14;
        let answers = reference::answers(&start, "ABC", max_moves);
        for (index, (target, answer)) in answers.into_iter().sorted().enumerate() {
            assert_eq!(solve(&mut used, &start, &target), answer);
            // A new solver is slow, so it gets only some of the targets.
            if index % 16 == 0 {
                assert_eq!(solve(&mut Solver::default(), &start, &target), answer);
            }
        }
    }
}

#[test]
fn a_full_ball_stays_full_however_many_pairs_follow() {
    let far = pair(&sorted(8), &[9, 2, 14, 5, 16, 1, 7, 12, 3, 10, 6, 15, 4, 11, 8, 13]);
    let mut solver = Solver::default();
    let mut stops = (0..20).map(|_| solver.solve(&far, &mut small_budget()).unwrap_err());
    assert!(stops.all_equal());
}

#[test]
fn layers_are_those_of_the_reference() {
    for width in [3, 4] {
        let answers = reference::answers(&sorted(width), "ABC", usize::MAX);
        let counts = answers.values().map(String::len).counts();
        let layers =
            Layers::count(Width::new(width).unwrap(), NonZeroUsize::MIN, |_, _| ()).unwrap();
        let expected = (0..counts.len()).map(|distance| counts[&distance] as u64).collect_vec();
        assert_eq!(layers.counts(), expected);
        for board in layers.farthest() {
            assert_eq!(answers[&board.tiles().collect_vec()].len(), counts.len() - 1);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_move_follows_the_rules(
        tiles in (3..=8_usize).prop_flat_map(boards),
        step in select(&Move::ALL[..]),
    ) {
        let board = Board::new(&tiles).unwrap();
        let expected = reference::play(&tiles, step.letter());
        prop_assert_eq!(board.play(step).tiles().collect_vec(), expected);
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn a_ball_that_cannot_grow_gives_the_same_answer_or_a_true_bound(
        start in boards(5),
        target in boards(5),
    ) {
        // Even the small budget is enough to rule out this many moves.
        const ALWAYS_SEARCHED: usize = 22;
        let answer = solve(&mut Solver::default(), &start, &target);
        match Solver::default().solve(&pair(&start, &target), &mut small_budget()) {
            Ok(moves) => prop_assert_eq!(moves.iter().join(""), answer),
            Err(stop) => {
                prop_assert_eq!(stop.limit, Limit::Memory);
                let ruled_out = stop.longer_than as usize;
                prop_assert!((ALWAYS_SEARCHED..answer.len()).contains(&ruled_out));
            }
        }
    }

    #[test]
    fn the_fast_path_stops_at_any_byte_that_spoils_a_pair(
        start in boards(4),
        target in boards(4),
        at in any::<Index>(),
        byte in prop_oneof![b'0'..=b'9', any::<u8>()],
    ) {
        let mut input = lines(&start, &target).into_bytes();
        let at = at.index(input.len());
        let is_spoiled = input[at] != byte;
        input[at] = byte;
        let rest = solve_lines(&input, &mut Vec::new());
        prop_assert_eq!(rest.len(), if is_spoiled { input.len() } else { 0 });
    }
}
