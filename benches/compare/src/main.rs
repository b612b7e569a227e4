//! `cargo compare`: compares the benchmarks of the working tree with those of a commit.
//!
//! Times differ for reasons other than the code. `docs/benchmarks.md` lists each reason with its
//! remedy: `tree` builds the two versions, `round` times them, and `estimate` gives the verdict.

mod align;
mod estimate;
mod round;
mod table;
mod tree;

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use estimate::Verdict;
use round::Version;
use table::{Need, Row};
use tree::Tree;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
Time our benchmarks in the working tree beside those at a commit

Usage: cargo compare [REV] [FILTER]

  REV     the commit [default: HEAD]
  FILTER  a regular expression for the benchmarks' names; if it begins with the name of a puzzle,
          only that puzzle is built, and REV may be left out

Example: cargo compare HEAD~3 iceman/search
Status: 0 if nothing is slower, 1 if something is, 2 if they could not be compared";

/// After this long, a puzzle's benchmarks get no more rounds, provided that each has an estimate.
const MAX_TIME_PER_PUZZLE: Duration = Duration::from_secs(30);

fn main() -> ExitCode {
    let status = if align::is_called_by_cargo() { align::run_rustc() } else { run() };
    ExitCode::from(status.unwrap_or_else(|error| {
        say(&format!("error: {error}"));
        2
    }))
}

fn say(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Runs `command`, and returns its standard output if it succeeds. Its standard error goes straight
/// to the user.
fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => format!("{program} is not installed, or is not on the PATH"),
        _ => format!("cannot start {program}: {error}"),
    })?;
    if !output.status.success() {
        return Err(format!("{program} ended with {}", output.status).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).trim_end().into())
}

/// Compares the versions that the arguments name, and prints the table. Returns the exit status.
fn run() -> Result<u8> {
    let args: Vec<String> =
        env::args_os().skip(1).map(|arg| arg.to_string_lossy().into()).collect();
    if args.iter().any(|arg| arg == "-h" || arg == "--help") {
        writeln!(io::stdout(), "{USAGE}")?;
        return Ok(0);
    }
    let after = Tree::working()?;
    let puzzles = after.puzzles()?;
    // A lone argument is a filter if it starts with a puzzle's name and is not also a commit.
    let is_filter = |arg| puzzle_named_by(&puzzles, arg).is_some() && after.commit(arg).is_err();
    let (rev, filter) = match &args[..] {
        _ if args.len() > 2 || args.iter().any(|arg| arg.starts_with('-')) => {
            return Err(format!("expected at most a commit and a filter\n\n{USAGE}").into());
        }
        [] => ("HEAD", ""),
        [filter] if is_filter(filter) => ("HEAD", filter.as_str()),
        [rev] => (rev.as_str(), ""),
        [rev, filter, ..] => (rev.as_str(), filter.as_str()),
    };
    let before = after.at(rev)?;
    let mut puzzles = [puzzles, before.puzzles()?].concat();
    puzzles.sort();
    puzzles.dedup();

    let scratch = after.home().join(std::process::id().to_string());
    fs::create_dir_all(&scratch)?;
    let wanted = puzzle_named_by(&puzzles, filter).map_or(&puzzles[..], std::slice::from_ref);
    let rows: Result<Vec<_>> =
        wanted.iter().map(|puzzle| measure([&before, &after], puzzle, filter, &scratch)).collect();
    fs::remove_dir_all(scratch)?;
    let rows: Vec<Row> = rows?.into_iter().flatten().collect();
    if rows.is_empty() {
        return Err(format!("none of our benchmarks matches `{filter}`").into());
    }
    write!(io::stdout(), "{}", table::draw(&rows))?;
    let verdicts: Vec<_> = rows.iter().filter_map(|row| Some(row.estimate()?.verdict())).collect();
    if verdicts.is_empty() {
        return Err("no benchmark does the same work in both versions".into());
    }
    Ok(verdicts.contains(&Verdict::Slower).into())
}

/// The puzzle whose name `filter` begins with, if the filter can match no other puzzle's
/// benchmarks.
fn puzzle_named_by<'a>(puzzles: &'a [String], filter: &str) -> Option<&'a String> {
    // A `|` outside all parentheses starts an alternative that could match another puzzle.
    let mut depth = 0;
    for ch in filter.chars() {
        match ch {
            '(' => depth += 1,
            ')' => depth -= 1,
            '|' if depth == 0 => return None,
            _ => {}
        }
    }
    puzzles.iter().find(|name| filter.trim_start_matches('^').starts_with(*name))
}

/// Builds a puzzle's benchmarks in both `trees`, before and after, and times those that `filter`
/// matches. Returns a row for each. `scratch` is a folder for copies of the programs.
fn measure(trees: [&Tree; 2], puzzle: &str, filter: &str, scratch: &Path) -> Result<Vec<Row>> {
    let programs = [trees[0].build_benchmarks(puzzle)?, trees[1].build_benchmarks(puzzle)?];
    let list = |side: usize| match &programs[side] {
        Some(program) => round::list(program, filter),
        None => Ok(Vec::new()),
    };
    let mut rows = Row::match_up(&list(0)?, &list(1)?);
    let [Some(before), Some(after)] = &programs else { return Ok(rows) };
    let mut versions = [before, after].map(|benchmarks| Version { benchmarks, binary: None });
    // A binary takes long to build, and only the benchmarks with such names run it.
    if rows.iter().any(|row| row.rounds.is_ok() && row.name.contains("/process/")) {
        for (version, tree) in versions.iter_mut().zip(trees) {
            version.binary = Some(tree.build_binary(puzzle)?);
        }
    }

    // Each pass gives one round to each of the benchmarks that need it most. So a period of noise
    // on the machine spoils only one sample of each.
    let started = Instant::now();
    let mut last_said = 0;
    for pass in 0.. {
        let top_need = rows.iter().map(Row::need).max().unwrap_or(Need::Nothing);
        let all_have_estimates = top_need < Need::Estimate;
        let is_out_of_time = started.elapsed() > MAX_TIME_PER_PUZZLE;
        if top_need == Need::Nothing || all_have_estimates && is_out_of_time {
            break;
        }
        let unfinished = rows.iter().filter(|row| row.need() > Need::Nothing).count();
        if unfinished != last_said {
            say(&format!("timing {puzzle}: round {}, {unfinished} to go", pass + 1));
            last_said = unfinished;
        }
        let first_to_run = pass % 2;
        for row in rows.iter_mut().filter(|row| row.need() == top_need) {
            row.record(round::play(&versions, &row.name, first_to_run, scratch)?);
        }
    }
    Ok(rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_filter_names_a_puzzle_only_if_it_can_match_no_other() {
        let puzzles = ["iceman".into(), "magic-board".into()];
        for filter in ["iceman", "^iceman/deep", "iceman/(deep|move)"] {
            assert_eq!(puzzle_named_by(&puzzles, filter), Some(&puzzles[0]), "{filter}");
        }
        for filter in ["", "parse", "iceman|width", "iceman/(deep)|width"] {
            assert_eq!(puzzle_named_by(&puzzles, filter), None, "{filter}");
        }
    }
}
