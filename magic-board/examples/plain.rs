//! Magic Board (HDU 1430), solved plainly: one breadth-first search, then a look-up for each pair.
//!
//! A search for every pair would be too slow. But a move does the same whatever the tiles are
//! called, so the tiles may be renamed until the start reads `12345678`, and the answer stays the
//! same:
//!
//! ```text
//! start   63728145  ->  12345678     6 becomes 1, 3 becomes 2, 7 becomes 3, ...
//! target  54182736  ->  87654321     so the answer is that of 87654321, which is A
//! ```
//!
//! Build it alone with `rustc -O --edition 2021 plain.rs`. It does not check its input.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::io::{self, BufRead, BufWriter, Write};

/// Eight digits, clockwise from the top left: `12345678` is `1 2 3 4` over `8 7 6 5`.
pub type Board = [u8; 8];

const SORTED: Board = *b"12345678";

/// The sorted board after each move. So digit d in place i means that the move brings the tile from
/// place d to place i.
const MOVES: [(char, Board); 3] = [('A', *b"87654321"), ('B', *b"41236785"), ('C', *b"17245368")];

/// The digits `1` to `8` as the indices 0 to 7.
fn index(digit: u8) -> usize {
    usize::from(digit - b'1')
}

/// The answer from the sorted board to each of the 40,320 boards.
///
/// Moves are tried in ASCII order, so the queue holds answers by length and then in ASCII order.
/// The first answer to reach a board is therefore the one that the judge wants.
pub fn search() -> HashMap<Board, String> {
    let mut answers = HashMap::from([(SORTED, String::new())]);
    let mut queue = VecDeque::from([SORTED]);
    while let Some(board) = queue.pop_front() {
        let moves = answers[&board].clone();
        for (letter, sources) in MOVES {
            let next = sources.map(|source| board[index(source)]);
            if let Entry::Vacant(unseen) = answers.entry(next) {
                unseen.insert(format!("{moves}{letter}"));
                queue.push_back(next);
            }
        }
    }
    answers
}

/// `target`, with each tile replaced by the number of its place in `start`.
pub fn relabel(start: Board, target: Board) -> Board {
    let mut names = [0; 8];
    for (&tile, name) in start.iter().zip(SORTED) {
        names[index(tile)] = name;
    }
    target.map(|tile| names[index(tile)])
}

/// The board of the next eight `digits`, or `None` at the end of the input.
fn read_board(digits: &mut impl Iterator<Item = u8>) -> Option<Board> {
    let mut board = [0; 8];
    for tile in &mut board {
        *tile = digits.next()?;
    }
    Some(board)
}

/// The pairs of an input, read as they are needed: the judge allows only 32 MB.
pub fn read(input: impl BufRead) -> impl Iterator<Item = (Board, Board)> {
    let mut digits = input.bytes().map(Result::unwrap).filter(u8::is_ascii_digit);
    std::iter::from_fn(move || {
        let start = read_board(&mut digits)?;
        let target = read_board(&mut digits)?;
        Some((start, target))
    })
}

fn main() -> io::Result<()> {
    let answers = search();
    // Without a buffer, each line would cost a system call.
    let mut out = BufWriter::new(io::stdout().lock());
    for (start, target) in read(io::stdin().lock()) {
        writeln!(out, "{}", answers[&relabel(start, target)])?;
    }
    out.flush()
}
