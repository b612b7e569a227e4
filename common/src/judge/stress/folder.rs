//! The temporary folder of a run, with a copy of the working folder if the program uses a file.
//!
//! The copy holds only regular files and folders, and never a link. So nothing that the program
//! writes by a relative path reaches the user's files.
//!
//! In this file, `root` is the temporary folder, and `copy` is the copy of the working folder, which
//! lies some levels below `root`.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;

use crate::judge::text::name_of;
use crate::judge::warn;

/// The limit on what is copied, which keeps the start quick in a large folder.
const MAX_BYTES: u64 = 64 << 20;
/// Even an empty file takes time to copy, so each entry counts as at least this many bytes.
const MIN_ENTRY_BYTES: u64 = 16 << 10;

/// Where the temporary files of a run are.
pub(super) struct Paths {
    /// The copy of the working folder, if the program uses a file.
    pub(super) working: Option<PathBuf>,
    /// The test. It is `stdin` too, unless the program reads a file.
    pub(super) input: PathBuf,
    pub(super) stdin: PathBuf,
    pub(super) output: PathBuf,
    pub(super) writes_a_file: bool,
    /// Standard error. If the program writes a file, standard output goes here too.
    pub(super) console: PathBuf,
}

impl Paths {
    /// `files` are the names of the program's input and output, where `-` is the standard stream.
    pub(super) fn new(root: &Path, files: [&str; 2]) -> io::Result<Self> {
        // The copy lies as deep as the real folder, so that no path with `..` leads out of `root`.
        let real = env::current_dir()?;
        let names = real.components().filter(|part| matches!(part, Component::Normal(_)));
        let copy = root.join("copy").join(PathBuf::from_iter(names));
        let [input, output] = files.map(|name| (name != "-").then(|| copy.join(name)));
        Ok(Self {
            working: (input.is_some() || output.is_some()).then_some(copy),
            input: input.unwrap_or(root.join("stdin")),
            stdin: root.join("stdin"),
            writes_a_file: output.is_some(),
            output: output.unwrap_or(root.join("stdout")),
            console: root.join("stderr"),
        })
    }
}

/// A new temporary folder that no other user may read, because the copies may be of private files.
pub(super) fn private_folder() -> io::Result<TempDir> {
    let folder = TempDir::new()?;
    #[cfg(unix)]
    fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(folder)
}

/// Fills `copy`, which lies in `root`. `words` are the program and its arguments.
pub(super) fn copy_working_folder(root: &Path, copy: &Path, words: &[OsString]) -> io::Result<()> {
    fs::create_dir_all(copy)?;
    copy_named_files(root, copy, words)?;
    let left_out = copy_what_fits(root, copy)?;
    if let [first, others @ ..] = &left_out[..] {
        let others = match others.len() {
            0 => String::new(),
            count => format!(" and {count} more"),
        };
        warn(format!("not copied, so the program will not find it: {}{others}", name_of(first)));
    }
    Ok(())
}

/// Copies each file that the program's command line, `words`, names by a relative path, whatever
/// its size. The same path then finds it from `copy`, even if it leads upward, as `../a.out` does.
fn copy_named_files(root: &Path, copy: &Path, words: &[OsString]) -> io::Result<()> {
    let depth = copy.components().count() - root.components().count();
    for word in words.iter().map(Path::new).filter(|word| word.is_relative() && word.is_file()) {
        let levels_up = word.components().filter(|part| *part == Component::ParentDir).count();
        // With more `..` than that, the path could lead out of `root`, to a file of the user's.
        if levels_up <= depth {
            let destination = copy.join(word);
            let its_folder = destination.parent().unwrap_or(copy);
            fs::create_dir_all(its_folder)?;
            // If the file cannot be read, the program fails as it would in the real folder.
            let _ = fs::copy(word, &destination);
        }
    }
    Ok(())
}

/// Copies up to [`MAX_BYTES`] of the working folder, and returns what it left out. It goes breadth
/// first, and takes the smallest files first, so that what a program needs is likely to fit.
fn copy_what_fits(root: &Path, copy: &Path) -> io::Result<Vec<PathBuf>> {
    let size = |path: &PathBuf| fs::metadata(path).map_or(0, |it| it.len()).max(MIN_ENTRY_BYTES);
    let mut folders = VecDeque::from([PathBuf::from(".")]);
    let mut copied_bytes = 0;
    let mut left_out = Vec::new();
    while let Some(folder) = folders.pop_front() {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        // Skip the temporary folder, which may itself lie in the working folder, and the files that
        // `copy_named_files` has copied.
        paths.retain(|path| path.file_name() != root.file_name() && !copy.join(path).is_file());
        paths.sort_by_cached_key(size);
        for path in paths {
            let fits = copied_bytes + size(&path) <= MAX_BYTES;
            if fits && path.is_dir() && !path.is_symlink() {
                fs::create_dir_all(copy.join(&path))?;
                copied_bytes += size(&path);
                folders.push_back(path);
            } else if fits && path.is_file() && fs::copy(&path, copy.join(&path)).is_ok() {
                copied_bytes += size(&path);
            } else {
                left_out.push(path);
            }
        }
    }
    Ok(left_out)
}
