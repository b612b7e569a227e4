//! Runs a built binary from a test.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use super::forms::{everyday_forms, pasted_samples};
use super::transcript::{Transcript, typed};

/// The path of a built binary.
#[derive(Clone, Copy, Debug)]
pub struct Executable(pub &'static str);

impl Executable {
    /// Runs the binary on `stdin`. `args` holds its arguments, separated by spaces.
    pub fn run(self, args: &str, stdin: impl AsRef<[u8]>) -> Transcript {
        self.run_with(self.command().args(args.split_whitespace()), stdin.as_ref())
    }

    /// Like [`Self::run`], but in a new folder that holds only `files`. Each file is a name and a
    /// text.
    pub fn run_among(self, files: &[(&str, &str)], args: &str, stdin: &str) -> Transcript {
        // The shell line that would create a file, for the transcript. `: > name` makes an empty one.
        let create = |(name, text): &(&str, &str)| {
            typed(
                &format!("{} > {name}", if text.is_empty() { ":" } else { "cat" }),
                text.as_bytes(),
            )
        };
        let run = self.folder(files).run(args, stdin);
        Transcript { typed: files.iter().map(create).chain([run.typed]).collect(), ..run }
    }

    /// Runs `check`. `texts` holds the input, the contestant's output, and optionally the jury's
    /// answer.
    pub fn check(self, options: &str, texts: &[&str]) -> Transcript {
        let names = &["test.in", "mine.out", "test.ans"][..texts.len()];
        let files: Vec<_> = names.iter().copied().zip(texts.iter().copied()).collect();
        self.run_among(&files, &format!("check {options} {}", names.join(" ")), "")
    }

    /// Like [`Self::run`], but with the address space limited to `mib` MiB, as a judge would limit
    /// it.
    pub fn run_capped(self, mib: usize, args: &str, stdin: impl AsRef<[u8]>) -> Transcript {
        let mut shell = Command::new("sh");
        let kib = mib * 1024;
        // The shell sets the limit and then becomes the binary. `$0` is the word after the script.
        let script = format!(r#"ulimit -v {kib} && exec "$0" {args}"#);
        shell.args(["-c", &script, self.0]);
        self.run_with(&mut shell, stdin.as_ref())
    }

    /// Runs `--help` for a `subcommand`, and asserts that the help has examples.
    pub fn help(self, subcommand: &str) -> Transcript {
        let run = self.run(&format!("{subcommand} --help"), "");
        assert!(run.stdout.contains("Examples:"), "{run}");
        run
    }

    /// Asserts that the `clean` input, each of its [`everyday_forms`], and each input
    /// in `more` give the same answers.
    pub fn assert_reads_alike(self, args: &str, clean: &str, more: &[&str]) {
        let expected = self.output(args, clean);
        let pasted = pasted_samples(clean, &expected);
        let more = more.iter().copied().chain(pasted.iter().map(String::as_str));
        // These forms have no names, so a failure shows the text itself.
        let more = more.map(|form| (form, form.into()));
        for (name, form) in everyday_forms(clean).into_iter().chain(more) {
            let run = self.run(args, form);
            assert!(run.status == 0 && run.stdout == expected, "{name}\n{run}");
        }
    }

    /// The output of a run that must succeed.
    #[track_caller]
    pub fn output(self, args: &str, stdin: impl AsRef<[u8]>) -> String {
        let run = self.run(args, stdin);
        assert_eq!(run.status, 0, "`{args}` failed:\n{run}");
        run.stdout
    }

    /// A command for the binary, without the colour settings of the test's environment.
    pub fn command(self) -> Command {
        let mut command = Command::new(self.0);
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    /// Runs a [`Self::command`] on `stdin`.
    pub fn run_with(self, command: &mut Command, stdin: &[u8]) -> Transcript {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(stdin).unwrap();
        file.rewind().unwrap();
        let output = command.stdin(file).output().unwrap();
        // The command line as a user would type it, with the binary's name and not its path.
        let words = Path::new(self.0).file_stem().into_iter().chain(command.get_args());
        let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Transcript {
            typed: typed(&line, stdin),
            status: output.status.code().expect("the binary was killed"),
            stdout: text(output.stdout),
            stderr: without_notes_on_time(&text(output.stderr)),
        }
    }
}

/// Removes the notes that some work takes long, because a slow or busy machine prints more of them.
fn without_notes_on_time(stderr: &str) -> String {
    let is_note = |line: &str| line.contains(" is hard, ");
    stderr.split_inclusive('\n').filter(|line| !is_note(line)).collect()
}
