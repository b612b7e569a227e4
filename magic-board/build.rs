//! One breadth-first search over the 40,320 boards of width 4, run when the crate is built. It
//! writes the tables that `src/lookup_table.rs` explains and reads.

#![allow(dead_code, reason = "the shared modules serve the library too")]

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::error::Error;
use std::ops::Range;
use std::path::PathBuf;
use std::{env, fs};

#[path = "src/moves.rs"]
mod moves;
#[path = "src/rules.rs"]
mod rules;
#[path = "src/width.rs"]
mod width;

use moves::Move;
use rules::Tiles;
use width::Width;

const WIDTH: Width = Width::JUDGE;

/// The orders of a row's four tiles: 4!.
const ROW_ORDERS: usize = 24;
/// A row's key has three bits for each of its four tiles.
const ROW_KEYS: usize = 1 << 12;

/// A board, and its first shortest answer.
type Solved = (Tiles, Vec<Move>);

fn main() -> Result<(), Box<dyn Error>> {
    let (boards, indices) = search();
    let (heads, tails) = rank_tables(&boards);
    let halves = halves(&boards, &indices);
    let words = words(&boards);
    let source = format!(
        "static HEADS: [u32; {ROW_KEYS}] = {heads:?};
         static TAILS: [u32; {ROW_KEYS}] = {tails:?};
         static HALVES: [[u16; 2]; {}] = {halves:?};
         static WORDS: [Word; {}] = {words:?};",
        halves.len(),
        words.len(),
    );
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("tables.rs"), source)?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}

/// Returns a list of every board with its first shortest answer, and a map from each board to its
/// index in that list. The list is sorted by the answer's length, and then in ASCII order. The
/// search in `common` is not used, because Cargo would then build that crate and all its
/// dependencies twice.
fn search() -> (Vec<Solved>, HashMap<Tiles, usize>) {
    let start = Tiles::sorted(WIDTH);
    let mut boards = vec![(start, Vec::new())];
    let mut indices = HashMap::from([(start, 0)]);
    let mut expanded = 0;
    while let Some((tiles, answer)) = boards.get(expanded).cloned() {
        for step in Move::ALL {
            let next = tiles.play(step, WIDTH);
            if let Entry::Vacant(unseen) = indices.entry(next) {
                unseen.insert(boards.len());
                let mut longer = answer.clone();
                longer.push(step);
                boards.push((next, longer));
            }
        }
        expanded += 1;
    }
    (boards, indices)
}

/// The tables `HEADS` and `TAILS`. The first four tiles select a run of 24 ranks, so `HEADS` gets
/// the start of that run. The order of the last four tiles selects a rank in the run, so `TAILS`
/// gets that offset. From bit 16 up, each entry also holds the set of its four tiles, so that a
/// look-up can detect a repeated tile.
fn rank_tables(boards: &[Solved]) -> (Vec<usize>, Vec<usize>) {
    let mut heads = vec![0; ROW_KEYS];
    let mut tails = vec![0; ROW_KEYS];
    for &(tiles, _) in boards {
        let rank = tiles.rank(WIDTH);
        let offset = rank % ROW_ORDERS;
        let [head, tail] = tiles.row_keys();
        heads[head] = tile_set(tiles, 0..4) << 16 | (rank - offset);
        tails[tail] = tile_set(tiles, 4..8) << 16 | offset;
    }
    (heads, tails)
}

/// A bit for each tile that is in one of these `places`.
fn tile_set(tiles: Tiles, places: Range<usize>) -> usize {
    places.map(|place| 1 << tiles.at(place)).sum()
}

/// The table `HALVES`: for each rank, an entry for each half of its answer. An entry holds that
/// half's index in `WORDS`, above four bits for its length.
fn halves(boards: &[Solved], indices: &HashMap<Tiles, usize>) -> Vec<[usize; 2]> {
    let entry = |half: &[Move]| {
        let reached =
            half.iter().fold(Tiles::sorted(WIDTH), |tiles, &step| tiles.play(step, WIDTH));
        // `WORDS` lists the answers in the order of `boards`, so it has the same indices.
        indices[&reached] << 4 | half.len()
    };
    let mut halves = vec![[0; 2]; boards.len()];
    for (tiles, answer) in boards {
        let (first, second) = answer.split_at(answer.len() / 2);
        halves[tiles.rank(WIDTH)] = [entry(first), entry(second)];
    }
    halves
}

/// The table `WORDS`. Any part of a first shortest answer is itself the first shortest answer for
/// the board that it reaches. So each half of an answer is the answer for a board near the start,
/// and the table needs to hold only the answers for those few boards.
fn words(boards: &[Solved]) -> Vec<[u8; 16]> {
    let (_, longest) = &boards[boards.len() - 1];
    let longest_half = longest.len().div_ceil(2);
    let near = boards.iter().take_while(|(_, answer)| answer.len() <= longest_half);
    near.map(|(_, answer)| word(answer)).collect()
}

/// The letters of `moves`, padded with newlines.
fn word(moves: &[Move]) -> [u8; 16] {
    let mut word = [b'\n'; 16];
    for (byte, step) in word.iter_mut().zip(moves) {
        *byte = step.letter() as u8;
    }
    word
}
