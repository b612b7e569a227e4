//! What a program might rule out as useless, such as a melt straight after a push. For each kind of
//! situation, the stored rooms have every one that was found.
//!
//! Each room is used with its mirror image. So two situations that mirror each other count as one.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::mem::discriminant;

use itertools::Itertools;

use super::answer::{Answer, across, least_moves};
use crate::Pos;
use crate::cli::puzzle::{MAX_MOVES, MAX_SIDE};
use crate::cli::turn::Turn;

/// A hash of the facts that make up a situation.
pub(super) type Situation = u64;

/// A name, and how to list the different situations of that kind in an answer.
pub(super) type Kind = (&'static str, fn(&Answer) -> Vec<Situation>);

/// A *deed* is a step, a climb, a push, a make or a melt.
pub(super) const KINDS: &[Kind] = &[
    ("starts", |it| distinct([folded(it.start)])),
    ("destinations", |it| distinct([folded(it.goal)])),
    ("deeds, by square", |it| {
        distinct(it.turns.iter().map(|turn| (deed(turn), folded(turn.target()))))
    }),
    ("deeds, by the moves made", |it| distinct(it.turns.iter().map(deed).enumerate())),
    ("deeds, by the moves left", |it| distinct(it.turns.iter().rev().map(deed).enumerate())),
    ("deeds, by how far he and the ice go", |it| {
        let outcome = |turn: &Turn| (turn.fall(), turn.slide(), turn.falls.len());
        distinct(it.turns.iter().map(|turn| (deed(turn), outcome(turn))))
    }),
    ("runs of two deeds, with or without falls", |it| {
        let fact = |turn: &Turn| (deed(turn), turn.fall() > 0);
        distinct(it.turns.windows(2).map(|run| with_sides(run, fact)))
    }),
    ("runs of three deeds", |it| distinct(it.turns.windows(3).map(|run| with_sides(run, deed)))),
    ("runs of four letters", |it| {
        distinct(it.turns.windows(4).map(|run| with_sides(run, Turn::is_cast)))
    }),
    // Any estimate that is too high for one of these offsets prunes the answer.
    ("offsets from the destination with no move to spare", |it| {
        let squares = it.turns.iter().map(Turn::end).zip(1..);
        let tight = squares.filter(|&(pos, made)| made + least_moves(pos, it.goal) == MAX_MOVES);
        distinct(tight.map(|(pos, _)| (pos.row.wrapping_sub(it.goal.row), across(pos, it.goal))))
    }),
];

fn distinct(situations: impl IntoIterator<Item: Hash>) -> Vec<Situation> {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    situations.into_iter().map(|facts| hasher.hash_one(facts)).sorted().dedup().collect()
}

fn deed(turn: &Turn) -> impl Hash + use<> {
    turn.deed.ok().as_ref().map(discriminant)
}

/// The `fact` about each turn of a `run`, and whether it is to the same side as the first.
fn with_sides<T>(run: &[Turn], fact: impl Fn(&Turn) -> T) -> Vec<(T, bool)> {
    run.iter().map(|turn| (fact(turn), turn.is_leftward() == run[0].is_leftward())).collect()
}

/// `pos` or its mirror image, whichever is in the left half of the room.
fn folded(pos: Pos) -> Pos {
    Pos::new(pos.row, pos.col.min(MAX_SIDE - 1 - pos.col))
}
