//! A named case for each boundary of the rules.

use steps_construct::NoWalk::*;
use steps_construct::{Board, BoardError, NoWalk, Outcome, Pos, Trip, solve};

/// The trip from corner to corner on these `rows`, which are separated by spaces.
fn trip(rows: &str, k: u64) -> Result<Trip, BoardError> {
    Trip::new(Board::from_rows(&rows.split(' ').collect::<Vec<_>>())?, k)
}

fn answer(trip: &Trip) -> Outcome<String, NoWalk> {
    solve(trip).map(|walk| walk.to_string())
}

#[test]
fn the_first_walk_is_found() {
    for (rule, rows, k, walk) in [
        ("k may equal the distance", "..# #..", 3, "RDR"),
        ("k may be two above the distance", "..# #..", 5, "RDRLR"),
        ("the walk may pass the goal and come back", "..", 3, "RLR"),
        ("a walk goes up when it must", ".#... .#.#. ...#.", 10, "DDRRUURRDD"),
        ("a walk goes left when it must", "... ##. ... .## ...", 10, "RRDDLLDDRR"),
        ("down comes before right", ".. ..", 2, "DR"),
        ("left comes before right and up", "... ... ...", 6, "DDRLRR"),
        ("one cell has the empty walk", ".", 0, ""),
    ] {
        assert_eq!(answer(&trip(rows, k).unwrap()), Outcome::Solved(walk.into()), "{rule}");
    }
}

#[test]
fn a_trip_with_no_walk_gets_its_reason() {
    for (rule, rows, k, reason) in [
        ("k is one below the distance", "..# #..", 2, TooFewSteps { distance: 3 }),
        ("k is two below, so its parity is right", "..# #..", 1, TooFewSteps { distance: 3 }),
        ("k is one above the distance", "..# #..", 4, WrongParity { distance: 3 }),
        ("a route goes around obstacles", ".#... .#.#. ...#.", 8, TooFewSteps { distance: 10 }),
        ("the start is an obstacle", "#. ..", 2, Blocked(Pos::new(0, 0))),
        ("the goal is an obstacle", ".. .#", 2, Blocked(Pos::new(1, 1))),
        ("even the empty walk needs an empty cell", "#", 0, Blocked(Pos::new(0, 0))),
        ("a diagonal is not a step", ".# #.", 2, NoRoute),
        ("a step does not wrap from one row to the next", "..#. .#..", 4, NoRoute),
        ("the walker cannot stand still", ".", 2, NowhereToStep),
    ] {
        assert_eq!(answer(&trip(rows, k).unwrap()), Outcome::Impossible(reason), "{rule}");
    }
}

#[test]
fn a_start_that_is_the_goal_needs_only_one_empty_neighbour() {
    let corner = Pos::new(0, 0);
    let trip = trip(".. ##", 2).unwrap().between(corner, corner).unwrap();
    assert_eq!(answer(&trip), Outcome::Solved("RL".into()));
}

#[test]
fn k_may_equal_its_limit_but_not_exceed_it() {
    assert!(trip("..", Trip::MAX_STEPS).is_ok());
    assert_eq!(trip("..", Trip::MAX_STEPS + 1), Err(BoardError::TooManySteps));
}

#[test]
fn an_end_may_be_the_last_cell_but_not_one_beyond_it() {
    let to = |row, col| trip(".. ..", 2).unwrap().between(Pos::new(0, 0), Pos::new(row, col));
    assert!(to(1, 1).is_ok());
    assert_eq!(to(2, 1), Err(BoardError::OffBoard(Pos::new(2, 1))));
    assert_eq!(to(1, 2), Err(BoardError::OffBoard(Pos::new(1, 2))));
}
