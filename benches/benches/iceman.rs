//! Iceman: parsing, a move, the bound, whole searches, and each step of the method.
//!
//! A hexadecimal number is the checksum of an input or an output. A [`Contest`] is given the number
//! of items in one run, and each of its entries the result that the run must have.

#[allow(dead_code, reason = "no `main` of theirs is needed")]
#[path = "../../iceman/examples"]
mod examples {
    pub mod bitboards;
    pub mod plain;
    pub mod relaxed;
}

use std::array;
use std::cell::LazyCell;
use std::hint::black_box;
use std::io::{self, Write};
use std::sync::Once;

use benches::workloads::{Dice, Puzzle, Rooms};
use benches::{Contest, Input};
use common::search::{bfs, fringe};
use criterion::Criterion;
use examples::{bitboards, plain, relaxed};
use iceman::{Budget, Move, Outcome, Room};
use itertools::Itertools;

fn parse(input: &Input) -> Vec<Room> {
    iceman::read(black_box(input.text())).try_collect().unwrap()
}

/// The moves in the answers to all `rooms`. An impossible room has none.
fn total_length(rooms: &[Room]) -> usize {
    let length = |room| match iceman::solve(room, &mut Budget::default()) {
        Outcome::Solved(moves) => moves.len(),
        Outcome::Impossible(_) => 0,
        Outcome::Stopped(stop) => panic!("{stop}"),
    };
    rooms.iter().map(length).sum()
}

/// The `pathfinding` crate's A* over our rooms, guided by the columns that are left to cross.
fn length_by_pathfinding(room: &Room) -> Option<usize> {
    let destination = room.destination();
    let moves = |room: &Room| Move::ALL.map(|step| (room.play(step), 1));
    let columns_left = |room: &Room| room.iceman().col.abs_diff(destination.col);
    pathfinding::prelude::astar(room, moves, columns_left, Room::is_won).map(|(_, length)| length)
}

/// Parsing, solving and random play, in 50 rooms whose answers have 15 moves.
fn judge(criterion: &mut Criterion) {
    let input = Input::new(0xE362_D403, || [Rooms::Judge(15).first(50), b"0\n".into()].concat());
    let rooms = parse(&input);
    Contest::of_bytes(criterion, "iceman/parse", &input).enter("ours", &50, || parse(&input).len());
    Contest::new(criterion, "iceman/search 15 moves", &input, 50)
        .enter("ours", &(15 * 50), || total_length(&rooms));

    let mut dice = Dice::seeded();
    let mut roll = || (0..200).map(|_| Move::ALL[dice.roll(4)]).collect_vec();
    let games = rooms.iter().map(|&room| (room, roll())).collect_vec();
    let at_once = || games.iter().map(|(room, moves)| room.play_all(moves)).collect_vec();
    let play = |room: Room, &step| room.play(step);
    let one_by_one =
        || games.iter().map(|(room, moves)| moves.iter().fold(*room, play)).collect_vec();
    Contest::new(criterion, "iceman/move", &input, 50 * 200)
        .enter("play_all, 200 moves a call", &one_by_one(), at_once)
        .enter("play, one move a call", &at_once(), one_by_one);
}

/// The search in rooms with long answers, and the bound of every room on the way to each answer. No
/// bound may exceed the moves that are left.
fn deep(criterion: &mut Criterion) {
    for (size, set, count, checksum, total_moves) in [
        ("10x10", Rooms::Deep10, 20, 0xE65C_F410, 414),
        ("16x16", Rooms::Deep16, 5, 0x8018_D32F, 105),
        ("22x22", Rooms::Deep22, 10, 0x43A9_45B9, 221),
    ] {
        let input = Input::new(checksum, move || set.first(count));
        let rooms = parse(&input);
        let name = format!("iceman/deep {size}");
        Contest::new(criterion, &name, &input, count)
            .enter("ours", &total_moves, || total_length(&rooms));

        let stages = LazyCell::new(|| rooms.iter().flat_map(stages_of_answer).collect_vec());
        let is_admissible =
            |(room, left): &&(Room, u32)| room.bound().is_some_and(|bound| bound <= *left);
        let name = format!("iceman/bound {size}");
        Contest::new(criterion, &name, &input, total_moves)
            .enter("ours", &total_moves, || stages.iter().filter(is_admissible).count());
    }
}

/// The room before each move of its answer, with the number of moves that are left.
fn stages_of_answer(room: &Room) -> Vec<(Room, u32)> {
    let outcome = iceman::solve(room, &mut Budget::default());
    let Outcome::Solved(moves) = outcome else { panic!("no answer") };
    let stage = |made| (room.play_all(&moves[..made]), (moves.len() - made) as u32);
    (0..moves.len()).map(stage).collect()
}

