//! A reference solution: the rules exactly as stated, on a grid of glyphs, with plain breadth-first
//! search. It shares no code with the crate.

#![allow(dead_code, reason = "each test binary uses only a part of this module")]

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Room {
    /// The squares, row by row. The destination is stored as `.`.
    glyphs: Vec<u8>,
    cols: usize,
    destination: usize,
}

/// Parses the rooms of a well-formed input.
pub fn read(input: &str) -> Vec<Room> {
    let (mut words, mut rooms) = (input.split_whitespace(), Vec::new());
    while let Some(rows @ 1..) = words.next().map(|word| word.parse::<usize>().unwrap()) {
        let cols = words.next().unwrap().parse().unwrap();
        let mut glyphs: Vec<u8> = words.by_ref().take(rows).flat_map(str::bytes).collect();
        let destination = glyphs.iter().position(|&glyph| glyph == b'#').unwrap();
        glyphs[destination] = b'.';
        let mut room = Room { glyphs, cols, destination };
        room.fall();
        rooms.push(room);
    }
    rooms
}

impl Room {
    pub fn is_won(&self) -> bool {
        self.glyphs[self.destination] == b'@'
    }

    /// The first shortest answer of at most `max_moves` moves, and the number of answers of that
    /// length.
    pub fn search(&self, max_moves: usize) -> Option<(String, u128)> {
        let mut seen = HashMap::from([(self.clone(), (String::new(), 1))]);
        let mut queue = VecDeque::from([self.clone()]);
        while let Some(room) = queue.pop_front() {
            let (moves, ways) = seen[&room].clone();
            if room.is_won() {
                let as_short = seen
                    .iter()
                    .filter(|(room, (other, _))| room.is_won() && other.len() == moves.len());
                let count = as_short.map(|(_, (_, ways))| ways).sum();
                return Some((moves, count));
            }
            for step in "<>LR".chars().filter(|_| moves.len() < max_moves) {
                match seen.entry(room.play(step)) {
                    Entry::Occupied(mut known) if known.get().0.len() == moves.len() + 1 => {
                        known.get_mut().1 += ways;
                    }
                    Entry::Occupied(_) => {}
                    Entry::Vacant(new) => {
                        queue.push_back(new.key().clone());
                        new.insert((format!("{moves}{step}"), ways));
                    }
                }
            }
        }
        None
    }

    pub fn play(&self, step: char) -> Self {
        let mut room = self.clone();
        let him = self.glyphs.iter().position(|&glyph| glyph == b'@').unwrap();
        match step {
            '<' => room.cast(him + self.cols - 1),
            '>' => room.cast(him + self.cols + 1),
            'L' => room.go(him, |square| square - 1),
            _ => room.go(him, |square| square + 1),
        }
        room.fall();
        room
    }

    /// The room in the judge's input format.
    pub fn drawing(&self) -> String {
        let mut glyphs = self.glyphs.clone();
        if self.is_empty(self.destination) {
            glyphs[self.destination] = b'#';
        }
        let rows = glyphs.chunks(self.cols).map(|row| String::from_utf8_lossy(row) + "\n");
        format!("{} {}\n{}", glyphs.len() / self.cols, self.cols, rows.collect::<String>())
    }

    fn cast(&mut self, square: usize) {
        if self.is_empty(square) {
            self.glyphs[square] = b'O';
            self.join_to_neighbours(square);
        } else if self.is_ice(square) {
            self.glyphs[square] = b'.';
            self.set_joins(square - 1, self.joins_left(square - 1), false);
            self.set_joins(square + 1, false, self.joins_right(square + 1));
        }
    }

    fn go(&mut self, him: usize, next: impl Fn(usize) -> usize) {
        let ahead = next(him);
        if self.is_empty(ahead) {
            self.glyphs.swap(him, ahead);
        } else if self.glyphs[ahead] == b'O' && self.is_empty(next(ahead)) {
            self.slide(ahead, next);
        } else if self.is_empty(ahead - self.cols) && self.is_empty(him - self.cols) {
            self.glyphs.swap(him, ahead - self.cols);
        }
    }

    fn slide(&mut self, mut ice: usize, next: impl Fn(usize) -> usize) {
        self.glyphs[ice] = b'.';
        ice = next(ice);
        while self.is_empty(next(ice)) && !self.is_empty(ice + self.cols) {
            ice = next(ice);
        }
        self.glyphs[ice] = b'O';
    }

    /// Drops each bar, and the iceman, as far as it goes, lowest first.
    fn fall(&mut self) {
        for left_end in (0..self.glyphs.len()).rev() {
            if !b"O[@".contains(&self.glyphs[left_end]) {
                continue;
            }
            let length = 1 + (left_end..).take_while(|&square| self.joins_right(square)).count();
            let mut bar = left_end..left_end + length;
            while self.glyphs[bar.end - 1] != b'X'
                && bar.clone().all(|square| self.is_empty(square + self.cols))
            {
                bar.clone().for_each(|square| self.glyphs.swap(square, square + self.cols));
                bar = bar.start + self.cols..bar.end + self.cols;
            }
        }
    }

    fn join_to_neighbours(&mut self, square: usize) {
        let is_solid = |square| self.is_ice(square) || self.glyphs[square] == b'X';
        self.set_joins(square, is_solid(square - 1), is_solid(square + 1));
        self.set_joins(square - 1, self.joins_left(square - 1), true);
        self.set_joins(square + 1, true, self.joins_right(square + 1));
    }

    /// Does nothing to a square that is not ice.
    fn set_joins(&mut self, square: usize, left: bool, right: bool) {
        if self.is_ice(square) {
            self.glyphs[square] =
                [[b'O', b'['], [b']', b'=']][usize::from(left)][usize::from(right)];
        }
    }

    fn is_empty(&self, square: usize) -> bool {
        self.glyphs[square] == b'.'
    }

    fn is_ice(&self, square: usize) -> bool {
        matches!(self.glyphs[square], b'O' | b'[' | b']' | b'=')
    }

    fn joins_left(&self, square: usize) -> bool {
        matches!(self.glyphs[square], b']' | b'=')
    }

    fn joins_right(&self, square: usize) -> bool {
        matches!(self.glyphs[square], b'[' | b'=')
    }
}
