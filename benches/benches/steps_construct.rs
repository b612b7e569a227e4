//! StepsConstruct: parsing, the grid search, and the walk.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::fmt::Write;
use std::hint::black_box;

use benches::rivals::steps_construct::Flat;
use benches::workloads::{self, Grid};
use benches::{Contest, settings};
use criterion::{Criterion, criterion_group, criterion_main};
use itertools::Itertools;
use steps_construct::{NoWalk, Overrides, Trip};

const BOARDS: usize = 500;

fn parse(text: &[u8]) -> Vec<Trip> {
    steps_construct::read(text, Overrides::default()).try_collect().unwrap()
}

fn distance(trip: &Trip) -> Option<u64> {
    match steps_construct::solve(trip) {
        Ok(walk) => Some(walk.distance()),
        Err(NoWalk::NoRoute) => None,
        Err(reason) => panic!("{reason}"),
    }
}

fn judge(criterion: &mut Criterion) {
    let text = workloads::boards(BOARDS);
    let trips = parse(&text);
    Contest::of_bytes(criterion, "steps-construct/parse", &text)
        .enter("ours", &BOARDS, || parse(black_box(&text)).len());

    let flats = trips.iter().map(|trip| Flat::new(trip.board())).collect_vec();
    let total: u64 = flats.iter().flat_map(Flat::textbook).sum();
    Contest::new(criterion, "steps-construct/search 50x50", BOARDS)
        .enter("ours", &total, || trips.iter().flat_map(distance).sum())
        .enter("textbook", &total, || flats.iter().flat_map(Flat::textbook).sum())
        .enter("pathfinding", &total, || flats.iter().flat_map(Flat::pathfinding).sum());

    let walks = trips.iter().flat_map(steps_construct::solve).collect_vec();
    let steps = walks.iter().map(|walk| walk.steps().count()).sum();
    let mut letters = String::new();
    Contest::new(criterion, "steps-construct/walk", steps).enter("ours", &steps, || {
        letters.clear();
        walks.iter().for_each(|walk| write!(letters, "{walk}").unwrap());
        letters.len()
    });
}

fn large(criterion: &mut Criterion) {
    // Each at two sizes ten times apart, to show that time keeps in step.
    let squares = [Grid::Open, Grid::Random, Grid::Maze, Grid::Spiral]
        .into_iter()
        .cartesian_product([(1296, 1296), (4096, 4096)]);
    for (grid, (rows, cols)) in
        squares.chain([(Grid::Open, (1, 1_677_721)), (Grid::Open, (1, 16_777_216))])
    {
        let trip = grid.trip(rows, cols).unwrap();
        let flat = Flat::new(trip.board());
        let expected = flat.textbook();
        assert!(expected.is_some());
        Contest::new(
            criterion,
            &format!("steps-construct/{grid:?} {rows}x{cols}").to_lowercase(),
            rows * cols,
        )
        .enter("ours", &expected, || distance(&trip))
        .enter("textbook", &expected, || flat.textbook());
    }
}

criterion_group!(name = benches; config = settings(); targets = judge, large);
criterion_main!(benches);
