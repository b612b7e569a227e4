//! Answers the judge's input directly from its bytes, four pairs at a time.
//!
//! A line of eight digits is one word, with one byte for each tile, so four lines are one vector.
//! Renaming a tile of the target means finding its place in the start. Comparing the target with
//! each rotation of the start finds all the places. Places count from 0, and wrap around:
//!
//! ```text
//! target              3 1 2 4
//! start               2 1 4 3      . 1 . .     a match at place i is at place i of the start
//! start, rotated      1 4 3 2      . . . .     … at place i + 1
//! twice               4 3 2 1      . . 0 .     … i + 2
//! three times         3 2 1 4      3 . . 2     … i + 3
//! places                           3 1 0 2
//! ```
//!
//! The same comparisons check that the pair is valid. If every tile is found, and at eight
//! different places, then the target has eight different tiles and the start has the same tiles.

use common::grid::simd::{Kernel, Level, Words};

use crate::lookup_table::{self, Answer};

/// Eight digits and a newline.
const LINE_BYTES: usize = 9;
const PAIR_BYTES: usize = 2 * LINE_BYTES;

/// Two lines of eight digits.
type PairText = [u8; PAIR_BYTES];

/// How many pairs go through one stage before the next stage starts. Each stage is a short loop, so
/// the processor can wait for several cache misses at once.
const CHUNK_PAIRS: usize = 128;
/// An input of fewer pairs is answered by the portable code.
const MIN_VECTOR_PAIRS: usize = 16 * CHUNK_PAIRS;

/// A 1 in every byte. Multiplying it by a byte repeats that byte eight times.
const ONES: u64 = 0x0101_0101_0101_0101;
/// In every byte, the three bits that hold a tile or a place.
const LOW_THREE: u64 = 7 * ONES;
/// In every byte, the bit that says that the tile was found in the start.
const FOUND: u64 = 8 * ONES;

/// The fast path for input exactly as the judge writes it. It answers the pairs at the front of
/// `input` that are two lines of eight digits, appends a line for each to `output`, and returns the
/// rest of the input.
///
/// ```
/// let mut output = Vec::new();
/// let rest = magic_board::solve_lines(b"12345678\n82754631\n1234", &mut output);
/// assert_eq!((output.as_slice(), rest), (b"AC\n".as_slice(), b"1234".as_slice()));
/// ```
pub fn solve_lines<'a>(input: &'a [u8], output: &mut Vec<u8>) -> &'a [u8] {
    let (pairs, _) = input.as_chunks();
    if !pairs.first().is_some_and(is_two_lines) {
        return input;
    }
    let level = if pairs.len() < MIN_VECTOR_PAIRS { Level::Portable } else { Level::BEST };
    let answered = level.run(Bulk { pairs, output });
    &input[answered * PAIR_BYTES..]
}

#[inline(always)]
fn is_two_lines(pair: &PairText) -> bool {
    (pair[LINE_BYTES - 1] == b'\n') & (pair[PAIR_BYTES - 1] == b'\n')
}

/// Answers `pairs` until one is not two valid boards, and returns how many it answered.
struct Bulk<'a> {
    pairs: &'a [PairText],
    output: &'a mut Vec<u8>,
}

impl Kernel for Bulk<'_> {
    type Output = usize;

    /// Answers the pairs a chunk at a time, up to the first invalid one. Returns how many it answered.
    #[inline(always)]
    fn run<W: Words>(self) -> usize {
        let mut keys = [[0; 4]; CHUNK_PAIRS / 4];
        let mut ranks = [0; CHUNK_PAIRS];
        let mut answers = [Answer::default(); CHUNK_PAIRS];
        let mut lines = [0; CHUNK_PAIRS * Answer::WRITE_BYTES];
        let mut answered = 0;
        for chunk in self.pairs.chunks(CHUNK_PAIRS) {
            // Stage 1: rename the tiles, four pairs at a time. The pairs that are left over are
            // padded with zeros. Each pair gets one word, with the look-up key of a row in each half.
            let (fours, rest) = chunk.as_chunks();
            let mut last = [[0; PAIR_BYTES]; 4];
            last[..rest.len()].copy_from_slice(rest);
            for (keys, four) in keys.iter_mut().zip(fours.iter().chain([&last])) {
                *keys = relabelled_keys::<W>(four);
            }

            // Stage 2: rank the renamed targets, up to the first pair that is not valid.
            // `clean` counts the pairs before that one.
            let mut clean = 0;
            for ((slot, &keys), pair) in ranks.iter_mut().zip(keys.as_flattened()).zip(chunk) {
                let row_keys = [keys as usize, (keys >> 32) as usize];
                match lookup_table::rank(row_keys) {
                    Some(rank) if is_two_lines(pair) => *slot = rank,
                    _ => break,
                }
                clean += 1;
            }

            // Stage 3: look the answers up.
            for (answer, &rank) in answers.iter_mut().zip(&ranks[..clean]) {
                *answer = Answer::of(rank);
            }

            // Stage 4: write them, each with its newline.
            let mut used = 0;
            for answer in &answers[..clean] {
                let letters = answer.write(&mut lines[used..]);
                used += letters + 1;
            }
            self.output.extend_from_slice(&lines[..used]);
            answered += clean;
            if clean < CHUNK_PAIRS {
                break;
            }
        }
        answered
    }
}

