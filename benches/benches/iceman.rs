//! Iceman: parsing, a move, and whole searches.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

#[allow(dead_code, reason = "its `main` is not needed")]
#[path = "../../iceman/examples/plain.rs"]
mod plain;

use std::hint::black_box;

use benches::workloads::{Dice, Rooms};
use benches::{Contest, Input, settings};
use criterion::{Criterion, criterion_group, criterion_main};
use iceman::{Budget, Move, Outcome, Room};
use itertools::Itertools;

fn parse(input: &Input) -> Vec<Room> {
    iceman::read(black_box(input.text())).try_collect().unwrap()
}

fn length(room: &Room) -> Option<usize> {
    match iceman::solve(room, &mut Budget::default()) {
        Outcome::Solved(moves) => Some(moves.len()),
        Outcome::Impossible(_) => None,
        Outcome::Stopped(stop) => panic!("{stop}"),
    }
}

/// The `pathfinding` crate's A* over our rooms, guided by the columns that are left to cross.
fn length_by_pathfinding(room: &Room) -> Option<usize> {
    let destination = room.destination();
    let moves = |room: &Room| Move::ALL.map(|step| (room.play(step), 1));
    let columns_left = |room: &Room| room.iceman().col.abs_diff(destination.col);
    pathfinding::prelude::astar(room, moves, columns_left, Room::is_won).map(|(_, length)| length)
}

fn judge(criterion: &mut Criterion) {
    let input = Input::new(0xE362_D403, || [Rooms::Judge(15).first(50), b"0\n".into()].concat());
    let rooms = parse(&input);
    Contest::of_bytes(criterion, "iceman/parse", &input).enter("ours", &50, || parse(&input).len());
    Contest::new(criterion, "iceman/search 15 moves", &input, 50)
        .enter("ours", &(15 * 50), || rooms.iter().flat_map(length).sum());

    let mut dice = Dice::new();
    let games = rooms
        .iter()
        .map(|room| (room, (0..200).map(|_| Move::ALL[dice.roll(4)]).collect_vec()))
        .collect_vec();
    let at_once = || games.iter().map(|(room, moves)| room.play_all(moves)).collect_vec();
    let one_by_one = || {
        games
            .iter()
            .map(|(room, moves)| moves.iter().fold(**room, |room, &step| room.play(step)))
            .collect_vec()
    };
    Contest::new(criterion, "iceman/move", &input, 50 * 200)
        .enter("one word", &one_by_one(), at_once)
        .enter("four words", &at_once(), one_by_one);
}

fn beside_rivals(criterion: &mut Criterion) {
    let input = Input::new(0xCCCC_2D51, || Rooms::Judge(12).first(10));
    let (rooms, grids) = (parse(&input), plain::read(str::from_utf8(input.text()).unwrap()));
    Contest::new(criterion, "iceman/search 12 moves", &input, 10)
        .enter("ours", &120, || rooms.iter().flat_map(length).sum())
        .rival("textbook", &120, || {
            grids.iter().flat_map(|grid| plain::solve(grid).0).map(|moves| moves.len()).sum()
        })
        .rival("pathfinding", &120, || rooms.iter().flat_map(length_by_pathfinding).sum());
}

fn past_the_judge(criterion: &mut Criterion) {
    for (name, set, count, checksum, moves) in [
        ("iceman/deep 10x10", Rooms::Deep10, 20, 0xE65C_F410, 414),
        ("iceman/deep 16x16", Rooms::Deep16, 5, 0x8018_D32F, 105),
        ("iceman/impossible", Rooms::Impossible, 20, 0xEC53_14C9, 0),
    ] {
        let input = Input::new(checksum, move || set.first(count));
        let rooms = parse(&input);
        Contest::new(criterion, name, &input, count)
            .enter("ours", &moves, || rooms.iter().flat_map(length).sum::<usize>());
    }
}

criterion_group!(name = benches; config = settings(); targets = judge, beside_rivals, past_the_judge);
criterion_main!(benches);
