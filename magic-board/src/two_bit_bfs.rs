//! Two-bit breadth-first search (Cooperman and Finkelstein, 1992; Korf, AAAI 2008), which counts
//! the boards at each distance with no queue and no hash table. A board's rank is its place in an
//! array, and each pass over the array expands one layer:
//!
//! ```text
//! planes   0 0   unseen
//!          1 0   in the frontier, at an even distance
//!          0 1   in the frontier, at an odd distance
//!          1 1   done
//! ```
//!
//! Finishing a board and finding one both set a bit in the same plane, and no bit is ever cleared,
//! so threads need nothing but an atomic `or`.
//!
//! Ranking a board is the slow part, and two groupings avoid nearly all of it:
//!
//! - `A` and `B` only slide a board about, and can bring tile 1 to any place. The boards that they
//!   make of one another are a *coset*, with a member for each place of that tile. A coset is one
//!   word with a bit for each member in each plane, so `A` and `B` are bit shuffles.
//! - Moves never look at the tiles, so they treat alike the 120 cosets that differ only in the order
//!   of the last five. Such a *block* lies together in memory, and `C` takes it to another block.
//!   One rank finds which, and one row of a table says how the 120 are shuffled on the way.

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::{array, iter, thread};

use common::allocation::try_grow_to;
use common::search::Limit;

use crate::rules::Tiles;
use crate::{Board, Width};

/// The cosets in a block.
const BLOCK: usize = 120;
/// Blocks that a thread takes at a time.
const CHUNK: usize = 64;
/// With fewer cosets than this, threads cost more than they save.
const SMALL_JOB: usize = 1 << 16;
const MOST_EXAMPLES: usize = 5;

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

impl Layers {
    /// Visits every board; `None` above width 6, which takes 160 MB. `progress` is told the
    /// distance and the number of boards visited, many times a second.
    ///
    /// It is also `None` if there is no memory for that; [`Self::try_count`] tells the two apart.
    pub fn count(
        width: Width,
        threads: NonZeroUsize,
        progress: impl FnMut(u32, u64),
    ) -> Option<Self> {
        Self::try_count(width, threads, progress)?.ok()
    }

