//! `cargo race`: times our binary beside another program, and checks that program's answers.

use std::error::Error;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use benches::workloads::Puzzle;
use clap::{Parser, ValueEnum};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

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
    Race::parse().run().map_or_else(
        |error| {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

impl Race {
    fn run(self) -> Result<()> {
        let name = self.puzzle.to_possible_value().ok_or("no such puzzle")?;
        let ours = [build(name.get_name())?];
        let folder = tempfile::tempdir()?;
        let (input, output) = (folder.path().join("input"), folder.path().join("output"));
        match &self.input {
            Some(file) => fs::copy(file, &input)
                .map(drop)
                .map_err(|error| format!("cannot read {file:?}: {error}"))?,
            None => fs::write(&input, self.puzzle.judge_input())?,
        }

        // The runs alternate, so that a change in the machine's speed affects both programs alike.
        let mut times = [Vec::new(), Vec::new()];
        for run in 0..self.runs.get() {
            for (program, times) in [&ours[..], &self.program].into_iter().zip(&mut times) {
                times.push(time(program, &input, &output)?);
            }
            if run == 0
                && !Command::new(&ours[0]).arg("check").args([&input, &output]).status()?.success()
            {
                return Err(
                    "the other program's answers were not accepted, so there is no race".into()
                );
            }
        }

        let [ours, theirs] = times.map(|times| Times::median(&times));
        let mut out = io::stdout();
        writeln!(out, "{:8}{:>12}{:>12}", "", "CPU", "wall")?;
        for (name, Times { cpu, wall }) in [("ours", ours), ("theirs", theirs)] {
            writeln!(out, "{name:8}{cpu:>12.1?}{wall:>12.1?}")?;
        }
        let (cpu, wall) =
            (theirs.cpu.div_duration_f64(ours.cpu), theirs.wall.div_duration_f64(ours.wall));
        Ok(writeln!(out, "{:8}{cpu:>11.1}×{wall:>11.1}×", "ratio")?)
    }
}

/// Builds the release binary of a package, and returns its path.
fn build(package: &str) -> Result<OsString> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(env!("CARGO_MANIFEST_DIR")).stderr(Stdio::inherit());
    let built = cargo
        .args(["build", "--quiet", "--release", "--message-format=json", "--package", package])
        .output()?;
    let messages =
        serde_json::Deserializer::from_slice(&built.stdout).into_iter::<serde_json::Value>();
    let path = messages.flatten().find_map(|message| Some(message["executable"].as_str()?.into()));
    Ok(path.ok_or_else(|| format!("cannot build {package}"))?)
}

#[derive(Clone, Copy)]
struct Times {
    cpu: Duration,
    wall: Duration,
}

impl Times {
    fn median(runs: &[Self]) -> Self {
        let median = |part: fn(&Self) -> Duration| {
            let mut parts: Vec<Duration> = runs.iter().map(part).collect();
            *parts.select_nth_unstable(runs.len() / 2).1
        };
        Self { cpu: median(|run| run.cpu), wall: median(|run| run.wall) }
    }
}

fn time(program: &[OsString], input: &Path, output: &Path) -> Result<Times> {
    let mut command = Command::new(&program[0]);
    command.args(&program[1..]).stdin(File::open(input)?).stdout(File::create(output)?);
    let (cpu_before, started) = (cpu_of_children()?, Instant::now());
    let status =
        command.status().map_err(|error| format!("cannot start {:?}: {error}", program[0]))?;
    let times = Times { wall: started.elapsed(), cpu: cpu_of_children()? - cpu_before };
    if status.success() {
        Ok(times)
    } else {
        Err(format!("{:?} ended with {status}", program[0]).into())
    }
}

/// User and system time, over all threads, of the child processes that have ended.
#[cfg(unix)]
fn cpu_of_children() -> Result<Duration> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok(Duration::from_micros(
        (usage.user_time() + usage.system_time()).num_microseconds().try_into()?,
    ))
}

#[cfg(not(unix))]
fn cpu_of_children() -> Result<Duration> {
    Err("measuring CPU time needs a Unix system".into())
}
