//! Rooms that are stored in text files, because finding them takes too long.

use crate::Room;
use crate::parse::drawing::Drawing;

/// The rooms that `file` has under this `name`. Each line of the file is a name and a room.
pub(in crate::cli) fn rooms_named(file: &str, name: &str) -> Vec<Room> {
    let lines = file.lines().filter_map(|line| line.split_once(' '));
    lines.filter(|line| line.0 == name).filter_map(|(_, room)| room.parse().ok()).collect()
}

/// Each room and its mirror image. Many programs have a copy of each rule for the left and another
/// for the right, and only one of the two is wrong.
pub(in crate::cli) fn with_mirror_images(rooms: impl IntoIterator<Item = Room>) -> Vec<Room> {
    let both = |room| [Some(room), Drawing::of(&room).mirrored().mended()];
    rooms.into_iter().flat_map(both).flatten().collect()
}
