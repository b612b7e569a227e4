//! Running a program that may do anything: crash, hang, print without end or ignore its input.

use std::ffi::OsString;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::folder::{Paths, copy_working_folder};
use super::launcher::Launcher;
pub(super) use super::launcher::{Bounds, Ending};
use super::process::Usage;
use crate::judge::Failure;
use crate::quoting::printable;

/// How much is kept of each end of standard error.
const CONSOLE_END_BYTES: u64 = 16 << 10;

/// What a program did with one input.
#[derive(Default)]
pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) output: String,
    /// The start and the end of standard error. If the answers go to a file, standard output is
    /// mixed in.
    pub(super) console: String,
    /// Whether its test was on standard input, and it never called `read` on that.
    pub(super) read_nothing: bool,
    /// Whether it should have written a file, and did not create it.
    pub(super) wrote_no_file: bool,
    pub(super) usage: Option<Usage>,
}

pub(super) struct Program {
    name: String,
    paths: Paths,
    launcher: Launcher,
}

impl Program {
    /// Prepares to run `words`, the program and its arguments, with no shell. `files` holds the two
    /// values of `--files`, or none. `stack_mib` is the stack that the judge allows.
    pub(super) fn start(
        words: &[OsString],
        files: &[String],
        stack_mib: Option<u32>,
    ) -> Result<Self, Failure> {
        let files = [0, 1].map(|index| files.get(index).map_or("-", String::as_str));
        let launcher = Launcher::start(words, files, stack_mib).map_err(no_temporary_files)?;
        let paths = Paths::new(launcher.root(), files).map_err(no_temporary_files)?;
        if let Some(copy) = &paths.working {
            copy_working_folder(launcher.root(), copy, words).map_err(no_temporary_files)?;
        }
        Ok(Self { name: words[0].to_string_lossy().into(), paths, launcher })
    }

    /// Runs the program once.
    pub(super) fn run(&mut self, test: &str, bounds: Bounds) -> Result<Run, Failure> {
        let Paths { input, stdin, output, console, .. } = &self.paths;
        // New files are quicker than emptied ones, which ext4 writes to the disk at once.
        for path in [input, stdin, output, console] {
            let _ = fs::remove_file(path);
        }
        fs::write(input, test).map_err(no_temporary_files)?;
        // A program that reads its test from a file gets an empty standard input.
        if stdin != input {
            File::create(stdin).map_err(no_temporary_files)?;
        }

        let exit = self.launcher.run(bounds).map_err(|error| cannot_start(&self.name, &error))?;
        let output = read_part(output, 0, bounds.output_bytes);
        Ok(Run {
            ending: exit.ending,
            wrote_no_file: output.is_err(),
            output: output.unwrap_or_default(),
            console: read_both_ends(console).unwrap_or_default(),
            read_nothing: input == stdin && !exit.has_read_stdin,
            usage: exit.usage,
        })
    }
}

/// The text of at most `length` bytes of a file, from `start` on.
fn read_part(path: &Path, start: u64, length: u64) -> io::Result<String> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(start))?;
    let mut bytes = Vec::new();
    file.take(length).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The text of a file, without its middle if it is long.
fn read_both_ends(path: &Path) -> io::Result<String> {
    let size = fs::metadata(path)?.len();
    // In a short file the tail starts where the head ends, so that no text is repeated.
    let tail_start = size.saturating_sub(CONSOLE_END_BYTES).max(CONSOLE_END_BYTES);
    let head = read_part(path, 0, CONSOLE_END_BYTES)?;
    let tail = read_part(path, tail_start, CONSOLE_END_BYTES)?;
    Ok(head + &tail)
}

fn no_temporary_files(error: impl Display) -> Failure {
    Failure::Usage(format!("cannot make temporary files for the program: {error}"))
}

/// The error for a `program` that did not start, with advice if the command has a common mistake.
fn cannot_start(program: &str, error: &io::Error) -> Failure {
    let path = Path::new(program);
    let name = printable(program);
    let advice = match path.extension().and_then(|extension| extension.to_str()) {
        _ if !path.exists() && program.contains(' ') => format!(
            "the quotes make this the name of one file; leave them out: `-- {name}`. For a pipe or \
             a redirection, use `-- sh -c '...'`"
        ),
        Some("py") if path.is_file() => format!("name the interpreter too: `-- python3 {name}`"),
        Some("c" | "cc" | "cpp" | "java" | "rs") if path.is_file() => {
            "this is source code; compile it, and name the program that you get".into()
        }
        _ if path.is_file() && path.file_name() == Some(path.as_os_str()) => {
            format!("for a program in this folder, write `./{name}`")
        }
        _ => return Failure::Usage(format!("cannot start {name}: {error}")),
    };
    Failure::Usage(format!("cannot start {name}: {error}\nhint: {advice}"))
}
