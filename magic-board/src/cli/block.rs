//! The fast path for HDU's format. [`solve_lines`] answers pairs in exactly the judge's form, so
//! pairs that are spaced in another way are first copied into that form.

use common::input::Scanner;

use crate::solve_lines;

/// The size of one pair in the judge's form: two lines of eight digits.
const PAIR_BYTES: usize = 18;
/// How many pairs are copied at a time.
const BATCH_PAIRS: usize = 1 << 11;

/// Answers the well-formed pairs at the front of the scanner's buffer, and moves the scanner past
/// them. Appends their answers to `lines`, and returns the number of pairs.
pub(super) fn solve_buffered(scanner: &mut Scanner, lines: &mut Vec<u8>) -> usize {
    let mut count = 0;
    let mut copy = Vec::new();
    // Returns the number of pairs that it has answered.
    let mut solve = |input: &[u8]| (input.len() - solve_lines(input, lines).len()) / PAIR_BYTES;
    scanner.skip_blank();
    loop {
        // First the pairs that are in the judge's form, and then a batch of those that are not.
        let exact = solve(scanner.buffered());
        let lines_read = 2 * exact;
        let column = 0;
        scanner.advance_lines(exact * PAIR_BYTES, lines_read, column);

        let mut reader = Reader::new(scanner.buffered());
        reader.copy_pairs(BATCH_PAIRS, &mut copy);
        let copied = copy.len();
        let spaced = solve(copy.as_flattened());
        if spaced < copied {
            // Stop before the pair that is not two boards, so that the parser reports it.
            reader = Reader::new(scanner.buffered());
            reader.copy_pairs(spaced, &mut copy);
        }
        let column = reader.at - reader.line_start;
        scanner.advance_lines(reader.at, reader.lines, column);
        count += exact + spaced;
        if spaced < BATCH_PAIRS {
            return count;
        }
    }
}

/// A place in some text.
#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a [u8],
    at: usize,
    /// The number of line endings before `at`, and the index after the last of them.
    lines: usize,
    line_start: usize,
}

impl<'a> Reader<'a> {
    fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0, lines: 0, line_start: 0 }
    }

    /// Reads at most `max` pairs, however they are spaced, and replaces the contents of `copy` with
    /// them in the judge's form: two lines of eight digits. [`solve_lines`] reads no other form.
    fn copy_pairs(&mut self, max: usize, copy: &mut Vec<[u8; PAIR_BYTES]>) {
        copy.clear();
        // `self` moves only past whole pairs, so a second reader tries each pair first.
        let mut ahead = *self;
        ahead.skip_gap();
        while copy.len() < max
            && let Some(start) = ahead.board()
            && let Some(target) = ahead.board()
        {
            let mut pair = [b'\n'; PAIR_BYTES];
            // The bytes 8 and 17 stay newlines.
            pair[..8].copy_from_slice(&start);
            pair[9..17].copy_from_slice(&target);
            copy.push(pair);
            *self = ahead;
        }
    }

    /// Reads eight tiles, with the same separator between each two or with none, and the gap after them.
    /// It fails unless a digit follows on a later line, or a whole board on this one. Anything else
    /// is left to the parser, which may have to say that the board is too long.
    #[inline(always)]
    fn board(&mut self) -> Option<[u8; 8]> {
        let tiles = self.tiles()?;
        // A fast path for the line endings of Windows.
        if let [b'\r', b'\n', b'0'..=b'9', ..] = self.text[self.at..] {
            self.at += 2;
            self.lines += 1;
            self.line_start = self.at;
            return Some(tiles);
        }
        let lines = self.lines;
        if !self.skip_gap() {
            return None;
        }
        if self.lines > lines {
            return Some(tiles);
        }
        let mut ahead = *self;
        let next_board = ahead.tiles()?;
        next_board.iter().all(u8::is_ascii_digit).then_some(tiles)
    }

    /// Reads eight tiles, with the same separator between each two or with none. It does not check
    /// that they are digits.
    #[inline(always)]
    fn tiles(&mut self) -> Option<[u8; 8]> {
        // Eight tiles, seven separators, and the byte after them.
        let text: &[u8; 16] = self.text.get(self.at..)?.first_chunk()?;
        let bytes_per_tile = if text[1].is_ascii_digit() { 1 } else { 2 };
        // The last tile takes one byte: the separator after it, if any, is left unread.
        self.at += 7 * bytes_per_tile + 1;
        match bytes_per_tile {
            1 => text.first_chunk().copied(),
            _ => {
                let is_spaced = matches!(text[1], b' ' | b'\t' | b',')
                    && (1..7).all(|gap| text[2 * gap + 1] == text[1]);
                (is_spaced && !text[15].is_ascii_digit())
                    .then(|| std::array::from_fn(|at| text[2 * at]))
            }
        }
    }

    /// Skips white space, and returns whether a digit follows it.
    #[inline(always)]
    fn skip_gap(&mut self) -> bool {
        loop {
            match self.text[self.at..] {
                [b'\n', ..] => {
                    self.lines += 1;
                    self.line_start = self.at + 1;
                }
                [b' ' | b'\t', ..] | [b'\r', b'\n', ..] => {}
                [next, ..] => return next.is_ascii_digit(),
                [] => return false,
            }
            self.at += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use common::input::{Cases, InputError};
    use common::judge::testing::seeded;
    use common::judge::text::spell;
    use itertools::Itertools;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::parse::Pairs;
    use crate::{Budget, Solver, Width};

    /// The answers, any error with its place, and how many pairs took the fast path.
    fn answers(input: &str, is_fast: bool) -> (String, Option<(u64, u64)>, usize) {
        let mut cases = Cases::new(Scanner::new(input.as_bytes()), Pairs::new(Width::JUDGE, false));
        let mut lines = Vec::new();
        let mut slow = 0;
        let error = loop {
            cases.read_block(
                |scanner| if is_fast { solve_buffered(scanner, &mut lines) } else { 0 },
            );
            match cases.next() {
                Some(Ok(pair)) => {
                    let moves = Solver::default().solve(&pair, &mut Budget::default()).unwrap();
                    lines.extend(spell(&moves).bytes().chain([b'\n']));
                    slow += 1;
                }
                last => break last.and_then(Result::err),
            }
        };
        let place = error.map(|error: InputError| (error.line(), error.column()));
        (String::from_utf8(lines).unwrap(), place, cases.number() - slow)
    }

    proptest! {
            #![proptest_config(seeded(1000))]

            #[test]
            fn the_fast_path_reads_any_spacing_as_the_parser_does(
                boards in vec((
                    Just(b"12345678".to_vec()).prop_shuffle(),
                    select(&["", "", " ", ","][..]),
                    select(&["\n", "\r\n", " \n", " ", "\n\n", "\t\n\t"][..]),
                ), 12),
                at: Index,
                damage in select(&["", "1", "9", " ", "\n", "\r", "x", ",", "\t", " 1"][..]),
            ) {
                let write = |(board, between, after): &(Vec<u8>, &str, &str)| {
                    board.iter().map(|&tile| char::from(tile)).join(between) + after
                };
                let mut input = boards.iter().map(write).join("");
                prop_assert!(answers(&input, true).2 >= 4, "only the last pairs may take the slow path");
                let at = at.index(input.len());
                // The damage is inserted at an even index, and replaces one byte at an odd one.
                input.replace_range(at..at + at % 2, damage);
                let fast = answers(&input, true);
    let slow = answers(&input, false);
                prop_assert_eq!((fast.0, fast.1), (slow.0, slow.1));
            }
        }
}
