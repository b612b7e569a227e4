//! A criterion group whose benchmarks check their results, and can take part in `cargo compare`.

use std::fmt::{self, Debug};
use std::sync::Once;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};

use crate::{Input, turns};

/// A group of benchmarks that do the same work on the same input. If you change what a benchmark
/// does, rename it, or `cargo compare` will take the change for one of speed.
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
        let (mut run, first_run) = (|| assert_eq!(&work(), expected), Once::new());
        self.group.bench_function(name, |bencher| {
            first_run.call_once(&mut run);
            if turns::are_wanted() {
                turns::take(&self.work, &mut run);
            }
            bencher.iter(&mut run);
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

impl Debug for Contest<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contest").field("work", &self.work).finish_non_exhaustive()
    }
}

/// Settings that keep the whole suite to a few minutes. The command line overrides them.
pub fn settings() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(400))
        .measurement_time(Duration::from_secs(2))
}
