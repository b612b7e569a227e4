//! The kit's checks that hold for every puzzle.

use common::judge::testing::*;
use common::judge::{Puzzle, Rng, Tests};

use super::StepsConstruct;
use crate::Overrides;

fn random_test(size: usize, cases: usize) -> String {
    let puzzle = StepsConstruct::default();
    let rng = &mut Rng::new(1);
    (0..cases).map(|_| puzzle.write_case(&puzzle.random_case(size, rng).unwrap())).collect()
}

#[test]
fn prose_is_skipped_and_no_case_is_lost() {
    assert_no_case_is_lost(&StepsConstruct::default(), &(random_test(20, 60) + "2 2 1 ## ##"));
}

#[test]
fn no_input_causes_a_panic() {
    let literal = "1)\n{\"..#\",\n \"#..\"}\n3\nReturns: \"RDR\"\n";
    let greed = "-- Example 0\n2\n..#\n#..\n3\n\nRDR\n";
    for input in [&random_test(10, 4), &random_test(50, 2), literal, greed] {
        exercise_mutations(&StepsConstruct::default(), input);
    }
    let five_steps = StepsConstruct(Overrides { steps: Some(5), ..Overrides::default() });
    exercise_mutations(&five_steps, "type octile\nheight 2\nwidth 3\nmap\nSGW\nT..\n");
}

#[test]
fn stress_names_each_mistake() {
    assert_stress_names_each_mistake(&StepsConstruct::default());
}

#[test]
fn the_suite_catches_each_mistake() {
    assert_suite_catches_each_mistake(&StepsConstruct::default());
}

#[test]
fn the_small_cases_are_valid_and_in_order() {
    assert_small_cases_are_valid_and_in_order(&StepsConstruct::default());
}
