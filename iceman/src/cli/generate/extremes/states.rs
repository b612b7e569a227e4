//! The search for rooms that fill a program's queue and its table of states.
//!
//! A program that the judge accepts must pass these rooms. So after a search, check that
//! `examples/plain.rs` still passes `stress --heavy` with time to spare.

use std::cmp::Reverse;
use std::iter::successors;

use common::grid::{Bitboard, Bits8x8, Direction};
use common::judge::Rng;
use itertools::Itertools;

use super::answer::{Answer, scene};
use super::walk::walk;
use crate::room::rules::{State, Terrain};
use crate::room::sides::{Side, SideView};
use crate::search::heuristic::Relaxed;
use crate::{Move, Room};

/// The changes that are tried in one walk.
const TRIES: usize = 3_000;

/// A breadth-first search that drops each state whose bound is more than the moves that are left.
pub(super) struct Search {
    name: &'static str,
    bound: fn(&Terrain<Bits8x8>, &State<Bits8x8>) -> Option<usize>,
    /// A whole search takes too long for each change of a walk. So a walk scores a room by a search
    /// with this many moves fewer.
    moves_cut: usize,
    /// How many rooms are stored for this search.
    rooms: usize,
}

pub(super) const SEARCHES: [Search; 3] = [
    Search { name: "no bound", bound: |_, _| Some(0), moves_cut: 6, rooms: 1 },
    // This is the best bound that ignores the ice, so most programs meet at least as many states.
    // If a program compares states only by a small hash, each further room is another chance that a
    // state of the answer collides with an earlier one.
    Search { name: "the distance around rock", bound: around_rock, moves_cut: 3, rooms: 6 },
    Search { name: "the solver's bound", bound: by_relaxation, moves_cut: 0, rooms: 1 },
];

impl Search {
    /// The most states that this search meets in one of the rooms, in one layer, and in all rooms.
    pub(super) fn line(&self, answers: &[Answer]) -> String {
        let layers = answers.iter().map(|answer| self.layers(answer, 0)).collect_vec();
        let most: usize = layers.iter().map(|room| room.iter().sum()).max().unwrap_or(0);
        let widest = layers.iter().flatten().max().unwrap_or(&0);
        let all: usize = layers.iter().flatten().sum();
        format!("{most:8} in a room, {widest:8} in a layer, {all:8} in all, with {}", self.name)
    }

    /// Takes the `self.rooms` rooms in which this search meets the most states, and walks on from
    /// each. Returns each walk's last room if that has more states than its first, and else the first.
    pub(super) fn largest_rooms(&self, answers: &[Answer], rng: &mut Rng) -> Vec<Room> {
        let states = |it: &Answer, moves_cut| self.layers(it, moves_cut).iter().sum::<usize>();
        let largest_first = answers.iter().sorted_by_cached_key(|it| Reverse(states(it, 0)));
        let walk_on = |start: &Answer| {
            let end = walk(start.clone(), TRIES, &mut |it| states(it, self.moves_cut), rng);
            if states(&end, 0) > states(start, 0) { end.room } else { start.room }
        };
        largest_first.cycle().take(self.rooms).map(walk_on).collect()
    }

    /// The number of states at each distance, up to the length of the answer less `moves_cut`.
    fn layers(&self, answer: &Answer, moves_cut: usize) -> Vec<usize> {
        let terrain = scene(&answer.room).terrain;
        let mut layer = vec![scene(&answer.room).state];
        let mut seen = foldhash::HashSet::from_iter(layer.clone());
        let mut sizes = vec![1];
        for moves_left in (0..answer.turns.len().saturating_sub(moves_cut)).rev() {
            let is_in_time =
                |state: &_| (self.bound)(&terrain, state).is_some_and(|bound| bound <= moves_left);
            let moves = layer.iter().cartesian_product(Move::ALL);
            let next = moves.flat_map(|(state, step)| terrain.play(state, step));
            layer = next.filter(is_in_time).filter(|&state| seen.insert(state)).collect();
            sizes.push(layer.len());
        }
        sizes
    }
}

/// The moves that he needs if ice is always where he wants it, and never in his way.
fn around_rock(terrain: &Terrain<Bits8x8>, state: &State<Bits8x8>) -> Option<usize> {
    let after_move = |&reach: &Bits8x8| {
        let level_or_up = reach | (reach.above() & terrain.open);
        let beside = level_or_up.toward(Side::Left) | level_or_up.toward(Side::Right);
        let wider = (reach | (beside & terrain.open)).fill(Direction::Down, terrain.open);
        (wider != reach).then_some(wider)
    };
    successors(Some(state.iceman), after_move).position(|reach| reach.meets(terrain.destination))
}

fn by_relaxation(terrain: &Terrain<Bits8x8>, state: &State<Bits8x8>) -> Option<usize> {
    Relaxed::bound(terrain, state).map(|bound| bound as usize)
}
