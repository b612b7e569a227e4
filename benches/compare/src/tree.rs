//! The two versions of the source, and building them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

use crate::{Result, align, output, say};

/// The benchmarks of a commit without this file cannot take turns.
const TURNS: &str = "benches/src/turns.rs";

/// A copy of the workspace.
pub struct Tree {
    name: String,
    /// The top of the repository. The workspace's `root` is this folder, or one inside it.
    top: PathBuf,
    root: PathBuf,
    target: PathBuf,
    /// The folder that holds the user's repository.
    outside: PathBuf,
}

impl Tree {
    /// The user's working tree.
    pub fn working() -> Result<Self> {
        let metadata = output(cargo().args(["metadata", "--no-deps", "--format-version=1"]))?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        let path = |key: &str| metadata[key].as_str().map(PathBuf::from).ok_or("no workspace");
        let root = path("workspace_root")?;
        let target = path("target_directory")?;
        // The path from the top of the repository down to the workspace.
        let prefix = output(git(&root).args(["rev-parse", "--show-prefix"]))?;
        let depth = prefix.matches('/').count();
        let above = |levels| root.ancestors().nth(levels).map(PathBuf::from);
        let top = above(depth).ok_or("the workspace is not inside its repository")?;
        let outside = above(depth + 1).ok_or("the repository has no parent folder")?;
        Ok(Self { name: "the working tree".into(), top, root, target, outside })
    }

    /// The folder for everything that this tool writes.
    pub fn home(&self) -> PathBuf {
        self.target.join("compare")
    }

    /// The hash of `rev`.
    pub fn commit(&self, rev: &str) -> Result<String> {
        // `^0` turns a tag into its commit, and fails for anything that is not a commit.
        output(git(&self.root).args(["rev-parse", "-q", "--verify", &format!("{rev}^0")]))
            .map_err(|_| format!("git knows no commit `{rev}`; see `cargo compare --help`").into())
    }

    /// Checks out the repository at `rev`, with a folder and a git index of its own. Git rewrites
    /// only the files that differ from the previous checkout, so cargo rebuilds as little as
    /// possible.
    pub fn at(&self, rev: &str) -> Result<Self> {
        let commit = self.commit(rev)?;
        let home = self.home();
        if output(git(&self.root).args(["ls-tree", &commit, TURNS]))?.is_empty() {
            return Err(format!("`{rev}` is too old for `cargo compare`: it has no {TURNS}").into());
        }
        let top = home.join("source");
        fs::create_dir_all(&top)?;
        let mut git = git(&self.top);
        git.env("GIT_INDEX_FILE", home.join("index")).arg("--work-tree").arg(&top);
        // Turn off git settings that are meant only for the user's own checkout.
        git.args(["-c", "core.sparseCheckout=false", "-c", "core.fsmonitor=false"]);
        git.args(["-c", "core.splitIndex=false", "-c", "core.hooksPath=/dev/null"]);
        output(git.args(["read-tree", "--reset", "-u", &commit]))?;
        let root = top.join(self.root.strip_prefix(&self.top)?);
        let target = home.join("target");
        Ok(Self { name: rev.into(), top, root, target, outside: self.outside.clone() })
    }

    /// The puzzles that have benchmarks.
    pub fn puzzles(&self) -> Result<Vec<String>> {
        let files = fs::read_dir(self.root.join("benches/benches"))?;
        let names = files.flatten().flat_map(|file| file.file_name().into_string());
        Ok(names.filter_map(|name| Some(name.strip_suffix(".rs")?.replace('_', "-"))).collect())
    }

    /// Builds the program that holds a puzzle's benchmarks, if there is one.
    pub fn build_benchmarks(&self, puzzle: &str) -> Result<Option<PathBuf>> {
        if !self.puzzles()?.iter().any(|name| name == puzzle) {
            return Ok(None);
        }
        say(&format!("building the benchmarks of {puzzle} at {}", self.name));
        let mut cargo = self.cargo("build");
        cargo.args(["--profile=bench", "--package=benches", "--no-default-features"]);
        cargo.args(["--features", puzzle, "--bench", &puzzle.replace('-', "_")]);
        align::request(&mut cargo)?;
        self.build(&mut cargo).map(Some)
    }

    /// Builds a puzzle's binary, as a user would.
    pub fn build_binary(&self, puzzle: &str) -> Result<PathBuf> {
        say(&format!("building the binary of {puzzle} at {}", self.name));
        self.build(self.cargo("build").args(["--release", "--package", puzzle]))
    }

    /// Runs `cargo`, and returns the path of the program that it has built.
    fn build(&self, cargo: &mut Command) -> Result<PathBuf> {
        let messages = output(cargo).map_err(|_| format!("cannot build {}", self.name))?;
        let mut messages = messages.lines().flat_map(serde_json::from_str::<Value>);
        let program = messages.find_map(|message| Some(message["executable"].as_str()?.into()));
        Ok(program.ok_or("cargo built no program")?)
    }

    /// The command that runs a `subcommand` of cargo on this tree.
    ///
    /// Cargo reads `.cargo/config.toml` in its working folder and in every folder above that. A
    /// commit is checked out inside the working tree, and must not get that tree's settings. So
    /// cargo runs outside the repository, and is given this tree's files, with the innermost last.
    fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = cargo();
        cargo.current_dir(&self.outside).arg(subcommand);
        let folders = self.root.ancestors().take_while(|folder| folder.starts_with(&self.top));
        let configs: Vec<_> = folders.map(|folder| folder.join(".cargo/config.toml")).collect();
        for config in configs.iter().rev().filter(|config| config.exists()) {
            cargo.arg("--config").arg(config);
        }
        cargo.arg("--manifest-path").arg(self.root.join("Cargo.toml"));
        cargo.arg("--target-dir").arg(&self.target).arg("--message-format=json-render-diagnostics");
        cargo
    }
}

fn git(folder: &Path) -> Command {
    let mut git = Command::new("git");
    git.current_dir(folder);
    git
}

fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}
