//! One breadth-first search over the 40,320 boards of width 4, run when the crate is built. It
//! writes the tables that `src/lookup_table.rs` explains and reads.

#![allow(dead_code, reason = "the shared modules serve the library too")]

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use common::search::{Bfs, Budget};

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

fn main() -> Result<(), Box<dyn Error>> {
    let sorted = Tiles::sorted(WIDTH);
    let moves = |tiles: &Tiles| Move::ALL.map(|step| (step, tiles.play(step, WIDTH)));
    let mut search = Bfs::from_fn(sorted, moves);
    while search.expand(&mut Budget::default())? {}

    // Any part of a first shortest answer is itself the first shortest answer for the board that it
    // reaches. So each half of an answer is the answer for a board near the start, and there are
    // few of those.
    let longest_half = (search.radius() - 1).div_ceil(2);
    let words: Vec<_> =
        (0..search.layer(longest_half).end).map(|near| word(&search.path(near))).collect();
    let number = |half: &[Move]| {
        let near = search.find(&half.iter().fold(sorted, |tiles, &step| tiles.play(step, WIDTH)));
        near.map(|near| near << 4 | half.len())
    };

    let mut halves = vec![[0; 2]; search.states().len()];
    let (mut heads, mut tails) = (vec![0; 1 << 12], vec![0; 1 << 12]);
    for (found, tiles) in search.states().iter().enumerate() {
        let (answer, rank) = (search.path(found), tiles.rank(WIDTH));
        let (first, second) = answer.split_at(answer.len() / 2);
        halves[rank] =
            [number(first).ok_or("no such board")?, number(second).ok_or("no such board")?];
        // The first four tiles select a run of 24 ranks, and the order of the last four selects one
        // of those.
        for (table, places, share) in
            [(&mut heads, 0..4, rank - rank % 24), (&mut tails, 4..8, rank % 24)]
        {
            let four = places.map(|place| usize::from(tiles.at(place)));
            let key = four.clone().fold(0, |key, tile| key << 3 | tile);
            table[key] = four.fold(share, |entry, tile| entry | 1 << (16 + tile));
        }
    }

    let source = format!(
        "static HEADS: [u32; 4096] = {heads:?};
         static TAILS: [u32; 4096] = {tails:?};
         static HALVES: [[u16; 2]; {}] = {halves:?};
         static WORDS: [Word; {}] = {words:?};",
        halves.len(),
        words.len(),
    );
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("tables.rs"), source)?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}

/// The letters of `moves`, padded with newlines.
fn word(moves: &[Move]) -> [u8; 16] {
    let mut word = [b'\n'; 16];
    word.iter_mut().zip(moves).for_each(|(byte, step)| *byte = step.letter() as u8);
    word
}
