//! Builds a puzzle's binary, and times whole processes.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The path of a puzzle's release binary. It is built now, unless `cargo compare` has built it.
pub fn binary(puzzle: &str) -> io::Result<OsString> {
    if let Some(built) = env::var_os("BENCHES_BINARY") {
        return Ok(built);
    }
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(env!("CARGO_MANIFEST_DIR")).stderr(Stdio::inherit());
    cargo.args(["build", "--quiet", "--release", "--package", puzzle]);
    let messages = cargo.arg("--message-format=json-render-diagnostics").output()?.stdout;
    let messages = serde_json::Deserializer::from_slice(&messages).into_iter::<serde_json::Value>();
    let path = messages.flatten().find_map(|message| Some(message["executable"].as_str()?.into()));
    path.ok_or_else(|| io::Error::other(format!("cannot build {puzzle}")))
}

/// How long a process took.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    /// The CPU time of all its threads. On systems other than Unix, it is the wall time.
    pub cpu: Duration,
    /// The time by the clock.
    pub wall: Duration,
}

/// Runs `command` from one file to another.
pub fn time(command: &mut Command, mut input: &File, output: &File) -> io::Result<Times> {
    let program = command.get_program().to_owned();
    input.rewind()?;
    command.stdin(input.try_clone()?).stdout(output.try_clone()?);
    let cpu_before = cpu_of_children();
    let started = Instant::now();
    let status = command.status();
    let wall = started.elapsed();
    let cpu = cpu_of_children().zip(cpu_before).map_or(wall, |(after, before)| after - before);
    match status {
        Ok(status) if status.success() => Ok(Times { cpu, wall }),
        Ok(status) => Err(io::Error::other(format!("{program:?} ended with {status}"))),
        Err(error) => Err(io::Error::other(format!("cannot start {program:?}: {error}"))),
    }
}

/// User and system time, over all threads, of the child processes that have ended.
#[cfg(unix)]
fn cpu_of_children() -> Option<Duration> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    Some(Duration::from_micros(micros.cast_unsigned()))
}

#[cfg(not(unix))]
fn cpu_of_children() -> Option<Duration> {
    None
}
