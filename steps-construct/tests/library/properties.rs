//! Compares the library with the reference solution.

use common::judge::testing::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use steps_construct::{
    Board, BoardError, Direction, NoWalk, Outcome, Overrides, Pos, Trip, construct, read, solve,
};

use crate::reference::Case;

/// Random cases. Most boards are small, and some are long and thin.
fn cases() -> impl Strategy<Value = Case> {
    let size = prop_oneof![3 => (1..=10_usize, 1..=10_usize), 1 => (1..=4_usize, 60..=70_usize), 1 => (60..=70_usize, 1..=4_usize)];
    (size, select(vec![0.0, 0.05, 0.3])).prop_flat_map(|((rows, cols), density)| {
        let cell = prop::bool::weighted(density)
            .prop_map(|is_obstacle| if is_obstacle { '#' } else { '.' });
        let board = vec(vec(cell, cols).prop_map(String::from_iter), rows);
        (board, 0..3 * (rows + cols), any::<Option<[Index; 4]>>()).prop_map(
            move |(board, steps, ends)| {
                let cell = |row: Index, col: Index| (row.index(rows), col.index(cols));
                let (start, goal) = ends.map_or(((0, 0), (rows - 1, cols - 1)), |[a, b, c, d]| {
                    (cell(a, b), cell(c, d))
                });
                Case { rows: board, steps, start, goal }
            },
        )
    })
}

fn trip(case: &Case) -> Result<Trip, BoardError> {
    let [start, goal] = [case.start, case.goal].map(|(row, col)| Pos::new(row, col));
    Trip::new(Board::from_rows(&case.rows)?, case.steps as u64)?.between(start, goal)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_walk_is_the_first_and_each_reason_is_true(case in cases()) {
        let trip = trip(&case)?;
        let answer = match solve(&trip) {
            Outcome::Solved(walk) => Ok(walk),
            Outcome::Impossible(reason) => Err(reason),
            Outcome::Stopped(stop) => panic!("{stop}"),
        };
        prop_assert_eq!(answer.as_ref().ok().map(ToString::to_string), case.walk());
        let has_walk = |steps: u64| Case { steps: steps as usize, ..case.clone() }.walk().is_some();
        let is_distance = |steps: u64| has_walk(steps) && (steps < 2 || !has_walk(steps - 2));
        let cells = (case.rows.len() * case.rows[0].len()) as u64;
        let holds = match answer {
            Ok(walk) => is_distance(walk.distance()) && walk.steps().map(Direction::letter).eq(walk.to_string().chars()),
            Err(NoWalk::Blocked(pos)) => !case.is_open((pos.row, pos.col)) && [trip.start(), trip.goal()].contains(&pos),
            Err(NoWalk::NoRoute) => !has_walk(cells) && !has_walk(cells + 1),
            Err(NoWalk::TooFewSteps { distance }) => is_distance(distance) && trip.steps() < distance,
            Err(NoWalk::WrongParity { distance }) => is_distance(distance) && trip.steps() > distance,
            Err(_) => case.start == case.goal && case.exits(case.start).next().is_none(),
        };
        prop_assert!(holds);
    }

    #[test]
    fn a_board_is_read_as_it_was_written(case in cases()) {
        let text = format!("{} {} 1\n{}\n", case.rows.len(), case.rows[0].len(), case.rows.join("\n"));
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
