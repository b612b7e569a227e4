//! The kit's checks that hold for every puzzle.

use common::judge::testing::*;

use super::Iceman;

const SAMPLE: &str = include_str!("../../sample.in");

#[test]
fn prose_is_skipped_and_no_case_is_lost() {
    assert_no_case_is_lost(&Iceman::First, &["3 4 XXXX X@#X XXXX\n", SAMPLE].concat());
}

#[test]
fn no_input_causes_a_panic() {
    exercise_mutations(&Iceman::First, SAMPLE);
    exercise_mutations(&Iceman::First, "A title\nXXXX\nX@#X\nXXXX\nXXXX\nX#@X\nXXXX\n");
}

#[test]
fn stress_names_each_mistake() {
    assert_stress_names_each_mistake(&Iceman::First);
}

#[test]
fn the_suite_catches_each_mistake() {
    assert_suite_catches_each_mistake(&Iceman::First);
}

#[test]
fn the_small_cases_are_valid_and_in_order() {
    assert_small_cases_are_valid_and_in_order(&Iceman::First);
}
