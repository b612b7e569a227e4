//! Compares the library with the reference solution.

use common::judge::testing::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use steps_construct::{
    Board, BoardError, Direction, NoWalk, Outcome, Overrides, Pos, Trip, construct, read, solve,
};

use crate::reference::Case;

/// Random cases. Most boards are small, and some are long and thin.
fn cases() -> impl Strategy<Value = Case> {
    let size = prop_oneof![
        3 => (1..=10_usize, 1..=10_usize),
        1 => (1..=4_usize, 60..=70_usize),
        1 => (60..=70_usize, 1..=4_usize),
    ];
    let density = select(vec![0.0, 0.05, 0.3]);
    (size, density).prop_flat_map(|((rows, cols), density)| cases_of_size(rows, cols, density))
}

/// Random cases in which the fraction `density` of the cells are obstacles. Half of them go from
/// corner to corner.
fn cases_of_size(rows: usize, cols: usize, density: f64) -> impl Strategy<Value = Case> {
    let glyph = |is_obstacle| if is_obstacle { '#' } else { '.' };
    let row = vec(prop::bool::weighted(density).prop_map(glyph), cols);
    let board = vec(row.prop_map(String::from_iter), rows);
    let steps = 0..3 * (rows + cols);
    let corners = ((0, 0), (rows - 1, cols - 1));
    let any_cell = (0..rows, 0..cols);
    let ends = prop_oneof![Just(corners), (any_cell.clone(), any_cell)];
    (board, steps, ends).prop_map(|(rows, steps, (start, goal))| Case { rows, steps, start, goal })
}

fn trip(case: &Case) -> Result<Trip, BoardError> {
    let [start, goal] = [case.start, case.goal].map(|(row, col)| Pos::new(row, col));
    Trip::new(Board::from_rows(&case.rows)?, case.steps as u64)?.between(start, goal)
}

/// Whether the reference finds a walk of this number of `steps` between the ends of `case`.
fn has_walk(case: &Case, steps: u64) -> bool {
    Case { steps: steps as usize, ..case.clone() }.walk().is_some()
}

/// Whether the shortest route has this number of `steps`.
fn is_distance(case: &Case, steps: u64) -> bool {
    let has_shorter = steps >= 2 && has_walk(case, steps - 2);
    has_walk(case, steps) && !has_shorter
}

/// Whether the reference agrees with this `reason` why `case` has no walk.
fn is_true(reason: NoWalk, case: &Case) -> bool {
    let steps = case.steps as u64;
    match reason {
        NoWalk::Blocked(Pos { row, col }) => {
            let is_an_end = [case.start, case.goal].contains(&(row, col));
            is_an_end && !case.is_open((row, col))
        }
        NoWalk::NoRoute => {
            // No route is longer than this, so one of these two walks would exist.
            let cells = (case.rows.len() * case.rows[0].len()) as u64;
            !has_walk(case, cells) && !has_walk(case, cells + 1)
        }
        NoWalk::TooFewSteps { distance } => is_distance(case, distance) && steps < distance,
        NoWalk::WrongParity { distance } => is_distance(case, distance) && steps > distance,
        NoWalk::NowhereToStep => case.start == case.goal && case.exits(case.start).count() == 0,
        other => panic!("there is no check of {other:?}"),
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_walk_is_the_first_and_each_reason_is_true(case in cases()) {
        let trip = trip(&case)?;
        match solve(&trip) {
            Outcome::Solved(walk) => {
                prop_assert_eq!(Some(walk.to_string()), case.walk());
                let one_by_one: String = walk.steps().map(Direction::letter).collect();
                prop_assert_eq!(one_by_one, walk.to_string());
                prop_assert!(is_distance(&case, walk.distance()));
            }
            Outcome::Impossible(reason) => {
                prop_assert_eq!(case.walk(), None);
                prop_assert!(is_true(reason, &case), "{reason}");
            }
            Outcome::Stopped(stop) => panic!("{stop}"),
        }
    }

    #[test]
    fn a_board_is_read_as_it_was_written(case in cases()) {
        let (rows, cols) = (case.rows.len(), case.rows[0].len());
        let text = format!("{rows} {cols} 1\n{}\n", case.rows.join("\n"));
        let parsed = read(text.as_bytes(), Overrides::default()).next().unwrap().unwrap();
        prop_assert_eq!(parsed.board(), &Board::from_rows(&case.rows).unwrap());
    }
}

#[test]
fn long_walks_are_written_whole_across_blocks() {
    for steps in [4095, 4097, 4099, 200_001, 1_200_001] {
        let walk = format!("R{}", "LR".repeat(steps as usize / 2));
        assert!(construct(&[".."], steps).unwrap() == walk);
    }
    assert!(construct(&[".".repeat(5000)], 4999).unwrap() == "R".repeat(4999));
}

#[test]
fn malformed_rows_are_errors() {
    assert_eq!(construct(&[""; 0], 1), Err(BoardError::Empty));
    assert_eq!(construct(&["..", "."], 1), Err(BoardError::Ragged(1)));
    assert_eq!(construct(&["..", ".é"], 1), Err(BoardError::Glyph(Pos::new(1, 1))));
}
