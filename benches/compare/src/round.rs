//! One round of one benchmark: both versions start as new processes, and take turns to run. The
//! benchmark's side of this protocol is in `benches/src/turns.rs`.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{env, fs};

use crate::estimate::{Sample, median};
use crate::{Result, output};

/// A round ends when each version has done this many seconds of measured work. A turn counts as at
/// least a millisecond. A limit on wall-clock time would give the fewest turns on a busy machine,
/// which needs the most.
const SECONDS_PER_ROUND: f64 = 0.025;

/// The programs of one version of a puzzle.
pub struct Version<'a> {
    pub benchmarks: &'a Path,
    /// The puzzle's own binary, if a benchmark runs it.
    pub binary: Option<PathBuf>,
}

/// The names of our benchmarks in `program` that match `filter`.
pub fn list(program: &Path, filter: &str) -> Result<Vec<String>> {
    let listed = output(command(program).args(["--list", filter]))?;
    Ok(listed.lines().filter_map(|line| line.strip_suffix(": benchmark")).map(Into::into).collect())
}

/// Times the benchmark `name` in both `versions`. The one with index `first` takes the first
/// turn. Returns `None` if the two do different work. The programs are copied into `scratch`.
pub fn play(
    versions: &[Version; 2],
    name: &str,
    first: usize,
    scratch: &Path,
) -> Result<Option<Sample>> {
    let start = |side: usize| {
        // A fresh copy of the file gets new physical pages, so a lucky placement in the caches does
        // not last from round to round.
        let copy = scratch.join(format!("{side}{}", env::consts::EXE_SUFFIX));
        let _ = fs::remove_file(&copy);
        fs::copy(versions[side].benchmarks, &copy)?;
        let mut command = command(&copy);
        command.envs(versions[side].binary.iter().map(|binary| ("BENCHES_BINARY", binary)));
        Runner::start(command, name, ["before", "after"][side])
    };
    // They are in the order of their turns, which need not be before and after.
    let mut runners = [start(first)?, start(1 - first)?];
    if runners[0].read_line_after("work ")? != runners[1].read_line_after("work ")? {
        return Ok(None);
    }
    // A benchmark with such a name measures the gain from several cores.
    #[cfg(target_os = "linux")]
    if !name.ends_with("by the clock") {
        share_a_core(&runners);
    }
    let mut work = 0.0;
    let mut pairs = Vec::new();
    // The median needs an odd number of pairs, and at least three so that one interrupted pair has
    // no effect.
    while work < SECONDS_PER_ROUND || pairs.len() < 3 || pairs.len().is_multiple_of(2) {
        let times = [runners[0].turn()?, runners[1].turn()?];
        work += times[0].midpoint(times[1]).max(0.001);
        pairs.push(Sample { before: times[first], after: times[1 - first] });
    }
    Ok(Some(median(&mut pairs)))
}

/// Pins both processes to our current core, because one core may be slower than another for seconds
/// at a time.
#[cfg(target_os = "linux")]
fn share_a_core(runners: &[Runner]) {
    use nix::sched::{CpuSet, sched_getcpu, sched_setaffinity};
    use nix::unistd::Pid;

    let mut core = CpuSet::new();
    if sched_getcpu().and_then(|ours| core.set(ours)).is_ok() {
        for runner in runners {
            let _ = sched_setaffinity(Pid::from_raw(runner.child.id().cast_signed()), &core);
        }
    }
}

/// The command for a `program` of benchmarks, which tells it to take turns.
fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    // Without `CRITERION_HOME`, criterion runs cargo at every start to find a folder. Nothing is
    // written to this one.
    command.env("BENCHES_TAKE_TURNS", "1").env("CRITERION_HOME", program.with_extension("home"));
    command
}

/// A running benchmark.
struct Runner {
    name: String,
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Runner {
    /// Starts `command` on the one benchmark `name`. `side` is "before" or "after", for errors.
    fn start(mut command: Command, name: &str, side: &str) -> Result<Self> {
        command.args(["--test", "--exact", name]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let lines = BufReader::new(child.stdout.take().ok_or("no pipe")?).lines();
        Ok(Self { name: format!("`{name}` ({side})"), child, lines })
    }

    /// Asks the benchmark to run once, and returns the time in seconds.
    fn turn(&mut self) -> Result<f64> {
        self.child.stdin.as_mut().ok_or("no pipe")?.write_all(b"\n")?;
        Ok(self.read_line_after("time ")?.parse()?)
    }

    /// Returns the rest of the next line that begins with `word`. Other lines come from criterion,
    /// and are skipped.
    fn read_line_after(&mut self, word: &str) -> Result<String> {
        let mut lines = self.lines.by_ref().map_while(|line| line.ok());
        let rest = lines.find_map(|line| line.strip_prefix(word).map(Into::into));
        rest.ok_or_else(|| format!("{} failed, or is not in a `Contest`", self.name).into())
    }
}

impl Drop for Runner {
    /// `wait` first closes the benchmark's standard input, which makes it exit.
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}
