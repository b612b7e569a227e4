//! Every answer at the judge's width, as `build.rs` found them.
//!
//! A board's rank is the sum of two entries, one for its first four tiles and one for its last
//! four. The rank leads to the two halves of the answer, which are kept as text. All of it takes
//! 240 KB, and a query is five loads.

/// Up to eleven letters, then newlines, and in the last byte the number of letters.
type Word = [u8; 16];

// `HEADS` and `TAILS` take four tiles of three bits. An entry holds a share of the rank and, above
// bit 16, the set of those tiles; it is zero if one is repeated. `HALVES` holds indices of `WORDS`.
include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// Room for any answer, and for the slack that writing whole words needs.
pub(crate) type Line = [u8; 32];

/// Writes the answer and a newline at the front of `line`, and returns the number of moves.
/// `None` if `start` or `target`, whose tiles are 0 to 7, repeats one.
#[inline(always)]
pub(crate) fn answer(start: [u8; 8], target: [u8; 8], line: &mut Line) -> Option<usize> {
    // A tile that the start lacks gets a name that puts its key out of range.
    let mut names = [1_u16 << 12; 8];
    for (place, tile) in (0..).zip(start) {
        names[usize::from(tile % 8)] = place;
    }
    let key = |four: &[u8]| {
        four.iter().fold(0, |key, &tile| key << 3 | usize::from(names[usize::from(tile % 8)]))
    };
    let (head, tail) = (HEADS.get(key(&target[..4]))?, TAILS.get(key(&target[4..]))?);
    if (head | tail) >> 16 != 0xFF {
        return None;
    }

    let [first, second] =
        HALVES[usize::from((head + tail) as u16)].map(|half| &WORDS[usize::from(half)]);
    let length = |word: &Word| usize::from(word[15] % 16);
    line[..16].copy_from_slice(first);
    line[length(first)..][..16].copy_from_slice(second);
    Some(length(first) + length(second))
}
