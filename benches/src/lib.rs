//! What the benchmarks share: inputs that never change, and a criterion group whose benchmarks
//! check their results and can take part in `cargo compare`.

mod input;
pub mod process;
mod turns;
pub mod workloads;

use std::cell::LazyCell;
use std::fmt::Debug;
use std::io::{Read, Seek, Write};
use std::process::Command;
use std::sync::Once;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use tempfile::tempfile;

pub use input::Input;
use input::checksum_of;

/// A group of benchmarks that do the same work on the same input. If you change what a benchmark
/// does, rename it, or `cargo compare` will take the change for one of speed.
#[expect(missing_debug_implementations, reason = "criterion's group has none")]
pub struct Contest<'a> {
    group: BenchmarkGroup<'a, WallTime>,
    /// The input's checksum and the number of items. `cargo compare` needs both to be the same in
    /// the two versions.
    work: String,
}

impl<'a> Contest<'a> {
    /// A group that reports `items` per second. An item is a room, a pair, a cell or a step.
    pub fn new(criterion: &'a mut Criterion, name: &str, input: &Input, items: usize) -> Self {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(items as u64)).sampling_mode(SamplingMode::Flat);
        Self { group, work: format!("{:08x} {items}", input.checksum) }
    }

    /// A group that reports bytes of `input` per second.
    pub fn of_bytes(criterion: &'a mut Criterion, name: &str, input: &Input) -> Self {
        let mut contest = Self::new(criterion, name, input, input.text().len());
        contest.group.throughput(Throughput::Bytes(input.text().len() as u64));
        contest
    }

    /// Times our `work`, and asserts on every run that it gives what is `expected`. The first run
    /// is not timed, so it may build inputs on first use.
    pub fn enter<T: PartialEq + Debug>(
        &mut self,
        name: &str,
        expected: &T,
        mut work: impl FnMut() -> T,
    ) -> &mut Self {
        let mut run = || assert_eq!(&work(), expected);
        let first_run = Once::new();
        self.group.bench_function(name, |bencher| {
            first_run.call_once(&mut run);
            if turns::are_wanted() {
                turns::take(&self.work, &mut || turns::repeat(&mut run));
            }
            bencher.iter(&mut run);
        });
        self
    }

    /// Times a puzzle's release binary on the text that `input` makes, and asserts on every run that
    /// its output has this `checksum`. `line` is the puzzle and its flags. The group's name must end
    /// in `/process`, which tells `cargo compare` to build the binary.
    ///
    /// The time is the process's CPU time, so it leaves out the check and any wait for a free core.
    /// But if `name` ends in `by the clock`, it is the wall time, and `cargo compare` lets the
    /// process use every core.
    pub fn process(
        &mut self,
        name: &str,
        line: &[&str],
        checksum: u32,
        input: impl FnOnce() -> String,
    ) -> &mut Self {
        // The files have no names, so they vanish even when `turns::take` ends the process.
        let prepared = LazyCell::new(|| {
            let mut file = tempfile().unwrap();
            file.write_all(input().as_bytes()).unwrap();
            (process::binary(line[0]).unwrap(), file)
        });
        let run = || {
            let (binary, input) = &*prepared;
            let mut output = tempfile().unwrap();
            let mut command = Command::new(binary);
            let times = process::time(command.args(&line[1..]), input, &output).unwrap();
            let mut text = Vec::new();
            output.rewind().unwrap();
            output.read_to_end(&mut text).unwrap();
            let found = checksum_of(&text);
            assert!(found == checksum, "output {checksum:#010x} has the checksum {found:#010x}");
            if name.ends_with("by the clock") { times.wall } else { times.cpu }
        };
        self.group.bench_function(name, |bencher| {
            // Criterion would count the build as warm-up, and plan too few runs.
            LazyCell::force(&prepared);
            if turns::are_wanted() {
                turns::take(&self.work, &mut || run().as_secs_f64());
            }
            bencher.iter_custom(|runs| (0..runs).map(|_| run()).sum());
        });
        self
    }

    /// As [`Self::enter`], for a benchmark that `cargo compare` leaves out: another library, an
    /// example, or a row of a table in the docs.
    pub fn rival<T: PartialEq + Debug>(
        &mut self,
        name: &str,
        expected: &T,
        work: impl FnMut() -> T,
    ) -> &mut Self {
        if turns::are_wanted() { self } else { self.enter(name, expected, work) }
    }
}

/// The `main` of a file of benchmarks. Its settings keep the whole suite to a few minutes, and the
/// command line overrides them.
pub fn run(groups: &[fn(&mut Criterion)]) {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(400))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    groups.iter().for_each(|group| group(&mut criterion));
    criterion.final_summary();
}