    /// As [`Self::count`], but a lack of memory is an error.
    pub fn try_count(
        width: Width,
        threads: NonZeroUsize,
        mut progress: impl FnMut(u32, u64),
    ) -> Option<Result<Self, Limit>> {
        let count = match width.columns() {
            3 => Cosets::<3>::count,
            4 => Cosets::<4>::count,
            5 => Cosets::<5>::count,
            6 => Cosets::<6>::count,
            _ => return None,
        };
        Some(count(threads.get(), &mut progress))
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

/// A word for each coset. Member `row * COLUMNS + column` has the first tile in that row and
/// column. A coset's number is the rank of the list of its member 0's places, tile by tile.
struct Cosets<const COLUMNS: usize> {
    words: Vec<AtomicU32>,
    /// Where each coset of a block goes, by where the first goes.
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
    const ROW: u32 = (1 << COLUMNS) - 1;

    fn count(threads: usize, progress: &mut dyn FnMut(u32, u64)) -> Result<Layers, Limit> {
        let size = (1..Self::WIDTH.tiles()).product();
        let mut words = Vec::new();
        try_grow_to(&mut words, size)?;
        words.extend(iter::once(1).chain(iter::repeat(0)).take(size).map(AtomicU32::new));
        let cosets = Self { words, shuffles: (0..BLOCK).map(shuffle).collect() };
        let helpers = if size < SMALL_JOB { 0 } else { threads - 1 };
        let mut layers = Layers { counts: Vec::new(), farthest: Vec::new() };
        loop {
            let before: u64 = layers.counts.iter().sum();
            let distance = layers.counts.len() as u32;
            let pass = Pass { distance, next_chunk: 0.into(), visited: 0.into() };
            let mut examples = thread::scope(|scope| {
                let help = || {
                    thread::Builder::new()
                        .stack_size(256 << 10)
                        .spawn_scoped(scope, || cosets.work(&pass, &mut |_| ()))
                        .ok()
                };
                let helpers: Vec<_> = iter::from_fn(help).take(helpers).collect();
                let mut examples =
                    cosets.work(&pass, &mut |visited| progress(distance, before + visited as u64));
                for helper in helpers {
                    examples.extend(
                        helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                    );
                }
                examples
            });
            if examples.is_empty() {
                return Ok(layers);
            }
            examples.sort_unstable();
            let board = |&(coset, member)| Board {
                tiles: Self::member(Self::head_of(coset), member),
                width: Self::WIDTH,
            };
            layers.farthest = examples.iter().take(MOST_EXAMPLES).map(board).collect();
            layers.counts.push(pass.visited.into_inner() as u64);
        }
    }

    /// Expands chunks of the front until none is left. Returns the first boards that it met.
    fn work(&self, pass: &Pass, progress: &mut dyn FnMut(usize)) -> Vec<(usize, usize)> {
        let (blocks, mut examples) = (self.words.as_chunks::<BLOCK>().0, Vec::new());
        loop {
            let first = pass.next_chunk.fetch_add(CHUNK, Relaxed);
            if first >= blocks.len() {
                return examples;
            }
            let mut visited = 0;
            for block in first..blocks.len().min(first + CHUNK) {
                self.expand(blocks, block, pass.distance, |coset, member| {
                    visited += 1;
                    if examples.len() < MOST_EXAMPLES {
                        examples.push((coset, member));
                    }
                });
            }
            progress(pass.visited.fetch_add(visited, Relaxed));
        }
    }

    /// Finishes the boards of one block that lie at `distance`, and marks their unseen successors.
    #[inline(always)]
    fn expand(
        &self,
        blocks: &[[AtomicU32; BLOCK]],
        block: usize,
        distance: u32,
        mut visit: impl FnMut(usize, usize),
    ) {
        let (this, next) = if distance.is_multiple_of(2) { (0, 16) } else { (16, 0) };
        let unseen = |planes: u32| !(planes | planes >> 16);
        let mut turns = [None; 16];
        for (index, word) in blocks[block].iter().enumerate() {
            let planes = word.load(Relaxed);
            let front = planes >> this & !(planes >> next) & 0xFFFF;
            if front == 0 {
                continue;
            }
            word.fetch_or((front | Self::slide(front) & unseen(planes)) << next, Relaxed);
            for member in bits(front) {
                visit(block * BLOCK + index, member);
                let (block, shuffle, member) = *turns[member].get_or_insert_with(|| {
                    let (coset, member) = Self::turn(block * BLOCK, member);
                    (&blocks[coset / BLOCK], &self.shuffles[coset % BLOCK], 1 << member)
                });
                let word = &block[usize::from(shuffle[index])];
                if member & unseen(word.load(Relaxed)) != 0 {
                    word.fetch_or(member << next, Relaxed);
                }
            }
        }
    }

    /// The members that `A` or `B` makes of these.
    #[inline(always)]
    fn slide(members: u32) -> u32 {
        let (top, bottom) = (members & Self::ROW, members >> COLUMNS);
        let rotate = |row: u32| (row << 1 | row >> (COLUMNS - 1)) & Self::ROW;
        (bottom | rotate(top)) | (top | rotate(bottom)) << COLUMNS
    }

    /// That `member` of the coset whose member 0 is `head`.
    #[inline(always)]
    fn member(head: Tiles, member: usize) -> Tiles {
        let tiles = if member < COLUMNS { head } else { head.swap_rows(Self::WIDTH) };
        tiles.rotate_rows(member % COLUMNS, Self::WIDTH)
    }

    /// Member 0 of the coset in which `tiles` is that `member`.
    #[inline(always)]
    fn head(tiles: Tiles, member: usize) -> Tiles {
        let tiles = if member < COLUMNS { tiles } else { tiles.swap_rows(Self::WIDTH) };
        tiles.rotate_rows(COLUMNS - member % COLUMNS, Self::WIDTH)
    }

    /// Member 0 of a coset.
    fn head_of(coset: usize) -> Tiles {
        Tiles::unrank(coset, Self::WIDTH).places(Self::WIDTH)
    }

    /// The coset and member that `C` makes of these.
    #[inline(never)]
    fn turn(coset: usize, member: usize) -> (usize, usize) {
        let tiles = Self::member(Self::head_of(coset), member).turn_middle(Self::WIDTH);
        let place = usize::from(tiles.places(Self::WIDTH).at(0));
        let member = if place < COLUMNS { place } else { 3 * COLUMNS - 1 - place };
        (Self::head(tiles, member).places(Self::WIDTH).rank(Self::WIDTH), member)
    }
}

/// Where each order of five places goes, under a move that takes the sorted one to `first`. Five
/// places are what a coset of the least width has to order.
fn shuffle(first: usize) -> [u8; BLOCK] {
    let moved = Tiles::unrank(first, Width::MIN);
    array::from_fn(|order| {
        let order = Tiles::unrank(order, Width::MIN);
        Tiles::from_fn(Width::MIN, |tile| moved.at(order.at(tile).into())).rank(Width::MIN) as u8
    })
}

fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
