//! One test for each boundary of the rules, named for it.

use steps_construct::{Board, BoardError, NoWalk, Pos, Trip, solve};

/// The trip from corner to corner on these `rows`, which are separated by spaces.
fn trip(rows: &str, k: u64) -> Result<Trip, BoardError> {
    Trip::new(Board::from_rows(&rows.split(' ').collect::<Vec<_>>())?, k)
}

fn walk(rows: &str, k: u64) -> Result<String, NoWalk> {
    solve(&trip(rows, k).unwrap()).map(|walk| walk.to_string())
}

#[test]
fn k_equal_to_the_distance_has_a_walk() {
    assert_eq!(walk("..# #..", 3), Ok("RDR".into()));
}

#[test]
fn k_one_below_the_distance_is_too_few() {
    assert_eq!(walk("..# #..", 2), Err(NoWalk::TooFewSteps { distance: 3 }));
}

#[test]
fn k_two_below_the_distance_is_too_few_though_its_parity_is_right() {
    assert_eq!(walk("..# #..", 1), Err(NoWalk::TooFewSteps { distance: 3 }));
}

#[test]
fn k_one_above_the_distance_has_the_wrong_parity() {
    assert_eq!(walk("..# #..", 4), Err(NoWalk::WrongParity { distance: 3 }));
}

#[test]
fn k_two_above_the_distance_has_a_walk() {
    assert_eq!(walk("..# #..", 5), Ok("RDRLR".into()));
}

#[test]
fn the_walk_may_pass_the_goal_and_come_back() {
    assert_eq!(walk("..", 3), Ok("RLR".into()));
}

#[test]
fn the_distance_goes_around_obstacles() {
    assert_eq!(walk(".#... .#.#. ...#.", 8), Err(NoWalk::TooFewSteps { distance: 10 }));
}

#[test]
fn a_walk_goes_up_when_it_must() {
    assert_eq!(walk(".#... .#.#. ...#.", 10), Ok("DDRRUURRDD".into()));
}

#[test]
fn a_walk_goes_left_when_it_must() {
    assert_eq!(walk("... ##. ... .## ...", 10), Ok("RRDDLLDDRR".into()));
}

#[test]
fn down_comes_before_right() {
    assert_eq!(walk(".. ..", 2), Ok("DR".into()));
}

#[test]
fn left_comes_before_right_and_up() {
    assert_eq!(walk("... ... ...", 6), Ok("DDRLRR".into()));
}

#[test]
fn an_obstacle_at_the_start_allows_no_walk() {
    assert_eq!(walk("#. ..", 2), Err(NoWalk::Blocked(Pos::new(0, 0))));
}

#[test]
fn an_obstacle_at_the_goal_allows_no_walk() {
    assert_eq!(walk(".. .#", 2), Err(NoWalk::Blocked(Pos::new(1, 1))));
}

#[test]
fn a_diagonal_is_not_a_step() {
    assert_eq!(walk(".# #.", 2), Err(NoWalk::NoRoute));
}

#[test]
fn a_step_does_not_wrap_from_one_row_to_the_next() {
    assert_eq!(walk("..#. .#..", 4), Err(NoWalk::NoRoute));
}

#[test]
fn one_cell_has_the_empty_walk_for_k_zero() {
    assert_eq!(walk(".", 0), Ok("".into()));
}

#[test]
fn one_cell_has_no_walk_for_k_two_since_he_cannot_stand_still() {
    assert_eq!(walk(".", 2), Err(NoWalk::NowhereToStep));
}

#[test]
fn one_blocked_cell_has_no_walk_even_for_k_zero() {
    assert_eq!(walk("#", 0), Err(NoWalk::Blocked(Pos::new(0, 0))));
}

#[test]
fn a_start_that_is_the_goal_needs_only_one_empty_neighbour() {
    let corner = Pos::new(0, 0);
    let trip = trip(".. ##", 2).unwrap().between(corner, corner).unwrap();
    assert_eq!(solve(&trip).unwrap().to_string(), "RL");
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
