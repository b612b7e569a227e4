//! Options that several puzzles or subcommands take.

use std::num::{IntErrorKind, NonZeroUsize, ParseIntError};
use std::ops::RangeInclusive;
use std::thread;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Subcommand, value_parser};

use super::memory_cap;
use super::watcher::{Watcher, flush_and_show_progress};
use crate::search::{Budget, Limits};

/// An empty set of options, for a puzzle that adds none to a subcommand.
#[derive(Args, Clone, Copy, Debug, Default)]
#[group(skip)]
pub struct NoOptions {}

/// An empty set of subcommands, for a puzzle that has none of its own.
#[derive(Subcommand, Clone, Copy, Debug)]
pub enum NoCommands {}

/// `--time-limit` and `--memory-limit`.
#[derive(Args, Clone, Copy, Debug)]
pub struct LimitOptions {
    /// Give up on a case after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Give up on a case that would take the process past this much memory
    #[arg(long, value_name = "MIB", default_value_t = Self::default().memory_limit,
          value_parser = value_parser!(u32).range(1..))]
    memory_limit: u32,

    /// Whether the subcommand takes these flags. A subcommand that does not take them uses
    /// [`Self::default`], where this is false.
    #[arg(skip = true)]
    has_flags: bool,
}

impl LimitOptions {
    /// The limits that the user asked for, with the memory lowered to fit under `ulimit`.
    ///
    /// A container's limit is slow to read, so it is not included. The budgets that this crate
    /// makes apply it when a search grows large.
    pub fn limits(&self) -> Limits {
        let asked = (self.memory_limit as usize).saturating_mul(1 << 20);
        let limits = Limits::default().with_memory(asked.min(memory_cap::under_ulimit()));
        self.time_limit.map_or(limits, |time| limits.with_time(time))
    }

    /// Like [`Self::limits`], but it includes a container's limit. It is for callers that make
    /// their own budgets.
    #[doc(hidden)]
    pub fn limits_in_container(&self) -> Limits {
        let limits = self.limits();
        limits.with_memory(limits.memory().min(memory_cap::in_container(limits.memory())))
    }

    /// A budget for one search, which shows its progress if it runs long.
    pub fn budget(&self) -> Budget<'static> {
        memory_cap::budget(self.limits())
            .watched_by(&|stats, elapsed| flush_and_show_progress(None, stats, elapsed))
    }

    /// Runs `search` with a budget like [`Self::budget`]. After a few seconds it also tells the user
    /// that the case is hard, and gives the number of the `case` if that is known.
    #[doc(hidden)]
    pub fn watch<T>(&self, case: Option<usize>, search: impl FnOnce(&mut Budget) -> T) -> T {
        let tip = self.time_limit_tip();
        let watcher = Watcher::new(case, tip.as_slice());
        let watch = |stats, elapsed| watcher.watch(stats, elapsed);
        search(&mut memory_cap::budget(self.limits()).watched_by(&watch))
    }

    /// The tip to use `--time-limit`, if the subcommand takes that flag and it was not given.
    #[doc(hidden)]
    pub fn time_limit_tip(&self) -> Option<&'static str> {
        (self.has_flags && self.time_limit.is_none())
            .then_some("`--time-limit SECONDS` gives up on such a case")
    }
}

impl Default for LimitOptions {
    fn default() -> Self {
        let memory_limit = (Limits::DEFAULT_MEMORY >> 20) as u32;
        Self { time_limit: None, memory_limit, has_flags: false }
    }
}

/// `--threads`.
#[derive(Args, Clone, Copy, Debug)]
pub struct Threads {
    /// Use at most N threads [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = positive)]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    /// The number of threads to use. Counting the cores takes longer than a small run, so call this
    /// only when threads are about to start.
    pub fn count(&self) -> NonZeroUsize {
        const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(256).unwrap();
        let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.threads.unwrap_or_else(cores).min(MAX_THREADS).min(memory_cap::max_threads())
    }
}

/// A parser for an option whose value is a number in `range`.
pub fn within(range: RangeInclusive<usize>) -> RangedU64ValueParser<usize> {
    (*range.start() as u64..=*range.end() as u64).into()
}

/// A parser for an option whose value is a positive number of seconds.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds, above 0 and below 10^19")
}

/// A parser for an option whose value is a whole number, 1 or more.
pub fn positive(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "the number is too large",
        _ => "expected a whole number, 1 or more",
    })
}

#[cfg(test)]
mod tests {
    use clap::{Command, FromArgMatches};

    use super::*;

    #[test]
    fn the_time_limit_is_suggested_only_where_it_is_a_flag_that_was_not_given() {
        let tip = |args: &[&str]| {
            let matches = LimitOptions::augment_args(Command::new("x")).get_matches_from(args);
            LimitOptions::from_arg_matches(&matches).unwrap().time_limit_tip()
        };
        assert!(tip(&["x"]).is_some_and(|tip| tip.contains("--time-limit")));
        assert_eq!(tip(&["x", "--time-limit", "9"]), None);
        assert_eq!(LimitOptions::default().time_limit_tip(), None);
    }
}
