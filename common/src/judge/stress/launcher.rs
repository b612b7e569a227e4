//! The *launcher*: a second process of this binary, which starts the program for `stress`.
//!
//! ```text
//! stress <─a line: the temporary folder── launcher
//!        ──a line: the bounds of a run──>          ──starts, watches and kills──> program
//!        <─a line: how the run ended─────
//! ```
//!
//! There are two reasons for it. A process's peak memory includes what its parent held when it
//! started, and `stress` holds many tests. And `stress` need not catch any signal: however it ends,
//! the launcher's input closes, and the launcher kills the program and deletes the temporary folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use tempfile::TempDir;

use super::folder::{Paths, private_folder};
use super::process::{self, Usage};

/// The first argument of the launcher. The others are the stack in MiB or `-`, the two names of
/// `--files`, and the program with its arguments.
const FLAG: &str = "--stress-launcher";
/// More than this on standard error is endless output too.
const MAX_CONSOLE_BYTES: u64 = 256 << 20;
/// The shortest and the longest pause between two looks at the running program.
const MIN_PAUSE: Duration = Duration::from_micros(100);
const MAX_PAUSE: Duration = Duration::from_millis(10);

/// When a run is stopped.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) time: Duration,
    pub(super) output_bytes: u64,
}

/// How a run ended.
#[derive(Clone, Default, PartialEq)]
pub(super) enum Ending {
    #[default]
    Finished,
    /// It ended with this status or signal.
    Crashed(String),
    /// It was stopped after this long.
    TimedOut(Duration),
    /// Its peak memory was over this many MiB.
    TooMuchMemory(u32),
    EndlessOutput,
}

/// What the launcher saw of a run.
pub(super) struct Exit {
    pub(super) ending: Ending,
    pub(super) usage: Option<Usage>,
    pub(super) has_read_stdin: bool,
}

/// The handle that `stress` has on the launcher.
pub(super) struct Launcher {
    process: Child,
    /// The temporary folder that the launcher has made.
    root: PathBuf,
}

impl Launcher {
    /// Starts a launcher for the program and arguments in `words`. `files` are the names of the
    /// program's input and output.
    pub(super) fn start(
        words: &[OsString],
        files: [&str; 2],
        stack_mib: Option<u32>,
    ) -> io::Result<Self> {
        // The launcher is this same binary. `serve_if_launcher` reads these arguments.
        let stack_mib = stack_mib.map_or("-".into(), |mib| mib.to_string());
        let mut command = Command::new(env::current_exe()?);
        command.arg(FLAG).arg(stack_mib).args(files).args(words);
        // Ctrl-C must reach only `stress`.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let folder_name = receive(&mut process)?;
        Ok(Self { process, root: path::absolute(env::temp_dir().join(folder_name))? })
    }

    /// The temporary folder.
    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    /// Runs the program once. Fails if it could not be started.
    pub(super) fn run(&mut self, bounds: Bounds) -> io::Result<Exit> {
        let micros = u64::try_from(bounds.time.as_micros()).unwrap_or(u64::MAX);
        let request = format!("{micros} {}\n", bounds.output_bytes);
        self.process.stdin.as_mut().ok_or_else(ended)?.write_all(request.as_bytes())?;

        // `run_once` writes this reply. The last field may have spaces in it.
        let reply = receive(&mut self.process)?;
        let fields: Vec<&str> = reply.splitn(5, ' ').collect();
        let [ending, cpu_micros, peak_bytes, bytes_read, status] = fields[..] else {
            return Err(ended());
        };
        let ending = match ending {
            "finished" => Ending::Finished,
            "slow" => Ending::TimedOut(bounds.time),
            "endless" => Ending::EndlessOutput,
            _ => Ending::Crashed(status.into()),
        };
        // Both are `-` on a system where nothing is measured.
        let usage = match (cpu_micros.parse().map(Duration::from_micros), peak_bytes.parse()) {
            (Ok(cpu_time), Ok(peak_bytes)) => Some(Usage { cpu_time, peak_bytes }),
            _ => None,
        };
        Ok(Exit { ending, usage, has_read_stdin: bytes_read != "0" })
    }
}

impl Drop for Launcher {
    /// `wait` first closes the launcher's input, which makes it remove the temporary folder and exit.
    /// If it was killed before it could, the folder is removed here.
    fn drop(&mut self) {
        let was_killed = self.process.wait().is_ok_and(|status| !status.success());
        if was_killed {
            let _ = fs::remove_dir_all(&self.root);
        }
    }
}

