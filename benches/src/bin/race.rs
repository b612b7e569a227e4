//! `cargo race`: times our binary beside another program, and checks that program's answers.

use std::error::Error;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::time::Duration;

use benches::process::{self, Times};
use benches::workloads::Puzzle;
use clap::{Parser, ValueEnum};
use itertools::Itertools;

/// Time our solver beside any program that reads the judge's format
#[derive(Parser)]
#[command(bin_name = "cargo race", after_help = "Example:\n  cargo race iceman -- ./my-solution")]
struct Race {
    /// The puzzle; it has a built-in input
    puzzle: Puzzle,

    /// Use this input instead of the built-in one
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,

    /// How many times each program runs; the median counts
    #[arg(long, value_name = "N", default_value = "5")]
    runs: NonZeroUsize,

    /// The other program, and its arguments
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

fn main() -> ExitCode {
    let Err(error) = race(&Race::parse()) else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}

/// Times both programs on one input, and prints the medians and their ratios. Fails if our checker
/// rejects the other program's first output.
fn race(args: &Race) -> Result<(), Box<dyn Error>> {
    let puzzle = args.puzzle.to_possible_value().ok_or("no such puzzle")?;
    let ours = process::binary(puzzle.get_name())?;
    let folder = tempfile::tempdir()?;
    let input = folder.path().join("input");
    let output = folder.path().join("output");
    let text = match &args.input {
        Some(file) => fs::read(file).map_err(|error| format!("cannot read {file:?}: {error}"))?,
        None => args.puzzle.judge_input(),
    };
    fs::write(&input, text)?;
    let time =
        |command: &mut _| process::time(command, &File::open(&input)?, &File::create(&output)?);

    // The runs alternate, so that a change in the machine's speed affects both programs alike.
    let mut our_runs = Vec::new();
    let mut their_runs = Vec::new();
    for run in 0..args.runs.get() {
        our_runs.push(time(&mut Command::new(&ours))?);
        their_runs.push(time(Command::new(&args.program[0]).args(&args.program[1..]))?);
        // The other program ran last, so `output` holds its answers.
        let check = || Command::new(&ours).arg("check").args([&input, &output]).status();
        if run == 0 && !check()?.success() {
            return Err("the other program's answers were not accepted, so there is no race".into());
        }
    }

    let ours = medians(&our_runs);
    let theirs = medians(&their_runs);
    let mut out = io::stdout();
    writeln!(out, "{:8}{:>12}{:>12}", "", "CPU", "wall")?;
    for (name, Times { cpu, wall }) in [("ours", ours), ("theirs", theirs)] {
        writeln!(out, "{name:8}{cpu:>12.1?}{wall:>12.1?}")?;
    }
    let cpu = theirs.cpu.div_duration_f64(ours.cpu);
    let wall = theirs.wall.div_duration_f64(ours.wall);
    Ok(writeln!(out, "{:8}{cpu:>11.1}×{wall:>11.1}×", "ratio")?)
}

/// The median CPU time and the median wall time of some `runs`.
fn medians(runs: &[Times]) -> Times {
    let median = |time: fn(&Times) -> Duration| {
        let sorted = runs.iter().map(time).sorted().collect_vec();
        sorted[runs.len() / 2]
    };
    Times { cpu: median(|run| run.cpu), wall: median(|run| run.wall) }
}
