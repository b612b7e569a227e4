//! One process of the program: starting it, ending it with all that it started, and measuring it.
//!
//! On Unix it runs in a process group of its own, and no other process gets a signal. A process
//! that leaves the group keeps running, because nothing distinguishes it from one that the user's
//! shell started. On other systems nothing is measured.

use std::time::Duration;

/// What a run used, including the processes that the program started.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(super) cpu_time: Duration,
    /// The peak resident memory of the largest process.
    pub(super) peak_bytes: u64,
}

impl Usage {
    /// The greater time, and the greater memory.
    pub(super) fn max(self, other: Self) -> Self {
        let cpu_time = self.cpu_time.max(other.cpu_time);
        Self { cpu_time, peak_bytes: self.peak_bytes.max(other.peak_bytes) }
    }

    /// The greater of the usage of a `run`, if it was measured, and that of the runs `before` it.
    pub(super) fn peak(before: Option<Self>, run: Option<Self>) -> Option<Self> {
        run.map(|run| run.max(before.unwrap_or_default()))
    }

    pub(super) fn time_text(self) -> String {
        format!("{:.3} s", self.cpu_time.as_secs_f64())
    }

    pub(super) fn memory_text(self) -> String {
        format!("{:.1} MiB", self.peak_bytes as f64 / f64::from(1 << 20))
    }

    pub(super) fn exceeds(self, memory_mib: Option<u32>) -> bool {
        memory_mib.is_some_and(|mib| self.peak_bytes > u64::from(mib) << 20)
    }
}

#[cfg(not(unix))]
pub(super) use portable::*;
#[cfg(unix)]
pub(super) use unix::*;

#[cfg(unix)]
#[allow(unsafe_code, reason = "a program's own peak memory has no safe interface")]
mod unix {
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, ExitStatus};
    use std::time::Instant;
    use std::{io, mem};

    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    use rustix::time::{ClockId, clock_gettime};
    use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    use super::{Duration, Usage};

    /// A supervisor signals `stress` and the launcher alike, and the launcher must live to clean up.
    /// The signals get a handler that does nothing. Ignoring them would not do, because the program
    /// would inherit that.
    pub(crate) fn outlive_signals() {
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            let unread_flag = Default::default();
            let _ = signal_hook::flag::register(signal, unread_flag);
        }
    }

    /// Sets this process up to start the program and to measure it. If a setting fails, the
    /// program still runs, so errors are ignored. `stack_mib` is the stack that the judge allows.
    pub(crate) fn prepare_for_children(stack_mib: Option<u32>) {
        // If this signal were ignored, as a parent may arrange, the system would discard exit statuses.
        let _ = signal_hook::flag::register(SIGCHLD, Default::default());
        // The program's orphans become our children, so that their usage is counted too.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        // The program inherits the limit on the stack.
        if let Some(mib) = stack_mib
            && let Rlimit { current: Some(soft), maximum } = getrlimit(Resource::Stack)
        {
            // The limit is only ever raised. `None` means unlimited.
            let bytes = (u64::from(mib) << 20).clamp(soft, maximum.unwrap_or(u64::MAX));
            let _ = setrlimit(Resource::Stack, Rlimit { current: Some(bytes), maximum });
        }
    }

    /// Starts the program in a new process group, whose id is the program's own.
    pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
        // A hook makes the program start by `fork`. By default it starts by `vfork`, and its peak
        // memory then includes our code, which is a few MiB.
        // SAFETY: the hook does nothing.
        unsafe { command.pre_exec(|| Ok(())) }.process_group(0).spawn()
    }

    /// This does not reap the program, so no other process can get its id before we kill its group.
    pub(crate) fn has_exited(program: &mut Child) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(program)), options)?.is_some())
    }

    /// Kills the program and its group. Returns its status, and what they all used.
    pub(crate) fn end(mut program: Child) -> io::Result<(ExitStatus, Option<Usage>)> {
        // Each of these two fails only if its processes are gone already.
        let _ = kill_process_group(Pid::from_child(&program), Signal::KILL);
        let _ = program.kill();
        let id = program.id().cast_signed();
        let (status, mut usage) = reap(id)?;
        // The negated id means the rest of its group. Their times add up, and the largest peak counts.
        while let Ok((_, orphan)) = reap(-id) {
            usage = Usage { cpu_time: usage.cpu_time + orphan.cpu_time, ..usage.max(orphan) };
        }
        Ok((status, Some(usage)))
    }

    /// Waits for the child with this `id`, or for any child in the group with the negated id.
    fn reap(id: i32) -> io::Result<(ExitStatus, Usage)> {
        let mut status = 0;
        // SAFETY: `rusage` is plain integers, for which zero is valid.
        let mut used = unsafe { mem::zeroed::<libc::rusage>() };
        // SAFETY: both pointers are to local variables, which outlive the call.
        if unsafe { libc::wait4(id, &raw mut status, 0, &raw mut used) } < 0 {
            return Err(io::Error::last_os_error());
        }
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, 1000 * time.tv_usec as u32);
        // Apple's systems give the peak in bytes, and the others in KiB.
        let bytes_per_unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let cpu_time = time(used.ru_utime) + time(used.ru_stime);
        let peak_bytes = used.ru_maxrss as u64 * bytes_per_unit;
        Ok((ExitStatus::from_raw(status), Usage { cpu_time, peak_bytes }))
    }

    /// How many seconds one second of computing takes now: 1 on an idle machine, more on a busy
    /// one. It is measured by computing for a moment.
    pub(crate) fn slowdown() -> f64 {
        let cpu_time =
            || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default();
        let before = cpu_time();
        let started = Instant::now();
        while started.elapsed() < Duration::from_millis(200) {}
        started.elapsed().div_duration_f64(cpu_time().saturating_sub(before)).max(1.0)
    }
}

/// The same functions for other systems, where nothing is measured, and no limit or handler is set.
#[cfg(not(unix))]
mod portable {
    use std::io;
    use std::process::{Child, Command, ExitStatus};

    pub(crate) fn outlive_signals() {}

    pub(crate) fn prepare_for_children(_stack_mib: Option<u32>) {}

    pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub(crate) fn has_exited(program: &mut Child) -> io::Result<bool> {
        Ok(program.try_wait()?.is_some())
    }

    pub(crate) fn end(mut program: Child) -> io::Result<(ExitStatus, Option<super::Usage>)> {
        // This fails only if the program has exited already.
        let _ = program.kill();
        Ok((program.wait()?, None))
    }

    pub(crate) fn slowdown() -> f64 {
        1.0
    }
}
