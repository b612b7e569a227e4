//! The search for rooms that fill a program's queue and its table of states.

use common::grid::Bits8x8;
use common::judge::Rng;
use itertools::Itertools;

use super::answer::{Answer, least_moves, scene};
use super::walk::walk;
use crate::room::places;
use crate::room::rules::{State, Terrain};
use crate::search::heuristic::Relaxed;
use crate::{Move, Room};

/// A breadth-first search that drops each state whose bound is more than the moves that are left.
pub(super) struct Search {
    name: &'static str,
    bound: fn(&Terrain<Bits8x8>, &State<Bits8x8>) -> Option<usize>,
    /// A whole search takes too long for each change of a walk. So a walk scores a room by a search
    /// with this many moves fewer.
    moves_cut: usize,
    /// The changes that are tried in the walk.
    tries: usize,
}

pub(super) const SEARCHES: [Search; 3] = [
    Search { name: "no bound", bound: |_, _| Some(0), moves_cut: 6, tries: 8_000 },
    Search { name: "the distance as its bound", bound: by_distance, moves_cut: 4, tries: 8_000 },
    Search { name: "the solver's bound", bound: by_relaxation, moves_cut: 0, tries: 8_000 },
];

impl Search {
    /// A line with the most states that this search meets in any of the rooms, and its widest layer.
    pub(super) fn line(&self, answers: &[Answer]) -> String {
        let layers = answers.iter().map(|answer| self.layers(answer, 0)).collect_vec();
        let states: usize = layers.iter().map(|room| room.iter().sum()).max().unwrap_or(0);
        let widest = layers.iter().flatten().max().unwrap_or(&0);
        format!("{states:8} states, {widest:8} in one layer, with {}", self.name)
    }

    /// A room in which this search meets at least as many states as in any of the given ones.
    pub(super) fn largest_room(&self, answers: &[Answer], rng: &mut Rng) -> Room {
        let states = |answer: &Answer, moves_cut| self.layers(answer, moves_cut).iter().sum();
        let start = answers.iter().max_by_key(|answer| states(answer, 0)).unwrap().clone();
        let end = walk(start.clone(), self.tries, &mut |it| states(it, self.moves_cut), rng);
        if states(&end, 0) > states(&start, 0) { end.room } else { start.room }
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

fn by_distance(terrain: &Terrain<Bits8x8>, state: &State<Bits8x8>) -> Option<usize> {
    Some(least_moves(places(state.iceman).next()?, places(terrain.destination).next()?))
}

fn by_relaxation(terrain: &Terrain<Bits8x8>, state: &State<Bits8x8>) -> Option<usize> {
    Relaxed::bound(terrain, state).map(|bound| bound as usize)
}
