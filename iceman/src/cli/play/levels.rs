//! The built-in rooms. In `levels.txt` each is a title, a lesson and a drawing, then a blank line.

use itertools::Itertools;

use crate::{InputError, Room};

pub(super) struct Level {
    pub(super) title: String,
    pub(super) lesson: &'static str,
    pub(super) room: Room,
}

pub(super) fn built_in() -> Result<Vec<Level>, InputError> {
    let blocks = include_str!("levels.txt")
        .split("\n\n")
        .filter_map(|block| block.splitn(3, '\n').collect_tuple());
    blocks
        .map(|(title, lesson, drawing)| {
            Ok(Level { title: title.into(), lesson, room: drawing.parse()? })
        })
        .collect()
}
