//! The rooms to play: the built-in ones, or those of a file.

use std::path::Path;

use common::judge::{Entry, entries};
use itertools::Itertools;

use crate::cli::Iceman;
use crate::{InputError, Room};

pub(super) struct Level {
    /// The level's position in its file, counted from 1.
    pub(super) number: usize,
    pub(super) title: String,
    /// The text that is shown below the title.
    pub(super) lesson: String,
    pub(super) room: Room,
}

/// The levels in `levels.txt`. Each has a line of title, a line of lesson and a drawing, and ends
/// at a blank line.
pub(super) fn built_in() -> Result<Vec<Level>, InputError> {
    let mut levels = Vec::new();
    for block in include_str!("levels.txt").split("\n\n") {
        let Some((title, lesson, drawing)) = block.splitn(3, '\n').collect_tuple() else {
            continue;
        };
        let number = levels.len() + 1;
        let room = drawing.parse()?;
        levels.push(Level { number, title: title.into(), lesson: lesson.into(), room });
    }
    Ok(levels)
}

/// The levels for the valid rooms among `entries`. Invalid rooms are skipped.
pub(super) fn of_file(entries: Vec<Entry<Room>>) -> Vec<Level> {
    let level = |Entry { number, title, case, .. }| {
        let room = case.ok()?;
        let mut lines = title.into_iter();
        let title = lines.next().unwrap_or_else(|| format!("Case {number}"));
        let lesson = lines.join(" ");
        Some(Level { number, title, lesson, room })
    };
    entries.into_iter().filter_map(level).collect()
}

/// Reads the file at `path` again. Fails if the room with this `number` is now missing or invalid.
pub(super) fn read_again(path: &Path, number: usize) -> Result<Vec<Level>, String> {
    let all = entries(&Iceman::First, path).map_err(|failure| failure.to_string())?.collect_vec();
    match all.get(number - 1).map(|entry| &entry.case) {
        None => Err(format!("it has no case {number}")),
        Some(Err(error)) => Err(error.to_string()),
        Some(Ok(_)) => Ok(of_file(all)),
    }
}
