//! Magic Board: parsing, the table, queries, and wide boards.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;
use std::num::NonZeroUsize;

use benches::rivals::magic_board as rivals;
use benches::{Contest, settings, workloads};
use criterion::{Criterion, criterion_group, criterion_main};
use itertools::Itertools;
use magic_board::{Budget, Layers, Pair, Solver, Width};

const PAIRS: usize = 100_000;

fn parse(text: &[u8], width: usize) -> Vec<Pair> {
    magic_board::read(text, Width::new(width).unwrap()).try_collect().unwrap()
}

/// Each answer, from a solver that begins with nothing.
fn answers(pairs: &[Pair]) -> impl Iterator<Item = Vec<magic_board::Move>> {
    let (mut solver, mut budget) = (Solver::default(), Budget::default());
    pairs.iter().map(move |pair| solver.solve(pair, &mut budget).unwrap())
}

fn judge(criterion: &mut Criterion) {
    let text = workloads::pairs(4, PAIRS);
    let pairs = parse(&text, 4);
    let moves = rivals::textbook(&pairs);
    Contest::of_bytes(criterion, "magic-board/parse", &text)
        .enter("ours", &PAIRS, || parse(black_box(&text), 4).len());

    let mut output = Vec::new();
    Contest::new(criterion, "magic-board/query", PAIRS)
        .enter("ours, bytes to bytes", &moves, || {
            output.clear();
            magic_board::solve_lines(black_box(&text), &mut output);
            output.len() - PAIRS
        })
        .enter("ours, typed", &moves, || answers(&pairs).map(|answer| answer.len()).sum())
        .enter("textbook", &moves, || rivals::textbook(&pairs))
        .enter("pathfinding", &moves, || rivals::pathfinding(&pairs));
}

fn every_board(criterion: &mut Criterion) {
    for (width, boards) in [(4, 40_320), (5, 3_628_800)] {
        let count =
            || Layers::count(Width::new(width).unwrap(), NonZeroUsize::MIN, |_, _| ()).unwrap();
        Contest::new(criterion, &format!("magic-board/stats width {width}"), boards as usize)
            .enter("ours", &boards, || count().counts().iter().sum::<u64>());
    }
}

fn wide(criterion: &mut Criterion) {
    // So many pairs of width 3 make the solver build its whole table.
    for (width, count) in [(3, 1000), (5, 200), (6, 1), (7, 1)] {
        let pairs = parse(&workloads::pairs(width, count), width);
        let arrivals = || {
            answers(&pairs)
                .zip(&pairs)
                .filter(|(moves, pair)| pair.start().play_all(moves) == pair.target())
                .count()
        };
        Contest::new(criterion, &format!("magic-board/width {width}"), count)
            .enter("ours", &count, arrivals);
    }
}

criterion_group!(name = benches; config = settings(); targets = judge, every_board, wide);
criterion_main!(benches);
