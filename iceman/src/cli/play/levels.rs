//! The rooms to play: the built-in ones, or those of a file.

use std::path::Path;

use common::judge::commands::{FileCase, entries};
use itertools::Itertools;

use crate::cli::options::Iceman;
use crate::{InputError, Room};

pub(super) struct Level {
    /// Its place in its file, counted from 1.
    pub(super) number: usize,
    pub(super) title: String,
    pub(super) lesson: String,
    pub(super) room: Room,
}

/// In `levels.txt` each is a title, a lesson and a drawing, then a blank line.
pub(super) fn built_in() -> Result<Vec<Level>, InputError> {
    let blocks = include_str!("levels.txt")
        .split("\n\n")
        .filter_map(|block| block.splitn(3, '\n').collect_tuple());
    let level = |(number, (title, lesson, drawing)): (usize, (&str, &str, &str))| {
        Ok(Level { number, title: title.into(), lesson: lesson.into(), room: drawing.parse()? })
    };
    (1..).zip(blocks).map(level).collect()
}

/// The rooms among these `entries` that could be read.
pub(super) fn of_file(entries: Vec<FileCase<Room>>) -> Vec<Level> {
    let level = |(number, entry): (usize, FileCase<Room>)| {
        let mut lines = entry.title.into_iter();
        let title = lines.next().unwrap_or_else(|| format!("Case {number}"));
        Some(Level { number, title, lesson: lines.join(" "), room: entry.case.ok()? })
    };
    (1..).zip(entries).filter_map(level).collect()
}

/// The rooms that are now in the file at `path`, if the one with this `number` can be played.
pub(super) fn read_again(path: &Path, number: usize) -> Result<Vec<Level>, String> {
    let puzzle = Iceman::default();
    let all = entries(&puzzle, path).map_err(|failure| failure.to_string())?.collect_vec();
    match all.iter().take(number).next_back().map(|entry| &entry.case) {
        Some(Err(error)) => Err(error.to_string()),
        _ if all.len() < number => Err(format!("it has no case {number}")),
        _ => Ok(of_file(all)),
    }
}
