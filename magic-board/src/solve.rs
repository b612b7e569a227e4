use std::array;

use common::search::{Budget, Limit, Stop};

use crate::ball::Ball;
use crate::table::{self, Line};
use crate::{Board, Move, Pair, Width};

/// Finds answers, and keeps what it has searched for the next pair of the same width.
#[derive(Default)]
pub struct Solver {
    ball: Option<Ball>,
}

impl Solver {
    /// Finds the shortest answer that comes first in ASCII order. Every pair has one.
    ///
    /// The judge's width takes constant time. At any other, time and memory grow about as the
    /// square root of the number of boards, and only the `budget` limits them.
    pub fn solve(&mut self, pair: &Pair, budget: &mut Budget) -> Result<Vec<Move>, Stop> {
        let width = pair.start.width;
        if let Some(moves) = look_up(pair) {
            let too_long = |limit: Limit| Stop::new(limit, moves.len() as u32 - 1);
            return budget.deepen(moves.len() as u32).map_err(too_long).map(|()| moves);
        }
        self.ball.take_if(|ball| ball.width() != width);
        self.ball.get_or_insert_with(|| Ball::new(width)).solve(pair.relabelled().tiles, budget)
    }
}

fn look_up(pair: &Pair) -> Option<Vec<Move>> {
    if pair.start.width != Width::JUDGE {
        return None;
    }
    let tiles = |board: Board| array::from_fn(|place| board.tiles.at(place));
    let mut line = Line::default();
    let length = table::answer(tiles(pair.start), tiles(pair.target), &mut line)?;
    let mut moves = Vec::with_capacity(length);
    moves.extend(line[..length].iter().filter_map(|&letter| Move::from_letter(letter.into())));
    Some(moves)
}

/// The fast path for the judge's own bytes. Answers the pairs at the front of `input` that are two
/// lines of eight digits, appends a line for each to `output`, and returns the rest of the input.
///
/// ```
/// let mut output = Vec::new();
/// let rest = magic_board::solve_lines(b"12345678\n82754631\n1234", &mut output);
/// assert_eq!((output.as_slice(), rest), (b"AC\n".as_slice(), b"1234".as_slice()));
/// ```
pub fn solve_lines<'a>(mut input: &'a [u8], output: &mut Vec<u8>) -> &'a [u8] {
    while let Some((start, rest)) = digit_line(input)
        && let Some((target, rest)) = digit_line(rest)
    {
        let written = output.len();
        output.extend_from_slice(&Line::default());
        let length = output.last_chunk_mut().and_then(|line| table::answer(start, target, line));
        output.truncate(written + length.map_or(0, |length| length + 1));
        if length.is_none() {
            break;
        }
        input = rest;
    }
    input
}

/// The tiles, counted from 0, of a line of the digits 1 to 8; and what follows it.
#[inline(always)]
fn digit_line(input: &[u8]) -> Option<([u8; 8], &[u8])> {
    let (digits, [b'\n', rest @ ..]) = input.split_first_chunk()? else { return None };
    // Any other byte leaves a high bit set, whether it borrows or not.
    let tiles = u64::from_le_bytes(*digits).wrapping_sub(u64::from_le_bytes([b'1'; 8]));
    (tiles & u64::from_le_bytes([!7; 8]) == 0).then_some((tiles.to_le_bytes(), rest))
}
