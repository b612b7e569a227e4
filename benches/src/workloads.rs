//! Inputs that are the same on every machine, and need no file.

use std::iter;

use clap::ValueEnum;
use common::cli::{Rng, generated_test};
use iceman::cli::Iceman;
use iceman::{Budget, Limits, Outcome, Room, Square};
use magic_board::cli::MagicBoard;
use steps_construct::cli::Layout;
use steps_construct::{Board, Trip};

/// One of the three puzzles, by the name of its binary.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Puzzle {
    /// 300 rooms of 10×10, with answers of 12 to 15 moves
    Iceman,
    /// 1,000,000 random pairs
    MagicBoard,
    /// 5,000 boards of 50×50, with 0 to 33% obstacles and an even k from 2,000 to 3,000
    StepsConstruct,
}

impl Puzzle {
    /// A large input of the hardest cases that its judge may ask.
    pub fn judge_input(self) -> Vec<u8> {
        match self {
            Self::Iceman => {
                let tests = (12..=15).map(|moves| rooms(moves, 75));
                tests
                    .flat_map(|test| test[..test.len() - "0\n".len()].to_vec())
                    .chain(*b"0\n")
                    .collect()
            }
            Self::MagicBoard => pairs(4, 1_000_000),
            Self::StepsConstruct => boards(5000),
        }
    }
}

/// A test of so many 10×10 rooms, whose answers have so many `moves`.
pub fn rooms(moves: usize, count: usize) -> Vec<u8> {
    generated_test::<Iceman>(&format!("--seed {moves} --moves {moves} --count {count}"))
        .expect("valid options")
}

/// Unfiltered square rooms of rock and lone ice, as a designer's first drafts might be.
pub fn random_rooms(side: usize) -> impl Iterator<Item = Room> {
    let mut rng = Rng::new(1);
    let draft = move || {
        let (rock, ice) = (rng.within(10..=25), rng.within(8..=30));
        let mut glyphs = vec![b'X'; side * side];
        let inside = |rng: &mut Rng| rng.within(1..=side - 2) * side + rng.within(1..=side - 2);
        for row in glyphs.chunks_mut(side).take(side - 1).skip(1) {
            row[1..side - 1].fill_with(|| match rng.below(100) {
                roll if roll < rock => b'X',
                roll if roll < rock + ice => b'O',
                _ => b'.',
            });
        }
        let destination = inside(&mut rng);
        (glyphs[destination], glyphs[destination + side]) = (b'#', b'X');
        glyphs[inside(&mut rng)] = b'@';
        format!("{side} {side} {}", String::from_utf8_lossy(&glyphs)).parse().ok()
    };
    // A room in which something has come to rest on the destination could not be written out.
    iter::repeat_with(draft)
        .flatten()
        .filter(|room: &Room| room.square(room.destination()) == Square::Destination)
}

/// The first `count` random rooms whose shortest answers have 18 to 30 moves.
pub fn deep_rooms(side: usize, count: usize) -> Vec<Room> {
    let is_deep = |room: &Room| {
        let outcome = iceman::solve(
            room,
            &mut Budget::new(Limits::default().with_moves(30).with_memory(8 << 20)),
        );
        matches!(outcome, Outcome::Solved(moves) if moves.len() >= 18)
    };
    random_rooms(side).filter(is_deep).take(count).collect()
}

/// So many random pairs of boards.
pub fn pairs(width: usize, count: usize) -> Vec<u8> {
    generated_test::<MagicBoard>(&format!("--seed 1 --width {width} --count {count}"))
        .expect("valid options")
}

/// So many boards of the judge's largest size.
pub fn boards(count: usize) -> Vec<u8> {
    let mut rng = Rng::new(1);
    let case = |_| {
        let board =
            Layout::Scattered(rng.within(0..=33)).draw(50, 50, &mut rng).expect("a valid size");
        format!("50 50 {}\n{board}", 2 * rng.within(1000..=1500)).into_bytes()
    };
    (0..count).flat_map(case).collect()
}

/// The kinds of large board.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Grid {
    /// No obstacles
    Open,
    /// 25% obstacles, but none close to the corners
    Random,
    /// A random maze
    Maze,
    /// One corridor that winds inward
    Spiral,
}

impl Grid {
    /// A trip between the corners, with one step for each cell.
    pub fn trip(self, rows: usize, cols: usize) -> Result<Trip, steps_construct::BoardError> {
        let layout = match self {
            Self::Open => Layout::Scattered(0),
            Self::Random => Layout::Scattered(25),
            Self::Maze => Layout::Maze,
            Self::Spiral => Layout::Spiral,
        };
        let drawn = layout.draw(rows, cols, &mut Rng::new(1))?;
        // A corner that is walled in would leave nothing to search.
        let is_cleared =
            |along| matches!(self, Self::Random) && (along < 8 || along + 10 > rows + cols);
        let board =
            Board::from_fn(rows, cols, |pos| drawn.is_open(pos) || is_cleared(pos.row + pos.col))?;
        Trip::new(board, (rows * cols / 2 * 2 + (rows + cols) % 2) as u64)
    }
}
