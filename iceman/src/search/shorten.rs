//! Shortening an answer by local search.
//!
//! From each stage of the answer, search a little way. If that brings him sooner to a square of his
//! route, try the rest of the answer from there. The ice need not lie as it did: only winning counts.

use common::search::{Bfs, Budget, Limit};

use crate::Move;
use crate::room::rules::{State, Terrain};
use crate::search::problem::Searchable;

/// How many states are searched from each stage, in the first pass and in the later ones.
const EFFORT: [usize; 3] = [30, 600, 600];

/// Shortens `moves`, which win from `start`. They still win if a limit stops it.
pub(crate) fn shorten<B: Searchable>(
    terrain: &Terrain<B>,
    start: State<B>,
    moves: &mut Vec<Move>,
    budget: &mut Budget,
) -> Result<(), Limit> {
    for effort in EFFORT {
        let mut played = 0;
        while played < moves.len() {
            let stages = stages(terrain, start, moves);
            match short_cut(terrain, &stages[played..], &moves[played..], effort, budget)? {
                Some(rest) => drop(moves.splice(played.., rest)),
                None => played += 1,
            }
        }
    }
    Ok(())
}

/// The state before each move, and after the last.
fn stages<B: Searchable>(terrain: &Terrain<B>, start: State<B>, moves: &[Move]) -> Vec<State<B>> {
    let mut stages = vec![start];
    for (played, &step) in moves.iter().enumerate() {
        stages.push(terrain.play(&stages[played], step).unwrap_or(stages[played]));
    }
    stages
}

/// Fewer moves than `moves` that win from the first of its `stages`, if some are found.
fn short_cut<B: Searchable>(
    terrain: &Terrain<B>,
    stages: &[State<B>],
    moves: &[Move],
    effort: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Limit> {
    // Whether the moves from `stage` on keep him to his route, which ends on the destination.
    let wins = |state, stage: usize| {
        let follow = |state, (&step, next): (&Move, &State<B>)| {
            terrain.play(&state, step).ok().filter(|state| state.iceman == next.iceman)
        };
        moves[stage..].iter().zip(&stages[stage + 1..]).try_fold(state, follow).is_some()
    };
    let mut search = Bfs::new(*terrain, B::pack(terrain, &stages[0]));
    while search.states().len() < effort && search.expand(budget)? {}
    for length in 0..=search.radius() {
        for found in search.layer(length) {
            let state = B::unpack(terrain, &search.states()[found]);
            let mut later = (length + 1..stages.len()).rev();
            if let Some(stage) =
                later.find(|&stage| stages[stage].iceman == state.iceman && wins(state, stage))
            {
                return Ok(Some([&search.path(found), &moves[stage..]].concat()));
            }
        }
    }
    Ok(None)
}
