//! A reference solution: the rules exactly as stated, on two rows of tiles, with plain
//! breadth-first search. It shares no code with the crate.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

/// Tiles, clockwise from the top left.
pub type Board = Vec<u8>;

pub fn play(board: &[u8], step: char) -> Board {
    let width = board.len() / 2;
    let mut board = board.to_vec();
    let (top, bottom) = board.split_at_mut(width);
    // The bottom row is listed from right to left. During the move it runs from left to right.
    bottom.reverse();
    match step {
        'A' => top.swap_with_slice(bottom),
        'B' => {
            top.rotate_right(1);
            bottom.rotate_right(1);
        }
        _ => {
            let (left, right) = (width / 2 - 1, width / 2);
            let top_left = top[left];
            top[left] = bottom[left];
            bottom[left] = bottom[right];
            bottom[right] = top[right];
            top[right] = top_left;
        }
    }
    bottom.reverse();
    board
}

/// The shortest answer for each board within `max_moves` of `start`. Ties go to the answer that
/// comes first when the moves are ranked as in `order`.
pub fn answers(start: &[u8], order: &str, max_moves: usize) -> HashMap<Board, String> {
    let mut answers = HashMap::from([(start.to_vec(), String::new())]);
    let mut queue = VecDeque::from([start.to_vec()]);
    while let Some(board) = queue.pop_front() {
        let moves = answers[&board].clone();
        if moves.len() == max_moves {
            continue;
        }
        for step in order.chars() {
            if let Entry::Vacant(unseen) = answers.entry(play(&board, step)) {
                queue.push_back(unseen.key().clone());
                unseen.insert(format!("{moves}{step}"));
            }
        }
    }
    answers
}

/// `target`, with each tile renamed to its position in `start`, counted from 1.
pub fn relabel(start: &[u8], target: &[u8]) -> Board {
    let index_in_start = |tile| start.iter().position(|other| other == tile).unwrap();
    target.iter().map(|tile| index_in_start(tile) as u8 + 1).collect()
}
