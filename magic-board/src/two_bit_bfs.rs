//! Two-bit breadth-first search (Cooperman and Finkelstein, 1992; Korf, AAAI 2008). It counts the
//! boards at each distance with no queue and no hash table. Each board has two bits, one in each of
//! two bit arrays called *planes*. Their index is the board's *rank*: its position in a fixed order
//! of all boards. Each pass over the array expands one layer:
//!
//! ```text
//! planes   0 0   unseen
//!          1 0   in the frontier, at an even distance
//!          0 1   in the frontier, at an odd distance
//!          1 1   done
//! ```
//!
//! Within a pass, marking a board as done and marking one as found both set a bit in the same
//! plane. No bit is ever cleared, so threads need nothing but an atomic `or`.
//!
//! Computing a board's rank is the slow part. Grouping the boards in two ways avoids nearly all of
//! that work:
//!
//! - `A` and `B` only shift the rows, and can bring tile 1 to any place. The boards that they
//!   connect form a *coset*, with one member for each place of that tile. A coset is one
//!   word with a bit for each member in each plane, so `A` and `B` are bit shuffles.
//! - A move ignores which tile is which, so it acts alike on the 120 cosets that differ only in the
//!   order of the last five tiles. These form a *block* in memory, and `C` maps it to another block.
//!   One rank computation finds that block, and one row of a table says where each of the 120 goes.
//!
//! Member `row * COLUMNS + column` of a coset has tile 1 in that row and column. Member 0 is the
//! coset's *representative*. Each plane takes 16 bits of a coset's word.

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::{array, iter, thread};

use common::allocation::try_grow_to;
use common::search::Limit;
use thiserror::Error;

use crate::rules::Tiles;
use crate::{Board, Width};

/// The number of cosets in a block: 5!.
const BLOCK: usize = 120;
/// The number of blocks that a thread takes at a time.
const CHUNK: usize = 64;
/// With fewer cosets than this, threads cost more than they save.
const MIN_COSETS_FOR_THREADS: usize = 1 << 16;
/// A helper thread needs little stack.
const HELPER_STACK_BYTES: usize = 256 << 10;
/// The most boards that [`Layers::farthest`] lists.
const MAX_EXAMPLES: usize = 5;

/// How many boards lie at each distance from any start.
///
/// ```
/// use std::num::NonZeroUsize;
///
/// use magic_board::{Layers, Width};
///
/// let layers = Layers::count(Width::JUDGE, NonZeroUsize::MIN, |_, _| ()).unwrap();
/// assert_eq!(layers.counts()[..4], [1, 3, 7, 14]);
/// assert_eq!(layers.counts().iter().sum::<u64>(), 40_320);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layers {
    counts: Vec<u64>,
    farthest: Vec<Board>,
}

/// Why [`Layers::count`] has no result.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum CountError {
    /// The width is over 6.
    #[error("there are too many boards to visit at a width over 6")]
    TooWide,
    /// The system has too little memory.
    #[error(transparent)]
    Stopped(#[from] Limit),
}

impl Layers {
    /// Visits every board of this `width`, which must be at most 6. Width 6 takes 160 MB. `progress`
    /// is called many times a second with the current distance and the number of boards visited.
    pub fn count(
        width: Width,
        threads: NonZeroUsize,
        mut progress: impl FnMut(u32, u64),
    ) -> Result<Self, CountError> {
        let count = match width.columns() {
            3 => Cosets::<3>::count,
            4 => Cosets::<4>::count,
            5 => Cosets::<5>::count,
            6 => Cosets::<6>::count,
            _ => return Err(CountError::TooWide),
        };
        count(threads.get(), &mut progress)
    }

    /// The number of boards at distance 0, 1, 2, …
    pub fn counts(&self) -> &[u64] {
        &self.counts
    }

    /// Up to five of the boards that are farthest from the sorted one.
    pub fn farthest(&self) -> &[Board] {
        &self.farthest
    }
}

/// The search's array, with one word for each coset: 16 bits for each plane.
///
/// A coset's index is the rank of its representative's inverse, which lists the place of each tile.
struct Cosets<const COLUMNS: usize> {
    words: Vec<AtomicU32>,
    /// `shuffles[j][i]` is the position that coset `i` of a block moves to within the new block,
    /// given that coset 0 moves to position `j`.
    shuffles: Vec<[u8; BLOCK]>,
}

