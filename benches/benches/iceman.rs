//! Iceman: parsing, a move, and whole searches.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use benches::rivals::iceman as rivals;
use benches::{Contest, settings, workloads};
use common::cli::Rng;
use criterion::{Criterion, criterion_group, criterion_main};
use iceman::{Budget, Limits, Move, Outcome, Room};
use itertools::Itertools;

fn parse(text: &[u8]) -> Vec<Room> {
    iceman::read(text).try_collect().unwrap()
}

fn length(room: &Room) -> Option<usize> {
    match iceman::solve(room, &mut Budget::default()) {
        Outcome::Solved(moves) => Some(moves.len()),
        Outcome::Impossible(_) => None,
        Outcome::Stopped(stop) => panic!("{stop}"),
    }
}

fn judge(criterion: &mut Criterion) {
    let text = workloads::rooms(15, 50);
    let rooms = parse(&text);
    Contest::of_bytes(criterion, "iceman/parse", &text)
        .enter("ours", &50, || parse(black_box(&text)).len());
    Contest::new(criterion, "iceman/search 15 moves", 50)
        .enter("ours", &(15 * 50), || rooms.iter().flat_map(length).sum());

    let mut rng = Rng::new(1);
    let games = rooms
        .iter()
        .map(|room| (room, (0..200).flat_map(|_| rng.choose(&Move::ALL)).collect_vec()))
        .collect_vec();
    let one_by_one = || {
        games
            .iter()
            .map(|(room, moves)| moves.iter().fold(**room, |room, &step| room.play(step)))
            .collect_vec()
    };
    Contest::new(criterion, "iceman/move", 50 * 200)
        .enter("one word", &one_by_one(), || {
            games.iter().map(|(room, moves)| room.play_all(moves)).collect()
        })
        .enter(
            "four words",
            &games.iter().map(|(room, moves)| room.play_all(moves)).collect(),
            one_by_one,
        );
}

fn beside_rivals(criterion: &mut Criterion) {
    let rooms = parse(&workloads::rooms(12, 10));
    Contest::new(criterion, "iceman/search 12 moves", 10)
        .enter("ours", &120, || rooms.iter().flat_map(length).sum())
        .enter("textbook", &120, || rooms.iter().flat_map(rivals::textbook).sum())
        .enter("pathfinding", &120, || rooms.iter().flat_map(rivals::pathfinding).sum());
}

fn past_the_judge(criterion: &mut Criterion) {
    for (side, count) in [(10, 20), (16, 5)] {
        let rooms = workloads::deep_rooms(side, count);
        Contest::new(criterion, &format!("iceman/deep {side}x{side}"), count).enter(
            "ours",
            &count,
            || rooms.iter().flat_map(length).filter(|&moves| moves >= 18).count(),
        );
    }

    // Only rooms that the bound cannot dismiss at a glance.
    let takes_a_proof = |room: &Room| {
        let mut budget = Budget::new(Limits::default().with_memory(8 << 20));
        matches!(iceman::solve(room, &mut budget), Outcome::Impossible(_))
            && budget.stats().states > 100
    };
    let rooms = workloads::random_rooms(10).filter(takes_a_proof).take(20).collect_vec();
    Contest::new(criterion, "iceman/impossible", 20)
        .enter("ours", &0, || rooms.iter().flat_map(length).count());
}

criterion_group!(name = benches; config = settings(); targets = judge, beside_rivals, past_the_judge);
criterion_main!(benches);
