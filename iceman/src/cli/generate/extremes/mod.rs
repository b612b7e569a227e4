//! Checks the stored extreme rooms, and searches for better ones.
//!
//! A room has one shortest answer. So a program's shortcut is caught only by a room whose answer
//! needs what the shortcut leaves out, and random rooms seldom do. The snapshots list what the
//! stored rooms reach. These are the best that were found, and are not proved to be the limits.
//!
//! With a seed in `FIND_ROOMS`, each test first searches for about a minute, and rewrites its file.
//! It starts from the stored rooms, or from a random one if the file is empty, and keeps the best.
//! It can miss an extreme that needs a trick: the room with seven blocks made grew from a drawing.
//! To give the search such a start, add the room to the file as a line.
//!
//! ```sh
//! FIND_ROOMS=1 INSTA_UPDATE=always cargo test -p iceman --lib extremes
//! ```

mod answer;
mod measures;
mod records;
mod situations;
mod states;
mod walk;

use std::path::Path;
use std::{env, fs};

use common::judge::Rng;
use insta::assert_snapshot;
use itertools::Itertools;

use crate::Room;
use answer::Answer;
use records::Records;
use states::SEARCHES;

#[test]
fn what_the_answers_reach() {
    let answers = stored("answers.txt", |answers, rng| {
        let mut records = Records::of(answers);
        records.search(rng);
        records.cover()
    });
    assert_snapshot!(Records::of(&answers).table());
}

#[test]
fn what_the_searches_reach() {
    let answers = stored("states.txt", |answers, rng| {
        SEARCHES.iter().flat_map(|search| search.largest_rooms(answers, rng)).collect()
    });
    assert_snapshot!(SEARCHES.iter().map(|search| search.line(&answers)).join("\n"));
}

/// The rooms of the file with this `name`, which must be valid. If `FIND_ROOMS` is set, they are
/// first replaced by those that `improve` makes of them.
fn stored(name: &str, improve: fn(&[Answer], &mut Rng) -> Vec<Room>) -> Vec<Answer> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/cli/generate/extremes").join(name);
    if let Ok(seed) = env::var("FIND_ROOMS") {
        let rng = &mut Rng::new(seed.parse().unwrap());
        let mut answers = read(&path);
        answers.push(walk::random_start(rng));
        let line = |room: &Room| room.to_string().split_whitespace().join(" ") + "\n";
        fs::write(&path, improve(&answers, rng).iter().map(line).join("")).unwrap();
    }
    read(&path)
}

fn read(path: &Path) -> Vec<Answer> {
    let answer = |line: &str| Answer::of(line.parse().unwrap()).expect(line);
    fs::read_to_string(path).unwrap().lines().map(answer).collect()
}
