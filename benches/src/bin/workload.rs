//! `cargo workload`: prints an input of the benchmarks, to time or profile a binary on.

use std::error::Error;
use std::io::{self, Write};

use benches::workloads::{self, Grid, Puzzle, Rooms};
use clap::Parser;
use iceman::{Room, Square};

/// Print a seeded input of the benchmarks
#[derive(Parser)]
#[command(bin_name = "cargo workload")]
enum Workload {
    /// The input that `cargo race` uses
    Judge { puzzle: Puzzle },
    /// 1,000 unfiltered Iceman rooms
    RandomRooms {
        #[arg(default_value_t = 10, value_parser = clap::value_parser!(u8).range(4..=Room::MAX_SIDE as i64))]
        side: u8,
    },
    /// 60 Iceman rooms of 10×10 whose answers have 18 to 30 moves
    DeepRooms,
    /// 30 Iceman rooms in which he must cut bridges loose to gain height
    Towers,
    /// One large StepsConstruct board
    Grid { kind: Grid, rows: usize, cols: usize },
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = match Workload::parse() {
        Workload::Judge { puzzle } => puzzle.judge_input(),
        Workload::RandomRooms { side } => workloads::drafts(side.into())
            .flat_map(|draft| draft.parse::<Room>())
            // A room in which something has come to rest on the destination cannot be written out.
            .filter(|room| room.square(room.destination()) == Square::Destination)
            .take(1000)
            .flat_map(|room| room.to_string().into_bytes())
            .collect(),
        Workload::DeepRooms => Rooms::Deep10.first(60),
        Workload::Towers => Rooms::Towers.first(30),
        Workload::Grid { kind, rows, cols } => match rows.saturating_mul(cols) {
            1..=0x4000_0000 => kind.case(rows, cols),
            _ => return Err("a board has 1 to 2^30 cells".into()),
        },
    };
    Ok(io::stdout().write_all(&text)?)
}
