//! Turns glyphs into bits as they are read, so that a board's text is never held in memory.
//!
//! A *glyph* is the character for one cell, and an open cell becomes a set bit. The fast paths know
//! only the *two commonest* glyphs of a format: one for an open cell, and one for an obstacle.
//! A row is *clean* if it starts a line, and holds only those two glyphs.

use common::grid::BitGrid;
use common::grid::simd::{Kernel, Level, Portable, Words};
use common::input::{Mark, Scanner, Squares};

use crate::Board;

/// The most rows that [`Cells::push_rows`] reads in one call.
const MAX_CLEAN_ROWS: usize = 64;

/// The glyphs of a format.
#[derive(Clone, Copy)]
pub(super) struct Legend {
    open: &'static str,
    closed: &'static str,
    /// All the glyphs, as an error lists them.
    listed: &'static str,
    /// The commonest open glyph, and the commonest closed one.
    commonest: [u8; 2],
}

pub(super) const JUDGE: Legend =
    Legend { open: ".", closed: "#", listed: "`.` or `#`", commonest: *b".#" };
pub(super) const MOVING_AI: Legend =
    Legend { open: ".GS", closed: "@OTW", listed: "one of `.GS@OTW`", commonest: *b".@" };

/// The cells read so far.
pub(super) struct Cells {
    legend: Legend,
    /// A bit for each cell, or `None` once memory has run out. The rest of the board is then read and
    /// thrown away, to get to the next case.
    open: Option<BitGrid>,
    /// The indices of the start and the goal, on a map that may have water.
    pub(super) ends: [Option<usize>; 2],
    /// The place of the `W` that one of `ends` is on.
    pub(super) water: Option<Mark>,
}

impl Cells {
    /// An empty set of cells, with room for about `expected`.
    pub(super) fn new(legend: Legend, expected: usize) -> Self {
        /// A header may lie about the size, so no more than this is reserved until the rows arrive.
        const MAX_RESERVED: usize = 1 << 16;
        /// The two words past the end that [`BitGrid::try_reserve`] asks for.
        const SPARE_CELLS: usize = 2 * 64;
        let open = Some(BitGrid::with_capacity(expected.min(MAX_RESERVED) + SPARE_CELLS));
        Self { legend, open, ends: [None; 2], water: None }
    }

    /// A fast path for boards of under 64 columns. The cursor must be at the end of a line. Reads
    /// at most `max` clean rows that are already buffered, appends their cells to `self.open`, and
    /// returns how many it read. It may stop early, even at 0.
    pub(super) fn push_rows(&mut self, scanner: &mut Scanner, cols: usize, max: usize) -> usize {
        let legend = self.legend;
        let text = scanner.buffered();
        let max = max.min(MAX_CLEAN_ROWS);
        if cols >= 64 {
            return 0;
        }
        let Some(output) = self.with_room(max * cols) else {
            return 0;
        };
        let clean_rows = CleanRows { legend, text, cols, max, open: output };
        // This runs `CleanRows::run` with the best vector instructions that the processor has.
        let (rows, bytes) = Level::BEST.run(clean_rows);
        scanner.advance_lines(bytes, rows, cols);
        rows
    }

    /// The board, unless memory ran out.
    pub(super) fn into_board(self, cols: usize) -> Option<Board> {
        let mut open = self.open?;
        open.fold(cols);
        Some(Board { open })
    }

    /// The grid, after reserving room for `cells` more. If there is no memory for them, the grid is
    /// dropped, and this call and all later ones return `None`.
    #[inline(always)]
    fn with_room(&mut self, cells: usize) -> Option<&mut BitGrid> {
        self.open.take_if(|open| open.try_reserve(cells).is_err());
        self.open.as_mut()
    }

    /// Appends `count` cells, which are the low `bits`. It does nothing once memory has run out.
    #[inline(always)]
    fn push_bits(&mut self, bits: u64, count: usize) {
        if let Some(open) = self.with_room(count) {
            open.push(bits, count);
        }
    }
}

impl Squares for Cells {
    fn expected(&self) -> &'static str {
        self.legend.listed
    }

    fn is_glyph(&self, glyph: char) -> bool {
        self.legend.open.contains(glyph) || self.legend.closed.contains(glyph)
    }

    fn push(&mut self, glyph: char, mark: Mark) {
        // Note where the start or the goal is on water, so that the map can be refused. The number of
        // squares so far is the index of this cell.
        if glyph == 'W'
            && self.open.as_ref().is_some_and(|open| self.ends.contains(&Some(open.squares())))
        {
            self.water = Some(mark);
        }
        self.push_bits(self.legend.open.contains(glyph).into(), 1);
    }

    /// Pushes up to `max` of the two commonest glyphs from the front of `bytes`, and returns how
    /// many. It reads 64 bytes at a time, so it stops when fewer than that are left.
    #[inline]
    fn push_many(&mut self, bytes: &[u8], max: usize) -> usize {
        let mut taken = 0;
        while taken < max
            && let Some(glyphs) = bytes[taken..].first_chunk()
        {
            let (bits, known) = self.legend.classify::<Portable>(glyphs);
            // Handle 64 known glyphs separately, and add the constant 64 instead of `count`. The
            // processor can then load the next glyphs before it has classified these.
            if known == u64::MAX && max - taken >= 64 {
                self.push_bits(bits, 64);
                taken += 64;
                continue;
            }
            let count = (known.trailing_ones() as usize).min(max - taken);
            if count > 0 {
                let first_cells = !(u64::MAX << count);
                self.push_bits(bits & first_cells, count);
            }
            return taken + count;
        }
        taken
    }
}