/// Renames the tiles of each pair's target, and returns a word for each pair. Each half of the word
/// is the look-up key of one row: its four tiles, three bits each. The first pair that has a tile out
/// of range, or a tile that is not in its start, gets 0, which is not the key of any board.
#[inline(always)]
fn relabelled_keys<W: Words>(pairs: &[PairText; 4]) -> [u64; 4] {
    let start = lines_at::<W>(pairs, 0);
    let target = lines_at::<W>(pairs, LINE_BYTES);
    let places = places_in_start(start, target);

    // Subtracting the character `1` from each byte turns the digits 1 to 8 into 0 to 7. Any other
    // byte ends up with one of its five high bits set, even if it borrows from its neighbour.
    let minus_digit_one = (ONES * u64::from(b'1')).wrapping_neg();
    let tiles = start.wrapping_add(W::load([minus_digit_one; 4]));
    let out_of_range = tiles.and(W::load([!LOW_THREE; 4]));
    let not_found = W::load([FOUND; 4]).and_not(places);
    let flaws = out_of_range.or(not_found);

    let mut keys = packed(places.and(W::load([LOW_THREE; 4])));
    if !flaws.is_zero() {
        let first_flawed = flaws.nonzero().trailing_zeros() as usize;
        keys[first_flawed] = 0;
    }
    keys
}

/// For each pair, the eight bytes from index `at`, as a word.
#[inline(always)]
fn lines_at<W: Words>(pairs: &[PairText; 4], at: usize) -> W {
    let line = |pair: &PairText| u64::from_le_bytes(std::array::from_fn(|i| pair[at + i]));
    W::load(pairs.each_ref().map(line))
}

/// For each byte of `target`, its place in `start` with the bit [`FOUND`], or 0 if it is not there.
/// The picture at the top of this file shows how.
#[inline(always)]
fn places_in_start<W: Words>(start: W, target: W) -> W {
    /// Every byte holds its own place.
    const PLACES: u64 = 0x0706_0504_0302_0100;
    let mut places = start.equal_bytes(target).and(W::load([PLACES | FOUND; 4]));
    for bits in [8, 16, 24, 32, 40, 48, 56] {
        let rotated = start.shr([bits; 4]).or(start.shl([64 - bits; 4]));
        let rotated_places = W::load([PLACES.rotate_right(bits as u32) | FOUND; 4]);
        let matches = rotated.equal_bytes(target);
        places = places.or(matches.and(rotated_places));
    }
    places
}

/// Packs the four `places` in each half of a word, which take a byte each, into that half's low
/// twelve bits. The first place gets the highest three. The bits above the twelve are not cleared.
#[inline(always)]
fn packed<W: Words>(places: W) -> [u64; 4] {
    /// The low six bits of every two bytes.
    const LOW_SIX: u64 = 0x003F_003F_003F_003F;
    // Join each two neighbouring places in six bits, and then each two of those in twelve.
    let twos = places.shl([3; 4]).or(places.shr([8; 4]));
    let twos = twos.and(W::load([LOW_SIX; 4]));
    let fours = twos.shl([6; 4]).or(twos.shr([16; 4]));
    fours.store()
}

#[cfg(test)]
mod tests {
    use common::judge::testing::seeded;
    use itertools::Itertools;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::{Budget, Pair, Solver, Width};

    common::test_each_level!(answers_as_the_solver_does_up_to_a_corrupted_byte);

    /// The solver's line of output for each pair of a valid `input`.
    fn lines_by_solver(input: &[u8]) -> Vec<String> {
        let line = |pair: Pair| {
            let moves = Solver::default().solve(&pair, &mut Budget::default()).unwrap();
            moves.iter().join("") + "\n"
        };
        crate::read(input, Width::JUDGE).map(Result::unwrap).map(line).collect()
    }

    fn answers_as_the_solver_does_up_to_a_corrupted_byte(level: Level) {
        proptest!(seeded(200), |(
            boards in vec(Just(b"12345678".to_vec()).prop_shuffle(), 2..600),
            at in any::<Index>(),
            byte in prop_oneof![b'0'..=b'9', any::<u8>()],
        )| {
            let mut input = boards.join(&b'\n');
            input.push(b'\n');
            input.truncate(boards.len() / 2 * PAIR_BYTES);
            let mut expected = lines_by_solver(&input);
            let at = at.index(input.len());
            if input[at] != byte {
                input[at] = byte;
                expected.truncate(at / PAIR_BYTES);
            }
            let (pairs, _) = input.as_chunks();
            let mut output = Vec::new();
            let answered = level.run(Bulk { pairs, output: &mut output });
            prop_assert_eq!(answered, expected.len());
            prop_assert_eq!(output, expected.concat().into_bytes());
        });
    }
}
