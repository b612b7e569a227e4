//! A temporary copy of the working folder, for a program that reads or writes a file.
//!
//! The program runs in the copy, so its relative paths work, and what it writes there does not
//! change the user's files. The copy holds the working folder with its subfolders, and the files of
//! the folder above it, but not the two files that `--files` names.
//!
//! This is not a sandbox. On Unix, whatever is further away or too large to copy becomes a symbolic
//! link, and a program can still write through such a link. The user gets a warning if a part of
//! the working folder is not copied. On other systems no links are made.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::{env, io};

use tempfile::TempDir;

use crate::judge::terminal::{Input, report_warning};

/// The limits on what is copied, which keep the start quick in a large folder.
const MAX_BYTES: u64 = 64 << 20;
const MAX_ENTRIES: usize = 2000;

pub(super) struct Folder {
    /// Stands for the root of the file system. Dropping it deletes the copy.
    _root: TempDir,
    /// The copy of the working folder.
    pub(super) path: PathBuf,
}

impl Folder {
    /// Copies the working folder, without the files that are `left_out`. `words` are the program
    /// and its arguments.
    pub(super) fn new(left_out: &[&str], words: &[OsString]) -> io::Result<Self> {
        let (root, working) = (TempDir::new()?, env::current_dir()?);
        // The copies may be of private files.
        #[cfg(unix)]
        fs::set_permissions(&root, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        let names = working.ancestors().filter_map(Path::file_name).collect::<Vec<_>>();
        let path = root.path().join(names.into_iter().rev().collect::<PathBuf>());
        fs::create_dir_all(&path)?;

        // First copy the files that the arguments name, so that a script never becomes a link: it
        // may look for its files in the folder of its real path. Other arguments are skipped.
        for name in words[1..].iter().filter_map(|word| Path::new(word).file_name()) {
            if !is_among(name, left_out) && Path::new(name).is_file() {
                let _ = fs::copy(name, path.join(name));
            }
        }
        let mut copier = Copier { root: root.path(), bytes: 0, entries: 0, skipped: Vec::new() };
        copier.copy_tree(&working, &path, left_out)?;
        warn_of(&copier.skipped, &working);

        let parents = working.ancestors().zip(path.ancestors()).enumerate().skip(1);
        for (levels_up, (real, copy)) in parents {
            // Skip a parent folder that cannot be read. Few programs need the parent folders.
            for (name, metadata) in list(real).unwrap_or_default() {
                let (from, to) = (real.join(&name), copy.join(&name));
                let is_copied = levels_up == 1 && copier.copy_file(&from, &to, &metadata);
                if !is_copied {
                    link(&from, &to);
                }
            }
        }
        Ok(Self { _root: root, path })
    }
}

/// Copies files and folders until it reaches the limits.
struct Copier<'a> {
    /// The temporary folder. It may lie inside the working folder, and must not be copied.
    root: &'a Path,
    /// How much has been copied so far.
    bytes: u64,
    entries: usize,
    /// The files and folders that could not be copied.
    skipped: Vec<PathBuf>,
}

impl Copier<'_> {
    /// Copies breadth first, so that the nearest files are copied before a limit is reached.
    fn copy_tree(&mut self, real: &Path, copy: &Path, left_out: &[&str]) -> io::Result<()> {
        let mut top = list(real)?;
        top.retain(|(name, _)| !is_among(name, left_out));
        let mut queue = VecDeque::from([(real.to_owned(), copy.to_owned(), top)]);
        while let Some((real, copy, entries)) = queue.pop_front() {
            for (name, metadata) in entries {
                let (from, to) = (real.join(&name), copy.join(&name));
                if from == self.root || to.exists() || self.copy_file(&from, &to, &metadata) {
                    continue;
                }
                if let Ok(target) = fs::read_link(&from) {
                    // Make a link with the same target. If it is relative, it leads into the copy.
                    link(&target, &to);
                } else if let Ok(inner) = list(&from)
                    && self.entries + inner.len() <= MAX_ENTRIES
                {
                    self.entries += inner.len();
                    fs::create_dir(&to)?;
                    queue.push_back((from, to, inner));
                } else {
                    link(&from, &to);
                    self.skipped.push(from);
                }
            }
        }
        Ok(())
    }

    /// Copies `from` if it is a regular file within the limit, and returns whether it did.
    fn copy_file(&mut self, from: &Path, to: &Path, metadata: &Metadata) -> bool {
        // Even an empty file takes time to copy, so each counts as at least one disk block.
        let bytes = self.bytes + metadata.len().max(4096);
        let is_copied = metadata.is_file() && bytes <= MAX_BYTES && fs::copy(from, to).is_ok();
        if is_copied {
            self.bytes = bytes;
        }
        is_copied
    }
}

/// The entries of a folder, the smallest first.
fn list(folder: &Path) -> io::Result<Vec<(OsString, Metadata)>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        // Skip an entry without metadata: it may have been deleted while we read the folder.
        if let Ok(metadata) = entry.metadata() {
            entries.push((entry.file_name(), metadata));
        }
    }
    entries.sort_unstable_by_key(|(_, metadata)| metadata.len());
    Ok(entries)
}

/// Whether `name` is one of `names`. It ignores upper and lower case, as some file systems do.
fn is_among(name: &OsStr, names: &[&str]) -> bool {
    names.iter().any(|other| name.eq_ignore_ascii_case(other))
}

/// Makes a symbolic link at `path`, unless something is there already.
#[cfg(unix)]
fn link(target: &Path, path: &Path) {
    let _ = std::os::unix::fs::symlink(target, path);
}

/// Does nothing, because on Windows a symbolic link needs a privilege.
#[cfg(not(unix))]
fn link(_target: &Path, _path: &Path) {}

fn warn_of(skipped: &[PathBuf], working: &Path) {
    let Some(first) = skipped.first() else { return };
    let name = Input::name_of(first.strip_prefix(working).unwrap_or(first));
    let others = match skipped.len() - 1 {
        0 => String::new(),
        count => format!(" and {count} more"),
    };
    let effect = if cfg!(unix) { "can change the original" } else { "will not find it" };
    report_warning(format_args!(
        "not copied to the program's temporary folder, so the program {effect}: {name}{others}"
    ));
}
