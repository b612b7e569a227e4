//! The two versions of the source, and building their benchmarks.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

use crate::process::{Result, output};
use crate::progress::say;

/// The benchmarks of a commit without this file cannot take turns, and cannot report which input
/// they use.
const TURNS: &str = "benches/src/turns.rs";

/// A copy of the workspace.
pub struct Tree {
    name: String,
    root: PathBuf,
    target: PathBuf,
}

impl Tree {
    /// The user's working tree.
    pub fn working() -> Result<Self> {
        let metadata = output(cargo().args(["metadata", "--no-deps", "--format-version=1"]))?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        let path = |key: &str| metadata[key].as_str().map(PathBuf::from).ok_or("no workspace");
        let (root, target) = (path("workspace_root")?, path("target_directory")?);
        Ok(Self { name: "the working tree".into(), root, target })
    }

    /// The folder for everything that this tool writes.
    pub fn home(&self) -> PathBuf {
        self.target.join("compare")
    }

    /// The hash of `rev`.
    pub fn commit(&self, rev: &str) -> Result<String> {
        let found = output(self.git().args(["rev-parse", "-q", "--verify", &format!("{rev}^0")]));
        found.map_err(|_| format!("git knows no commit `{rev}`; see `cargo compare --help`").into())
    }

    /// Checks out the workspace at `rev`, with a folder and a git index of its own. Git rewrites
    /// only the files that differ from the previous checkout, so cargo rebuilds as little as
    /// possible.
    pub fn at(&self, rev: &str) -> Result<Self> {
        let (commit, home) = (self.commit(rev)?, self.home());
        let tree =
            Self { name: rev.into(), root: home.join("source"), target: home.join("target") };
        let git = |args: &[&str]| {
            let mut git = self.git();
            git.env("GIT_INDEX_FILE", home.join("index")).arg("--work-tree").arg(&tree.root);
            // Turn off git settings that are meant only for the user's own checkout.
            let settings = [
                "sparseCheckout=false",
                "fsmonitor=false",
                "splitIndex=false",
                "hooksPath=/dev/null",
            ];
            for setting in settings {
                git.args(["-c", &format!("core.{setting}")]);
            }
            output(git.args(args))
        };
        let benchmarks_commit = self.benchmarks_commit(&commit)?;
        if let Some(benchmarks_commit) = &benchmarks_commit {
            say(format_args!(
                "{rev} is older than `cargo compare`: it gets the benchmarks of {benchmarks_commit}"
            ));
        }
        let stamp = tree.root.join(".commit");
        if fs::read_to_string(&stamp).ok().as_ref() != Some(&commit) {
            fs::create_dir_all(&tree.root)?;
            fs::write(&stamp, "")?;
            git(&["read-tree", "--reset", "-u", &commit])?;
            if let Some(benchmarks_commit) = &benchmarks_commit {
                git(&[
                    "restore",
                    "-SW",
                    "--source",
                    benchmarks_commit,
                    ":/Cargo.lock",
                    ":/benches",
                    ":/*/examples/plain.rs",
                ])?;
            }
            fs::write(stamp, commit)?;
        }
        Ok(tree)
    }

    /// The puzzles that have benchmarks.
    pub fn puzzles(&self) -> Result<Vec<String>> {
        let files = fs::read_dir(self.root.join("benches/benches"))?;
        let names = files.flatten().flat_map(|file| file.file_name().into_string());
        Ok(names.filter_map(|name| Some(name.strip_suffix(".rs")?.replace('_', "-"))).collect())
    }

    /// Builds the program that holds a puzzle's benchmarks, if there is one.
    pub fn build(&self, puzzle: &str) -> Result<Option<PathBuf>> {
        if !self.puzzles()?.iter().any(|name| name == puzzle) {
            return Ok(None);
        }
        say(format_args!("building {puzzle} at {}", self.name));
        let mut cargo = cargo();
        cargo.current_dir(&self.root).args(["rustc", "--profile=bench", "--package=benches"]);
        cargo.args(["--no-default-features", "--features", puzzle]);
        cargo.args(["--bench", &puzzle.replace('-', "_"), "--target-dir"]).arg(&self.target);
        cargo.arg("--message-format=json-render-diagnostics");
        // Align every function to 64 bytes. Its position within cache lines then does not depend on
        // the size of the code before it.
        cargo.args(["--", "-Cllvm-args=-align-all-functions=6"]);
        let messages = output(&mut cargo).map_err(|_| format!("cannot build {}", self.name))?;
        let mut messages = messages.lines().flat_map(serde_json::from_str::<Value>);
        let program =
            messages.find_map(|message| message["executable"].as_str().map(PathBuf::from));
        Ok(Some(program.ok_or("cargo built no program")?))
    }

    /// If the benchmarks of `commit` cannot take turns, returns the first commit whose benchmarks
    /// can. Those use only the released API, so they also build with the older libraries and do the
    /// same work.
    fn benchmarks_commit(&self, commit: &str) -> Result<Option<String>> {
        if !output(self.git().args(["ls-tree", commit, TURNS]))?.is_empty() {
            return Ok(None);
        }
        let added = output(self.git().args(["rev-list", "--abbrev-commit", "HEAD", "--", TURNS]))?;
        Ok(Some(added.lines().last().ok_or("no commit has benchmarks to compare")?.into()))
    }

    fn git(&self) -> Command {
        let mut git = Command::new("git");
        git.current_dir(&self.root);
        git
    }
}

fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}
