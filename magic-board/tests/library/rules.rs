//! A named case for each boundary of the rules. Tiles are listed clockwise from the top left.

use magic_board::{Board, BoardError, Budget, Limit, Limits, Move, Pair, Solver, Stop, Width};

fn board(tiles: &str) -> Board {
    tiles.parse().unwrap()
}

fn play(start: &str, letters: &str) -> Board {
    let moves = letters.chars().map(|letter| Move::from_letter(letter).unwrap());
    moves.fold(board(start), Board::play)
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
fn each_move_is_as_stated() {
    for (rule, start, letters, end) in [
        ("A swaps the rows", "12345678", "A", "87654321"),
        ("B rotates both rows to the right", "12345678", "B", "41236785"),
        ("C turns the middle four tiles clockwise", "12345678", "C", "17245368"),
        ("moves are played from left to right", "12345678", "AC", "82754631"),
        ("at width 3, C turns the first two columns", "123456", "C", "613425"),
        ("C turns a middle column and the one to its left", WIDTH_5, "C", "1 9 2 4 5 6 7 3 8 10"),
        ("A moves the sixteenth tile", WIDTH_8, "A", "16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"),
        ("B wraps the eighth column", WIDTH_8, "B", "8 1 2 3 4 5 6 7 10 11 12 13 14 15 16 9"),
    ] {
        assert_eq!(play(start, letters), board(end), "{rule}");
    }
}

#[test]
fn the_answer_is_the_first_of_the_shortest() {
    for (rule, start, played, answer) in [
        ("AB comes before BA", "12345678", "BA", "AB"),
        ("AB comes before BA on a wide board", WIDTH_5, "BA", "AB"),
        ("a shorter answer beats an earlier one", "12345678", "AAC", "C"),
        ("no move is played backward, so undoing C takes three", "17245368", "CCC", "ACA"),
        ("the start need not be sorted", "31485267", "BC", "BC"),
    ] {
        let max_moves = 9;
        assert_eq!(solve(start, play(start, played), max_moves), Ok(answer.into()), "{rule}");
    }
}

#[test]
fn equal_boards_need_no_moves() {
    for start in ["87654321", WIDTH_5] {
        assert_eq!(solve(start, board(start), 0), Ok(String::new()));
    }
}

#[test]
fn a_move_limit_may_equal_the_length_but_one_less_stops_the_search() {
    for start in ["12345678", WIDTH_5] {
        assert_eq!(solve(start, play(start, "BCB"), 3), Ok("BCB".into()));
        assert_eq!(solve(start, play(start, "BCB"), 2), Err(Stop::new(Limit::Moves, 2)));
    }
}

#[test]
fn the_width_may_be_3_to_8_but_not_2_or_9() {
    let is_width = |columns| Width::new(columns).is_some();
    assert_eq!([2, 3, 8, 9].map(is_width), [false, true, true, false]);
}

#[test]
fn a_board_has_an_even_number_of_tiles_and_each_from_1_up_once() {
    assert_eq!(Board::new(&[1, 2, 3, 4, 5, 0]), Err(BoardError::OutOfRange(0, 6)));
    assert_eq!(Board::new(&[1, 2, 3, 4, 5, 7]), Err(BoardError::OutOfRange(7, 6)));
    assert_eq!(Board::new(&[1, 2, 3, 4, 5, 1]), Err(BoardError::Repeated(1)));
    assert_eq!(Board::new(&[1, 2, 3, 4, 5, 6, 7]), Err(BoardError::Count(7)));
}

#[test]
fn the_start_and_the_target_must_have_one_width() {
    assert_eq!(Pair::new(board("12345678"), board(WIDTH_5)), Err(BoardError::Widths));
}
