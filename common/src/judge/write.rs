//! The one function that writes the files that a user names.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::TempPath;

use super::Failure;
use super::terminal::Stdout;
use super::text::name_of;

/// How much of an existing file is read, to see what it holds.
const MAX_READ_BYTES: u64 = 1 << 17;

/// Tells by the start of a file whether an earlier run of the same option could have written it.
pub(super) type IsOurs<'a> = &'a dyn Fn(&[u8]) -> bool;

/// A file to write.
pub(super) struct OutputFile<'a> {
    /// `-` is standard output.
    pub(super) path: &'a Path,
    pub(super) bytes: &'a [u8],
    /// Which files, besides an empty one, it may replace. With `None`, nothing may be there.
    pub(super) may_replace: Option<IsOurs<'a>>,
}

/// How a file is written.
enum Way {
    Stdout,
    /// A device, a pipe, standard error or an empty file. It has nothing to lose, and whoever made
    /// it may hold it open, so it is written in place.
    Appended,
    /// An older output. It is written in place too, so that it keeps its owner and its hard links,
    /// and its folder need not allow a rename.
    Overwritten,
    /// There is no such file yet. The first path is a whole draft, to be renamed to the second.
    Created(TempPath, PathBuf),
}

/// Writes `files`, unless any of them may not be written. It never replaces one of the `inputs`, in
/// which `-` is standard input.
pub(super) fn write_files(files: &[OutputFile], inputs: &[&Path]) -> Result<(), Failure> {
    let failure = |file: &OutputFile, error: io::Error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Output(error),
        _ if file.path == Path::new("-") => Failure::Output(error),
        _ => Failure::Refused(format!("cannot write {}: {error}", name_of(file.path))),
    };
    // With a handler for this signal, a write past `ulimit -f` is an error that we clean up after.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;

    let prepare = |file| prepare(file, inputs).map_err(|error| failure(file, error));
    let ways: Vec<Way> = files.iter().map(prepare).collect::<Result<_, _>>()?;
    // Until all are written, dropping this deletes the new files again.
    let mut created = Vec::new();
    for (file, way) in files.iter().zip(ways) {
        created.extend(finish(file, way).map_err(|error| failure(file, error))?);
    }
    created.iter_mut().for_each(|file| file.disable_cleanup(true));
    Ok(())
}

/// Decides how to write `file`, or refuses to. It changes no file of the user's.
fn prepare(file: &OutputFile, inputs: &[&Path]) -> io::Result<Way> {
    let refuse = |why| Err(io::Error::other(format!("{why}, so nothing was written")));
    let OutputFile { path, may_replace, .. } = *file;
    if path == Path::new("-") {
        return Ok(Way::Stdout);
    } else if inputs.contains(&path) {
        return refuse("it is an input");
    } else if !path.try_exists()? {
        // If the path is a link to nothing, the new file is where the link points.
        let target = path.read_link().map_or(path.into(), |target| path.with_file_name(target));
        return draft(file.bytes, target);
    }
    let Some(is_ours) = may_replace else { return refuse("it exists") };
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Ok(Way::Appended);
    }
    // A handle knows its file by more than its name, so a link or a redirection hides nothing.
    let handle = Handle::from_file(File::options().write(true).open(path)?)?;
    let is_same_file = |other: io::Result<Handle>| other.is_ok_and(|other| other == handle);
    let is_input = |&input: &&Path| match input.to_str() {
        Some("-") => is_same_file(Handle::stdin()),
        _ => input.is_file() && is_same_file(Handle::from_path(input)),
    };
    if inputs.iter().any(is_input) {
        return refuse("it is an input");
    } else if is_same_file(Handle::stdout()) {
        return Ok(Way::Stdout);
    } else if is_same_file(Handle::stderr()) || metadata.len() == 0 {
        return Ok(Way::Appended);
    }
    let mut start = Vec::new();
    File::open(path)?.take(MAX_READ_BYTES).read_to_end(&mut start)?;
    if is_ours(&start) { Ok(Way::Overwritten) } else { refuse("it holds something else") }
}

/// Writes `bytes` to a temporary file beside `path`.
fn draft(bytes: &[u8], path: PathBuf) -> io::Result<Way> {
    let folder = std::path::absolute(&path)?.with_file_name("");
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    Ok(Way::Created(draft.into_temp_path(), path))
}

/// Puts the bytes in their place. Returns the file if it is new.
/// Dropping that `TempPath` deletes the file again.
fn finish(&OutputFile { path, bytes, .. }: &OutputFile, way: Way) -> io::Result<Option<TempPath>> {
    match way {
        Way::Stdout => {
            Stdout.write_all(bytes)?;
            Stdout.flush()?;
        }
        Way::Appended => {
            let mut file = File::options().append(true).open(path)?;
            let length = file.metadata()?.len();
            if let Err(error) = file.write_all(bytes) {
                // Take back the part that was written.
                let _ = file.set_len(length);
                return Err(error);
            }
        }
        Way::Overwritten => {
            let older = fs::read(path)?;
            if let Err(error) = overwrite(path, bytes) {
                let _ = overwrite(path, &older);
                return Err(error);
            }
        }
        Way::Created(draft, path) => {
            draft.persist(&path)?;
            return TempPath::try_from_path(path).map(Some);
        }
    }
    Ok(None)
}

/// Makes a file hold `bytes`. It is cut only at the end. So after a failure it still has its space on
/// the disk, and the older bytes can be put back.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)
}