/// Reads the line that the `launcher` has written with [`send`].
fn receive(launcher: &mut Child) -> io::Result<String> {
    let replies = launcher.stdout.as_mut().ok_or_else(ended)?;
    let line = BufReader::new(replies).lines().next().ok_or_else(ended)??;
    match line.split_once(' ') {
        Some(("ok", reply)) => Ok(reply.into()),
        Some(("error", message)) => Err(io::Error::other(message)),
        _ => Err(ended()),
    }
}

/// Writes a line from the launcher to `stress`.
fn send(reply: io::Result<String>) {
    // If this fails, `stress` has ended, and no more requests come.
    let _ = match reply {
        Ok(reply) => writeln!(io::stdout(), "ok {reply}"),
        Err(error) => writeln!(io::stdout(), "error {error}"),
    };
}

fn ended() -> io::Error {
    io::Error::other("the process that starts it has ended")
}

/// The launcher's `main`. Returns `false` at once if the process's `args` are not a launcher's.
pub(in crate::judge) fn serve_if_launcher(args: &[OsString]) -> bool {
    let [_, flag, stack_mib, input, output, words @ ..] = args else { return false };
    if flag != FLAG || words.is_empty() {
        return false;
    }
    process::outlive_signals();
    process::prepare_for_children(stack_mib.to_string_lossy().parse().ok());
    let files = [&*input.to_string_lossy(), &*output.to_string_lossy()];
    if let Err(error) = private_folder().and_then(|root| serve(words, files, &root)) {
        send(Err(error));
    }
    true
}

/// Sends the name of the temporary folder, `root`. Then runs the program once for each request of
/// `stress`, until the input closes. `words` and `files` are as for [`Launcher::start`].
fn serve(words: &[OsString], files: [&str; 2], root: &TempDir) -> io::Result<()> {
    let paths = Paths::new(root.path(), files)?;
    let folder_name = root.path().file_name().ok_or(io::ErrorKind::InvalidFilename)?;
    send(Ok(folder_name.to_string_lossy().into()));

    // A thread reads the requests, so that the end of the input is noticed during a run too.
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    for request in &requests {
        let numbers: Vec<u64> = request.split(' ').flat_map(str::parse).collect();
        let [micros, output_bytes] = numbers[..] else { break };
        let bounds = Bounds { time: Duration::from_micros(micros), output_bytes };
        send(run_once(words, &paths, bounds, &requests));
    }
    Ok(())
}

/// Runs the program until it exits or passes its `bounds`. Returns the reply: the ending, the
/// microseconds of CPU time, the peak bytes, the bytes read, and the exit status. `words` are the
/// program and its arguments. `requests` is watched only to notice that `stress` has ended.
fn run_once(
    words: &[OsString],
    paths: &Paths,
    bounds: Bounds,
    requests: &Receiver<String>,
) -> io::Result<String> {
    // The program shares the position in this file with us, which shows how much it has read.
    let mut stdin = File::open(&paths.stdin)?;
    let mut program = process::spawn(&mut command(words, paths, stdin.try_clone()?)?)?;
    let started = Instant::now();
    let size = |path| fs::metadata(path).map_or(0, |file| file.len());
    let why_stopped = loop {
        let has_exited = process::has_exited(&mut program).unwrap_or(true);
        if size(&paths.output) > bounds.output_bytes || size(&paths.console) > MAX_CONSOLE_BYTES {
            break Some("endless");
        } else if has_exited {
            break None;
        }
        // The longer the program has run, the longer the pause. It ends at once if `stress` does.
        let pause = (started.elapsed() / 8).clamp(MIN_PAUSE, MAX_PAUSE);
        if started.elapsed() > bounds.time
            || requests.recv_timeout(pause) != Err(RecvTimeoutError::Timeout)
        {
            break Some("slow");
        }
    };
    let (status, usage) = process::end(program)?;
    let ending = why_stopped.unwrap_or(if status.success() { "finished" } else { "crashed" });
    let usage = match usage {
        Some(usage) => format!("{} {}", usage.cpu_time.as_micros(), usage.peak_bytes),
        None => "- -".into(),
    };
    Ok(format!("{ending} {usage} {} {status}", stdin.stream_position()?))
}

/// The command for one run of `words`, the program and its arguments. As on a judge, its streams
/// are regular files.
fn command(words: &[OsString], paths: &Paths, stdin: File) -> io::Result<Command> {
    let console = File::create_new(&paths.console)?;
    let stdout =
        if paths.writes_a_file { console.try_clone()? } else { File::create_new(&paths.output)? };
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(stdin).stdout(stdout).stderr(console);
    if let Some(folder) = &paths.working {
        command.current_dir(folder).env("PWD", folder);
    }
    // Turn off AddressSanitizer's leak check, because no judge fails a program for a leak.
    if env::var_os("ASAN_OPTIONS").is_none() {
        command.env("ASAN_OPTIONS", "detect_leaks=0");
    }
    Ok(command)
}
