//! The kit's checks that hold for every puzzle.

use common::judge::testing::*;
use common::judge::{Puzzle, Rng, Tests};

use super::MagicBoard;
use super::puzzle::{Format, Judge};
use crate::Width;

fn puzzle(format: Format, columns: usize) -> MagicBoard {
    Judge { format, width: Width::new(columns).unwrap() }.puzzle()
}

fn random_test(puzzle: &MagicBoard, cases: usize) -> String {
    let rng = &mut Rng::new(1);
    (0..cases).map(|_| puzzle.write_case(&puzzle.random_case(20, rng).unwrap())).collect()
}

#[test]
fn prose_is_skipped_and_no_case_is_lost() {
    for puzzle in [3, 4, 5].map(|columns| puzzle(Format::Hdu, columns)) {
        assert_no_case_is_lost(&puzzle, &random_test(&puzzle, 20));
    }
}

#[test]
fn no_input_causes_a_panic() {
    for puzzle in [puzzle(Format::Hdu, 4), puzzle(Format::Usaco, 4), puzzle(Format::Hdu, 5)] {
        exercise_mutations(&puzzle, &random_test(&puzzle, puzzle.judge_facts().max_cases.min(2)));
    }
}

#[test]
fn stress_names_each_mistake() {
    assert_stress_names_each_mistake(&puzzle(Format::Hdu, 4));
    assert_stress_names_each_mistake(&puzzle(Format::Usaco, 4));
}

#[test]
fn the_suite_catches_each_mistake() {
    assert_suite_catches_each_mistake(&puzzle(Format::Hdu, 4));
    assert_suite_catches_each_mistake(&puzzle(Format::Usaco, 4));
}

#[test]
fn the_small_cases_are_valid_and_in_order() {
    for columns in [3, 4, 5] {
        assert_small_cases_are_valid_and_in_order(&puzzle(Format::Hdu, columns));
    }
}
