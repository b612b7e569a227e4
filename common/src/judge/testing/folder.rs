//! A temporary folder, in which a test runs shell lines.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{Executable, Transcript};

/// A temporary folder. In its shell lines `$BIN` is the binary, and `$HOME` is the folder.
#[derive(Debug)]
pub struct Folder {
    binary: Executable,
    directory: TempDir,
}

impl Executable {
    /// A new folder with these `files`. Each is a relative path and a text.
    pub fn folder(self, files: &[(&str, &str)]) -> Folder {
        let directory = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = directory.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Folder { binary: self, directory }
    }
}

impl Folder {
    /// Where it is.
    pub fn path(&self) -> &Path {
        self.directory.path()
    }

    /// The text of the file with this `name`.
    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path().join(name)).expect(name)).into()
    }

    /// Runs the binary on `stdin`. `args` holds its arguments, separated by spaces.
    pub fn run(&self, args: &str, stdin: &str) -> Transcript {
        self.start(self.binary, args.split_whitespace(), stdin)
    }

    /// Runs a `script` of bash, and waits until every process has closed its output.
    pub fn bash(&self, script: &str) -> Transcript {
        self.start(Executable("bash"), ["-c", script].into_iter(), "")
    }

    /// Runs `stress` on a shell `script`, with a fixed seed. Unless the `options` have a timeout, it
    /// gets one that no busy machine reaches.
    pub fn stress(&self, options: &str, script: &str) -> Transcript {
        let timeout = if options.contains("--timeout") { "" } else { "--timeout 60" };
        let args = format!("stress --seed 1 {timeout} {options} -- sh -c");
        self.start(self.binary, args.split_whitespace().chain([script]), "")
    }

    /// Runs `program` in this folder, with `$BIN` and `$HOME` set, and waits for it.
    fn start<'a>(
        &self,
        program: Executable,
        args: impl Iterator<Item = &'a str>,
        stdin: &str,
    ) -> Transcript {
        let mut command = program.command();
        command.args(args).current_dir(self.path());
        command.env("BIN", self.binary.0).env("HOME", self.path());
        program.run_with(&mut command, stdin.as_bytes())
    }
}
