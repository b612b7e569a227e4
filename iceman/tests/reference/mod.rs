//! A reference solution: the rules exactly as stated, on a grid of glyphs, with plain breadth-first
//! search. The rules are those of `examples/plain.rs`, which shares no code with the crate.

#![allow(dead_code, reason = "each test binary uses only a part of this module")]

#[path = "../../examples/plain.rs"]
mod plain;

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

/// A room at rest.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Room(plain::Room);

/// The shortest paths to a room.
#[derive(Clone)]
struct Paths {
    /// The first of them in ASCII order.
    first: String,
    count: u128,
}

/// Parses the rooms of a well-formed input, and lets each come to rest.
pub fn read(input: &str) -> Vec<Room> {
    let mut rooms = plain::read(input);
    rooms.iter_mut().for_each(plain::Room::fall);
    rooms.into_iter().map(Room).collect()
}

impl Room {
    pub fn is_won(&self) -> bool {
        self.0.is_won()
    }

    pub fn play(&self, step: char) -> Self {
        let mut room = self.0.clone();
        room.play(step);
        Self(room)
    }

    /// The first shortest answer of at most `max_moves` moves, and the number of answers of that
    /// length.
    pub fn search(&self, max_moves: usize) -> Option<(String, u128)> {
        let mut seen = HashMap::from([(self.clone(), Paths { first: String::new(), count: 1 })]);
        let mut queue = VecDeque::from([self.clone()]);
        while let Some(room) = queue.pop_front() {
            let Paths { first: moves, count } = seen[&room].clone();
            if room.is_won() {
                // Answers of this length may leave the ice in different places.
                let won = seen.iter().filter(|(room, _)| room.is_won()).map(|(_, paths)| paths);
                let as_short = won.filter(|paths| paths.first.len() == moves.len());
                let answers = as_short.map(|paths| paths.count).sum();
                return Some((moves, answers));
            }
            if moves.len() == max_moves {
                continue;
            }
            for step in "<>LR".chars() {
                match seen.entry(room.play(step)) {
                    Entry::Occupied(known) => {
                        let known = known.into_mut();
                        if known.first.len() == moves.len() + 1 {
                            known.count += count;
                        }
                    }
                    Entry::Vacant(new) => {
                        queue.push_back(new.key().clone());
                        new.insert(Paths { first: format!("{moves}{step}"), count });
                    }
                }
            }
        }
        None
    }

    /// The room in the judge's input format.
    pub fn drawing(&self) -> String {
        let plain::Room { mut grid, cols, destination, .. } = self.0.clone();
        if grid[destination] == b'.' {
            grid[destination] = b'#';
        }
        let rows = grid.len() / cols;
        let lines = grid.chunks(cols).map(|row| String::from_utf8_lossy(row) + "\n");
        format!("{rows} {cols}\n{}", lines.collect::<String>())
    }
}