/// Pushes at most `max` clean rows from `text` onto `open`, and returns the number of those rows and
/// of their bytes. A row's bytes are the end of the line above, and then its `cols` glyphs.
struct CleanRows<'a> {
    legend: Legend,
    text: &'a [u8],
    cols: usize,
    max: usize,
    open: &'a mut BitGrid,
}

impl Kernel for CleanRows<'_> {
    type Output = (usize, usize);

    /// Pushes the rows, and returns how many rows and how many bytes of `text` it has read.
    #[inline(always)]
    fn run<W: Words>(self) -> (usize, usize) {
        let Self { legend, text, cols, max, open } = self;
        let mut rows = [0; MAX_CLEAN_ROWS];
        let mut count = 0;
        let row_mask = !(u64::MAX << cols);
        let mut rest = text;
        // Each turn takes a line ending and one row, and the loop ends at any other text.
        // Neither `%` changes its index. They only let the compiler drop the bounds checks.
        while count < max
            && let Some(line) = next_line(rest)
            && let Some(glyphs) = line.first_chunk()
            // White space must follow the row.
            && glyphs[cols % 64] <= b' '
            && let (bits, known) = legend.classify::<W>(glyphs)
            && known & row_mask == row_mask
        {
            rows[count % MAX_CLEAN_ROWS] = bits & row_mask;
            rest = &line[cols..];
            count += 1;
        }
        open.push_each(&rows[..count], cols);
        (count, text.len() - rest.len())
    }
}

/// What follows the line ending at the start of `text`, which may come after spaces.
#[inline(always)]
fn next_line(mut text: &[u8]) -> Option<&[u8]> {
    if let [b'\n', line @ ..] = text {
        return Some(line);
    }
    while let [b' ' | b'\t', rest @ ..] = text {
        text = rest;
    }
    text.strip_prefix(b"\n").or(text.strip_prefix(b"\r\n"))
}

impl Legend {
    /// Returns two masks, with a bit for each of the `glyphs`. The first marks the commonest open
    /// glyph. The second marks both of the two commonest glyphs.
    #[inline(always)]
    fn classify<W: Words>(self, glyphs: &[u8; 64]) -> (u64, u64) {
        let [open, closed] = self.commonest.map(|glyph| u64::from_ne_bytes([glyph; 8]));
        let mut opens = 0;
        let mut known = 0;
        // A vector holds 32 glyphs, so they are classified in two halves.
        for (half, shift) in bytemuck::cast::<_, [[u64; 4]; 2]>(*glyphs).into_iter().zip([0, 32]) {
            let is_open = W::load(half).equal_bytes(W::load([open; 4]));
            let is_known = is_open.or(W::load(half).equal_bytes(W::load([closed; 4])));
            opens |= u64::from(is_open.byte_signs()) << shift;
            known |= u64::from(is_known.byte_signs()) << shift;
        }
        (opens, known)
    }
}

#[cfg(test)]
mod tests {
    use common::grid::Pos;

    use super::*;

    common::test_each_level!(reads_clean_rows_up_to_a_stray_glyph);

    fn reads_clean_rows_up_to_a_stray_glyph(level: Level) {
        let is_open = |pos: Pos| !(pos.row * 7 + pos.col * pos.col).is_multiple_of(3);
        for cols in 1..64 {
            let row =
                |row| (0..cols).map(move |col| if is_open(Pos::new(row, col)) { '.' } else { '#' });
            let ending = |index: usize| ["\n", "\r\n", " \t \n"][index % 3].chars();
            let rows: String = (0..9).flat_map(|index| ending(index).chain(row(index))).collect();
            // After nine clean rows comes one that ends in `x`, and then padding for the 64-byte loads.
            let text = format!("{rows}\n{:.>cols$}\n{:64}", "x", "");
            let mut open = BitGrid::default();
            level.run(CleanRows {
                legend: JUDGE,
                text: text.as_bytes(),
                cols,
                max: 64,
                open: &mut open,
            });
            open.fold(cols);
            assert_eq!(open, BitGrid::from_fn(9, cols, is_open));
        }
    }
}