/// One pass over the cosets, shared by its threads.
struct Pass {
    distance: u32,
    next_chunk: AtomicUsize,
    visited: AtomicUsize,
}

impl<const COLUMNS: usize> Cosets<COLUMNS> {
    const WIDTH: Width = Width::new(COLUMNS).unwrap();
    /// The bits of the members that have the first tile in the top row.
    const ROW: u32 = (1 << COLUMNS) - 1;

    /// The body of [`Layers::count`], for this width: one pass for each distance, until a pass finds
    /// no board. `progress` gets the distance and the number of boards visited so far.
    fn count(threads: usize, progress: &mut dyn FnMut(u32, u64)) -> Result<Layers, CountError> {
        // n tiles make n! boards, and a coset holds n of them.
        let size = (1..Self::WIDTH.tiles()).product();
        let mut words = Vec::new();
        try_grow_to(&mut words, size)?;
        // The first frontier is the sorted board, which is member 0 of coset 0.
        words.push(AtomicU32::new(1));
        words.resize_with(size, AtomicU32::default);
        let cosets = Self { words, shuffles: (0..BLOCK).map(shuffle).collect() };
        let helpers = if size < MIN_COSETS_FOR_THREADS { 0 } else { threads - 1 };
        let mut layers = Layers { counts: Vec::new(), farthest: Vec::new() };
        loop {
            let before: u64 = layers.counts.iter().sum();
            let distance = layers.counts.len() as u32;
            let pass = Pass { distance, next_chunk: 0.into(), visited: 0.into() };
            let mut report = |visited| progress(distance, before + visited as u64);
            let mut examples = cosets.work_with_helpers(&pass, helpers, &mut report);
            if examples.is_empty() {
                return Ok(layers);
            }
            examples.sort_unstable();
            let board = |&(coset, member)| Board {
                tiles: Self::member(Self::representative_of(coset), member),
                width: Self::WIDTH,
            };
            layers.farthest = examples.iter().take(MAX_EXAMPLES).map(board).collect();
            layers.counts.push(pass.visited.into_inner() as u64);
        }
    }

