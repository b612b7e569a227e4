//! Seeded workloads, and the rivals that the solvers are measured against.

pub mod rivals;
pub mod workloads;

use std::fmt::Debug;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};

/// Benchmarks that do the same work, short enough that the whole suite takes a few minutes.
pub struct Contest<'a>(BenchmarkGroup<'a, WallTime>);

impl<'a> Contest<'a> {
    /// A contest over so many `items`: rooms, pairs, cells or steps.
    pub fn new(criterion: &'a mut Criterion, name: &str, items: usize) -> Self {
        Self::with_throughput(criterion, name, Throughput::Elements(items as u64))
    }

    /// A contest over the bytes of `text`.
    pub fn of_bytes(criterion: &'a mut Criterion, name: &str, text: &[u8]) -> Self {
        Self::with_throughput(criterion, name, Throughput::Bytes(text.len() as u64))
    }

    /// Times `work`, and asserts on every run that it gives what is `expected`.
    pub fn enter<T: PartialEq + Debug>(
        &mut self,
        name: &str,
        expected: &T,
        mut work: impl FnMut() -> T,
    ) -> &mut Self {
        self.0.bench_function(name, |bencher| bencher.iter(|| assert_eq!(&work(), expected)));
        self
    }

    fn with_throughput(criterion: &'a mut Criterion, name: &str, throughput: Throughput) -> Self {
        let mut group = criterion.benchmark_group(name);
        group.throughput(throughput).sampling_mode(SamplingMode::Flat);
        Self(group)
    }
}

/// The settings of every benchmark. The command line overrides them.
pub fn settings() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(400))
        .measurement_time(Duration::from_secs(2))
}
