//! The launcher on Unix: the code that `stress` uses to control it, and the launcher process
//! itself.

use std::ffi::OsString;
use std::os::unix::process::{CommandExt, ExitStatusExt, parent_id};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{SIGKILL, SIGTERM, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::sys::wait::waitpid;
use nix::unistd::Pid;
use tempfile::{NamedTempFile, TempPath};

use super::{Exit, Usage, pause};

/// If this environment variable is set, `stress` acts as the launcher. It names the report file.
pub(crate) const REPORT_VARIABLE: &str = "STRESS_LAUNCHER_REPORT";

/// Runs in the `stress` process. It starts a launcher for each run, and reads that launcher's
/// report.
pub(crate) struct Launcher {
    binary: PathBuf,
    /// Holds `STATUS MICROSECONDS BYTES`, or only an `errno` if the program did not start.
    report: TempPath,
}

impl Launcher {
    pub(crate) fn new() -> io::Result<Self> {
        Ok(Self { binary: env::current_exe()?, report: NamedTempFile::new()?.into_temp_path() })
    }

    /// The command for one run. The launcher gets the same arguments as this process, which include
    /// the program and its arguments. So `_words` is not needed.
    pub(crate) fn command(&self, _words: &[OsString]) -> io::Result<Command> {
        // Delete the report and create it again. Emptying it would be slower, because ext4 writes
        // an emptied file to the disk at once.
        self.delete_report();
        fs::File::create_new(&self.report)?;
        let mut command = Command::new(&self.binary);
        command.args(env::args_os().skip(1)).env(REPORT_VARIABLE, &self.report);
        // Ctrl-C must reach only `stress`, which then stops the launcher in an orderly way.
        command.process_group(0);
        Ok(command)
    }

    pub(crate) fn delete_report(&self) {
        let _ = fs::remove_file(&self.report);
    }

    /// Stops the run if it is still going on. Fails if the program could not be started.
    pub(crate) fn end(&self, mut launcher: Child) -> io::Result<Exit> {
        if launcher.try_wait()?.is_none() {
            kill(pid(&launcher), SIGTERM)?;
        }
        let launcher_status = launcher.wait()?;
        let report = fs::read_to_string(&self.report)?;
        let numbers: Vec<u64> = report.split(' ').flat_map(str::parse).collect();
        match numbers[..] {
            [status, microseconds, peak_bytes] => {
                let usage = Usage { cpu_time: Duration::from_micros(microseconds), peak_bytes };
                Ok((ExitStatus::from_raw(status as i32), Some(usage)))
            }
            [errno] => Err(io::Error::from_raw_os_error(errno as i32)),
            // The launcher was killed before it could report.
            _ => Ok((launcher_status, None)),
        }
    }
}

/// The `main` of the launcher process. Runs the program, and writes the `report`. `words` are the
/// program and its arguments.
pub(crate) fn main(words: &[OsString], stack_mib: Option<u32>, report: &Path) -> io::Result<()> {
    let text = match run(words, stack_mib) {
        Ok((status, Usage { cpu_time, peak_bytes })) => {
            format!("{} {} {peak_bytes}", status.into_raw(), cpu_time.as_micros())
        }
        Err(error) => error.raw_os_error().unwrap_or(nix::libc::EINVAL).to_string(),
    };
    io::Write::write_all(&mut fs::File::options().write(true).open(report)?, text.as_bytes())
}

fn run(words: &[OsString], stack_mib: Option<u32>) -> io::Result<(ExitStatus, Usage)> {
    let (parent, must_stop) = (parent_id(), Arc::new(AtomicBool::new(false)));
    signal_hook::flag::register(SIGTERM as i32, Arc::clone(&must_stop))?;
    // The program's orphans become our children, so that their usage is counted too.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
    if let Some(mib) = stack_mib {
        raise_stack_limit(mib);
    }

    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env_remove(REPORT_VARIABLE).process_group(0);
    use_fork(&mut command);
    let (mut program, started) = (command.spawn()?, Instant::now());
    // Also stop waiting if our parent process changes, which means that `stress` was killed.
    while !has_exited(&mut program)? && !must_stop.load(SeqCst) && parent_id() == parent {
        pause(started.elapsed());
    }

    // Each of these two fails only if its processes are gone already.
    let _ = killpg(pid(&program), SIGKILL);
    let _ = program.kill();
    let status = program.wait()?;
    let whole_group = Pid::from_raw(-pid(&program).as_raw());
    while waitpid(whole_group, None).is_ok() {}
    Ok((status, usage(UsageWho::RUSAGE_CHILDREN)?))
}

/// Makes `command` start by `fork`. By default it starts by `vfork`, and its peak memory then
/// includes all of ours, which is a few MiB of code. With `fork` it includes only our data.
#[allow(unsafe_code, reason = "a hook before `exec` is the only way to ask for `fork`")]
fn use_fork(command: &mut Command) {
    // SAFETY: the hook does nothing.
    unsafe { command.pre_exec(|| Ok(())) };
}

/// Raises the limit on the stack, as far as the system allows. The program inherits it.
fn raise_stack_limit(mib: u32) {
    if let Ok((soft, hard)) = getrlimit(Resource::RLIMIT_STACK) {
        let wanted = nix::libc::rlim_t::from(mib) << 20;
        let _ = setrlimit(Resource::RLIMIT_STACK, wanted.clamp(soft, hard), hard);
    }
}

/// Whether the program has exited. This does not reap it, so no other process can get its id before
/// we kill its group.
#[cfg(target_os = "linux")]
fn has_exited(program: &mut Child) -> io::Result<bool> {
    use nix::sys::wait::{Id, WaitPidFlag as Flag, WaitStatus, waitid};
    let status = waitid(Id::Pid(pid(program)), Flag::WEXITED | Flag::WNOHANG | Flag::WNOWAIT);
    Ok(status != Ok(WaitStatus::StillAlive))
}

#[cfg(not(target_os = "linux"))]
fn has_exited(program: &mut Child) -> io::Result<bool> {
    Ok(program.try_wait()?.is_some())
}

fn pid(child: &Child) -> Pid {
    Pid::from_raw(child.id() as i32)
}

fn usage(who: UsageWho) -> io::Result<Usage> {
    let usage = getrusage(who)?;
    let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    let bytes_per_unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok(Usage {
        cpu_time: Duration::from_micros(microseconds as u64),
        peak_bytes: usage.max_rss() as u64 * bytes_per_unit,
    })
}

/// How many seconds one second of computing takes now: 1 on an idle machine, more on a busy one.
/// It is measured by computing for a moment.
pub(crate) fn slowdown() -> f64 {
    let cpu_time = || usage(UsageWho::RUSAGE_SELF).unwrap_or_default().cpu_time;
    let (before, started) = (cpu_time(), Instant::now());
    while started.elapsed() < Duration::from_millis(200) {}
    started.elapsed().div_duration_f64(cpu_time().saturating_sub(before)).max(1.0)
}
