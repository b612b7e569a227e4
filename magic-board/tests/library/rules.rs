//! One test for each boundary of the rules, named for it. Tiles are listed clockwise from the top left.

use magic_board::{Board, BoardError, Budget, Limit, Limits, Move, Pair, Solver, Stop, Width};

fn board(tiles: &str) -> Board {
    tiles.parse().unwrap()
}

fn play(start: &str, letters: &str) -> Board {
    letters
        .chars()
        .fold(board(start), |board, letter| board.play(Move::from_letter(letter).unwrap()))
}

fn solve(start: &str, target: Board, max_moves: u32) -> Result<String, Stop> {
    let pair = Pair::new(board(start), target).unwrap();
    let mut budget = Budget::new(Limits::default().with_moves(max_moves));
    let moves = Solver::default().solve(&pair, &mut budget)?;
    Ok(moves.iter().map(|step| step.letter()).collect())
}

const WIDTH_5: &str = "1 2 3 4 5 6 7 8 9 10";
const WIDTH_8: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16";

#[test]
fn a_swaps_the_rows() {
    assert_eq!(play("12345678", "A"), board("87654321"));
}

#[test]
fn b_rotates_both_rows_to_the_right() {
    assert_eq!(play("12345678", "B"), board("41236785"));
}

#[test]
fn c_turns_the_middle_four_tiles_clockwise() {
    assert_eq!(play("12345678", "C"), board("17245368"));
}

#[test]
fn moves_are_played_from_left_to_right() {
    assert_eq!(play("12345678", "AC"), board("82754631"));
}

#[test]
fn at_width_3_c_turns_the_first_two_columns() {
    assert_eq!(play("123456", "C"), board("613425"));
}

#[test]
fn at_an_odd_width_c_turns_the_middle_column_and_the_one_to_its_left() {
    assert_eq!(play(WIDTH_5, "C"), board("1 9 2 4 5 6 7 3 8 10"));
}

#[test]
fn at_width_8_a_moves_the_sixteenth_tile() {
    assert_eq!(play(WIDTH_8, "A"), board("16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"));
}

#[test]
fn at_width_8_b_wraps_the_last_column_to_the_first() {
    assert_eq!(play(WIDTH_8, "B"), board("8 1 2 3 4 5 6 7 10 11 12 13 14 15 16 9"));
}

#[test]
fn equal_boards_need_no_moves() {
    for start in ["87654321", WIDTH_5] {
        assert_eq!(solve(start, board(start), 0), Ok(String::new()));
    }
}

#[test]
fn of_ab_and_ba_the_first_in_ascii_order_wins() {
    for start in ["12345678", WIDTH_5] {
        assert_eq!(solve(start, play(start, "BA"), 9), Ok("AB".into()));
    }
}

#[test]
fn a_shorter_answer_beats_an_earlier_one() {
    assert_eq!(solve("12345678", play("12345678", "AAC"), 9), Ok("C".into()));
}

#[test]
fn undoing_c_takes_three_moves_since_none_is_played_backward() {
    assert_eq!(solve("17245368", board("12345678"), 9), Ok("ACA".into()));
}

#[test]
fn the_start_need_not_be_sorted() {
    assert_eq!(solve("31485267", play("31485267", "BC"), 9), Ok("BC".into()));
}

#[test]
fn a_move_limit_equal_to_the_length_finds_the_answer() {
    for start in ["12345678", WIDTH_5] {
        assert_eq!(solve(start, play(start, "BCB"), 3), Ok("BCB".into()));
    }
}

#[test]
fn a_move_limit_one_below_the_length_stops_the_search() {
    for start in ["12345678", WIDTH_5] {
        assert_eq!(solve(start, play(start, "BCB"), 2), Err(Stop::new(Limit::Moves, 2)));
    }
}

#[test]
fn the_width_may_be_3_to_8_but_not_2_or_9() {
    assert_eq!(
        [2, 3, 8, 9].map(|columns| Width::new(columns).is_some()),
        [false, true, true, false]
    );
}

#[test]
fn a_tile_may_be_neither_zero_nor_above_the_number_of_tiles() {
    assert_eq!(Board::new(&[1, 2, 3, 4, 5, 0]), Err(BoardError::OutOfRange(0, 6)));
    assert_eq!(Board::new(&[1, 2, 3, 4, 5, 7]), Err(BoardError::OutOfRange(7, 6)));
}

#[test]
fn a_tile_may_not_be_repeated() {
    assert_eq!(Board::new(&[1, 2, 3, 4, 5, 1]), Err(BoardError::Repeated(1)));
}

#[test]
fn an_odd_number_of_tiles_is_not_a_board() {
    assert_eq!(Board::new(&[1, 2, 3, 4, 5, 6, 7]), Err(BoardError::Count(7)));
}

#[test]
fn the_start_and_the_target_must_have_one_width() {
    assert_eq!(Pair::new(board("12345678"), board(WIDTH_5)), Err(BoardError::Widths));
}