    /// Does [`Self::work`] on this thread and on up to this many `helpers`. Returns the
    /// examples from all of them. Only this thread calls `progress`.
    fn work_with_helpers(
        &self,
        pass: &Pass,
        helpers: usize,
        progress: &mut dyn FnMut(usize),
    ) -> Vec<(usize, usize)> {
        thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let start_helper = || {
                let builder = thread::Builder::new().stack_size(HELPER_STACK_BYTES);
                builder.spawn_scoped(scope, || self.work(pass, &mut |_| ())).ok()
            };
            let helpers: Vec<_> = iter::from_fn(start_helper).take(helpers).collect();
            let mut examples = self.work(pass, progress);
            for helper in helpers {
                let more = helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                examples.extend(more);
            }
            examples
        })
    }

    /// Takes chunks of blocks and expands their frontier, until no chunk is left. Returns the first
    /// few boards that it visited, each as a coset and a member. After each chunk, `progress` gets
    /// the number of boards that all threads had visited in this pass before that chunk.
    fn work(&self, pass: &Pass, progress: &mut dyn FnMut(usize)) -> Vec<(usize, usize)> {
        let blocks = self.words.as_chunks::<BLOCK>().0;
        let mut examples = Vec::new();
        loop {
            let first = pass.next_chunk.fetch_add(CHUNK, Relaxed);
            if first >= blocks.len() {
                return examples;
            }
            let mut visited = 0;
            for block in first..blocks.len().min(first + CHUNK) {
                self.expand(blocks, block, pass.distance, |coset, member| {
                    visited += 1;
                    if examples.len() < MAX_EXAMPLES {
                        examples.push((coset, member));
                    }
                });
            }
            progress(pass.visited.fetch_add(visited, Relaxed));
        }
    }

    /// Marks the boards of one block that lie at `distance` as done, and their unseen successors as
    /// found. Calls `visit` with the coset and member of each board that it marks as done.
    #[inline(always)]
    fn expand(
        &self,
        blocks: &[[AtomicU32; BLOCK]],
        block: usize,
        distance: u32,
        mut visit: impl FnMut(usize, usize),
    ) {
        // The first bit of the plane that holds this frontier, and of the plane for the next.
        let (this, next) = if distance.is_multiple_of(2) { (0, 16) } else { (16, 0) };
        // The members that are in neither plane. Only the low 16 bits of the result count.
        let unseen = |planes: u32| !(planes | planes >> 16);
        // For each member, the block, the row of `shuffles` and the member that `C` leads to. Each
        // entry is computed when first needed, and holds for the whole block.
        let mut c_targets = [None; 16];
        for (index, word) in blocks[block].iter().enumerate() {
            let planes = word.load(Relaxed);
            // The members that are in this plane and not in the other.
            let frontier = (planes >> this) & !(planes >> next) & 0xFFFF;
            if frontier == 0 {
                continue;
            }
            // One `or` marks the frontier as done, and its successors in this coset as found.
            let found = Self::after_a_or_b(frontier) & unseen(planes);
            word.fetch_or((frontier | found) << next, Relaxed);
            for member in bits(frontier) {
                visit(block * BLOCK + index, member);
                let (new_block, shuffle, member_bit) =
                    *c_targets[member].get_or_insert_with(|| {
                        let (coset, member) = Self::after_c(block * BLOCK, member);
                        (&blocks[coset / BLOCK], &self.shuffles[coset % BLOCK], 1 << member)
                    });
                // `C` takes coset `index` of this block to coset `shuffle[index]` of the new one.
                let new_word = &new_block[usize::from(shuffle[index])];
                if member_bit & unseen(new_word.load(Relaxed)) != 0 {
                    new_word.fetch_or(member_bit << next, Relaxed);
                }
            }
        }
    }

    /// The set of members that `A` or `B` leads to from the set `members`.
    #[inline(always)]
    fn after_a_or_b(members: u32) -> u32 {
        let (top, bottom) = (members & Self::ROW, members >> COLUMNS);
        let rotate = |row: u32| (row << 1 | row >> (COLUMNS - 1)) & Self::ROW;
        // `A` takes a member to the other row, and `B` to the next column.
        (bottom | rotate(top)) | (top | rotate(bottom)) << COLUMNS
    }

    /// The board that is this `member` of the coset with this `representative`.
    #[inline(always)]
    fn member(representative: Tiles, member: usize) -> Tiles {
        let tiles =
            if member < COLUMNS { representative } else { representative.swap_rows(Self::WIDTH) };
        tiles.rotate_rows(member % COLUMNS, Self::WIDTH)
    }

    /// The representative of the coset in which `tiles` is this `member`.
    #[inline(always)]
    fn representative(tiles: Tiles, member: usize) -> Tiles {
        let tiles = if member < COLUMNS { tiles } else { tiles.swap_rows(Self::WIDTH) };
        tiles.rotate_rows(COLUMNS - member % COLUMNS, Self::WIDTH)
    }

    /// The representative of the coset with this index.
    #[inline(always)]
    fn representative_of(coset: usize) -> Tiles {
        // The index is the rank of the representative's inverse, and `places` inverts a board.
        let inverse = Tiles::unrank(coset, Self::WIDTH);
        inverse.places(Self::WIDTH)
    }

    /// The coset and member of the board that `C` leads to from this `member` of this `coset`.
    #[inline(never)]
    fn after_c(coset: usize, member: usize) -> (usize, usize) {
        let tiles = Self::member(Self::representative_of(coset), member).turn_middle(Self::WIDTH);
        // The place of the first tile tells which member this board is.
        let place = usize::from(tiles.places(Self::WIDTH).at(0));
        // Places run clockwise, but the members of both rows run from left to right.
        let member = if place < COLUMNS { place } else { 3 * COLUMNS - 1 - place };
        // A coset's index is the rank of its representative's inverse.
        let inverse = Self::representative(tiles, member).places(Self::WIDTH);
        (inverse.rank(Self::WIDTH), member)
    }
}

/// One row of [`Cosets::shuffles`]: where each order of five tiles goes, under the permutation that
/// takes the sorted order to the order with rank `first`.
///
/// It uses boards of width 3 to stand for the orders of five tiles: the boards with the first 120
/// ranks all have the same first tile, and have the other five in every order.
fn shuffle(first: usize) -> [u8; BLOCK] {
    let moved = Tiles::unrank(first, Width::MIN);
    array::from_fn(|order| {
        let order = Tiles::unrank(order, Width::MIN);
        Tiles::from_fn(Width::MIN, |tile| moved.at(order.at(tile).into())).rank(Width::MIN) as u8
    })
}

/// The indices of the set bits, from the lowest.
fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
