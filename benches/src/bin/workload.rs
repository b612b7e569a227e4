//! `cargo workload`: prints an input of the benchmarks, to time or profile a binary on.

use std::error::Error;
use std::io::{self, BufWriter, Write};

use benches::workloads::{self, Grid, Puzzle};
use clap::Parser;

/// Print a seeded input of the benchmarks
#[derive(Parser)]
#[command(bin_name = "cargo workload")]
enum Workload {
    /// The input that `cargo race` uses
    Judge { puzzle: Puzzle },
    /// 1,000 unfiltered Iceman rooms
    RandomRooms {
        #[arg(default_value_t = 10, value_parser = common::cli::within(4..=16))]
        side: usize,
    },
    /// 60 Iceman rooms of 10×10 whose answers have 18 to 30 moves
    DeepRooms,
    /// One large StepsConstruct board
    Grid { kind: Grid, rows: usize, cols: usize },
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = BufWriter::new(io::stdout().lock());
    match Workload::parse() {
        Workload::Judge { puzzle } => out.write_all(&puzzle.judge_input())?,
        Workload::RandomRooms { side } => {
            workloads::random_rooms(side).take(1000).try_for_each(|room| write!(out, "{room}"))?;
        }
        Workload::DeepRooms => {
            workloads::deep_rooms(10, 60).iter().try_for_each(|room| write!(out, "{room}"))?;
        }
        Workload::Grid { kind, rows, cols } => {
            let trip = kind.trip(rows, cols)?;
            write!(out, "{rows} {cols} {}\n{}", trip.steps(), trip.board())?;
        }
    }
    Ok(out.flush()?)
}