/// The table in the Method section of docs/iceman.md.
fn method(criterion: &mut Criterion) {
    const ROOMS: usize = 10;
    const MOVES: usize = 15;
    let input = Input::new(0x3BEA_5ED4, || Rooms::Judge(MOVES).first(ROOMS));
    let text = input.as_str();
    let plain = plain::read(text);
    let relaxed = relaxed::read(text);
    let bitboards = bitboards::read(text);
    let ours = parse(&input);

    // `solve` takes the number of a room, and gives the length of its answer and the states examined.
    let mut contest = Contest::new(criterion, "iceman/method", &input, ROOMS);
    let mut step = |name: &str, solve: &dyn Fn(usize) -> (usize, usize)| {
        let report = Once::new();
        contest.rival(name, &[MOVES; ROOMS], || {
            let results: [_; ROOMS] = array::from_fn(solve);
            report.call_once(|| {
                let states = results.iter().map(|&(_, states)| states).sum::<usize>() / ROOMS;
                let _ = writeln!(io::stderr(), "\n{name}: {states} states a room");
            });
            results.map(|(length, _)| length)
        });
    };
    let of_example = |(answer, states): (Option<String>, usize)| (answer.unwrap().len(), states);

    step("0 breadth-first search", &|room| {
        let moves = |room: &plain::Room| successors(room, plain::Room::play);
        measure(|budget| bfs(plain[room].clone(), moves, plain::Room::is_won, budget))
    });
    step("1 plain.rs", &|room| of_example(plain::solve(&plain[room])));
    step("2 relaxed.rs", &|room| of_example(relaxed::solve(&relaxed[room])));
    step("3 bitboards.rs", &|room| of_example(bitboards::solve(&bitboards[room])));
    step("4 fringe search", &|room| {
        let moves = |room: &bitboards::Room| successors(room, bitboards::Room::play);
        let bound = |room: &bitboards::Room| room.fewest_moves_left().map(|bound| bound as u32);
        measure(|budget| {
            fringe(bitboards[room].clone(), moves, bound, bitboards::Room::is_won, budget)
        })
    });
    step("5 ours", &|room| measure(|budget| iceman::solve(&ours[room], budget)));
}

/// The four moves from a room of one of the examples.
fn successors<R: Clone>(room: &R, play: impl Fn(&mut R, char)) -> [(char, R); 4] {
    ['<', '>', 'L', 'R'].map(|step| {
        let mut next = room.clone();
        play(&mut next, step);
        (step, next)
    })
}

/// The length of the answer that `search` finds, and the states that it examines.
fn measure<M, Proof>(search: impl FnOnce(&mut Budget) -> Outcome<Vec<M>, Proof>) -> (usize, usize) {
    let mut budget = Budget::default();
    let Outcome::Solved(moves) = search(&mut budget) else { panic!("no answer") };
    (moves.len(), budget.stats().states as usize)
}

/// Ten rooms whose answers have 12 moves, so 120 in all.
fn beside_rivals(criterion: &mut Criterion) {
    let input = Input::new(0xCCCC_2D51, || Rooms::Judge(12).first(10));
    let rooms = parse(&input);
    let grids = plain::read(input.as_str());
    Contest::new(criterion, "iceman/search 12 moves", &input, 10)
        .enter("ours", &120, || total_length(&rooms))
        .rival("textbook", &120, || {
            grids.iter().flat_map(|grid| plain::solve(grid).0).map(|moves| moves.len()).sum()
        })
        .rival("pathfinding", &120, || rooms.iter().flat_map(length_by_pathfinding).sum());
}

/// The proofs for 20 impossible rooms. None has an answer, so the total length is 0.
fn impossible(criterion: &mut Criterion) {
    let input = Input::new(0xEC53_14C9, || Rooms::Impossible.first(20));
    let rooms = parse(&input);
    Contest::new(criterion, "iceman/impossible", &input, 20)
        .enter("ours", &0, || total_length(&rooms));
}

/// Novelty search and the shortening of its answer. Which answer it finds may change, so the check is
/// only that the answer wins.
fn any_answer(criterion: &mut Criterion) {
    let input = Input::new(0x1F55_A587, || Rooms::Towers.first(2));
    let rooms = parse(&input);
    let is_won = |room: &&Room| match iceman::solve_any(room, &mut Budget::default()) {
        Outcome::Solved(answer) => room.play_all(&answer.moves).is_won(),
        _ => false,
    };
    Contest::new(criterion, "iceman/any answer to towers", &input, 2)
        .enter("ours", &2, || rooms.iter().filter(is_won).count());
}

/// The whole binary, on 300 rooms.
fn process(criterion: &mut Criterion) {
    let input = Input::new(0xDF6D_B347, || Puzzle::Iceman.judge_input());
    let mut contest = Contest::new(criterion, "iceman/process", &input, 300);
    contest.process("judge's rooms", &["iceman"], 0x9602_05C5, || input.as_str().into());
}

/// The time that a designer waits for one room, which all threads share.
fn hard_room(criterion: &mut Criterion) {
    let input = Input::new(0x1FFE_7781, || Rooms::Hard.first(1));
    let room = || input.as_str().into();
    let output_checksum = 0x62E6_6EC3;
    Contest::new(criterion, "iceman/process", &input, 1)
        .process("a hard room, on one thread", &["iceman", "--threads", "1"], output_checksum, room)
        .process("a hard room, by the clock", &["iceman"], output_checksum, room);
}

fn main() {
    benches::run(&[judge, method, beside_rivals, deep, impossible, any_answer, process, hard_room]);
}
