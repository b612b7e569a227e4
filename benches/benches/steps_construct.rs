//! StepsConstruct: parsing, the grid searches, the walk, and each step of the method.
//!
//! A hexadecimal number is the checksum of an input or an output. A [`Contest`] is given the number
//! of items in one run, and each of its entries the result that the run must have.

#[allow(dead_code, reason = "no `main` of theirs is needed")]
#[path = "../../steps-construct/examples"]
mod examples {
    pub mod bitboards;
    pub mod plain;
}

use std::cell::LazyCell;
use std::fmt::Write;
use std::hint::black_box;

use benches::workloads::{self, Grid, Puzzle};
use benches::{Contest, Input};
use criterion::Criterion;
use examples::{bitboards, plain};
use itertools::Itertools;
use steps_construct::{NoWalk, Outcome, Overrides, Pos, Trip, Walk};

const BOARDS: usize = 500;

fn parse(input: &Input) -> Vec<Trip> {
    steps_construct::read(black_box(input.text()), Overrides::default()).try_collect().unwrap()
}

/// The boards of `trips`, in the form that an example makes from the rows.
fn unpack<B>(trips: &[Trip], from_rows: fn(&[&str]) -> B) -> Vec<B> {
    trips.iter().map(|trip| from_rows(&trip.board().to_string().lines().collect_vec())).collect()
}

fn walk(trip: &Trip) -> Option<Walk<'_>> {
    match steps_construct::solve(trip) {
        Outcome::Solved(walk) => Some(walk),
        _ => None,
    }
}

fn distance(trip: &Trip) -> Option<u64> {
    match steps_construct::solve(trip) {
        Outcome::Solved(walk) => Some(walk.distance()),
        Outcome::Impossible(NoWalk::NoRoute) => None,
        other => panic!("{other:?}"),
    }
}

fn distance_by_textbook(board: &plain::Board) -> Option<u64> {
    let distance = plain::distances(board)[board.corners().0];
    (distance != plain::FAR).then_some(distance.into())
}

/// The example gives, for each distance from 0 up, the set of cells within it of the goal.
fn distance_by_bitboards(board: &bitboards::Board) -> Option<u64> {
    let (start, _) = board.corners();
    let distances = bitboards::distances(board);
    let distance = distances.iter().position(|within| bitboards::contains(within, start))?;
    Some(distance as u64)
}

fn distance_by_pathfinding(board: &plain::Board) -> Option<u64> {
    let (start, goal) = board.corners();
    let steps = |&cell: &usize| {
        board.steps(cell).into_iter().map(|(_, next)| next).filter(|&next| board.open[next])
    };
    Some(pathfinding::prelude::bfs(&goal, steps, |&cell| cell == start)?.len() as u64 - 1)
}

/// Boards of the judge's size: parsing them, finding their distances, and writing their walks.
fn judge(criterion: &mut Criterion) {
    let input = Input::new(0x50EA_BA6B, || workloads::boards(BOARDS));
    Contest::of_bytes(criterion, "steps-construct/parse", &input)
        .enter("ours", &BOARDS, || parse(&input).len());

    let trips = parse(&input);
    let boards = LazyCell::new(|| unpack(&trips, plain::Board::new));
    let total_distance = 39_734;
    Contest::new(criterion, "steps-construct/search 50x50", &input, BOARDS)
        .enter("ours", &total_distance, || trips.iter().flat_map(distance).sum::<u64>())
        .rival("textbook", &total_distance, || boards.iter().flat_map(distance_by_textbook).sum())
        .rival("pathfinding", &total_distance, || {
            boards.iter().flat_map(distance_by_pathfinding).sum()
        });

    let walks = trips.iter().filter_map(walk).collect_vec();
    let mut letters = String::new();
    let steps = 1_012_230;
    Contest::new(criterion, "steps-construct/walk", &input, steps).enter("ours", &steps, || {
        letters.clear();
        walks.iter().for_each(|walk| write!(letters, "{walk}").unwrap());
        letters.len()
    });
}

/// The table in the Method section of docs/steps-construct.md.
fn method(criterion: &mut Criterion) {
    let random = Input::new(0x50EA_BA6B, || workloads::boards(BOARDS));
    let maze = Input::new(0x2ED6_2F39, || Grid::Maze.case(50, 50));
    for (name, input) in [("random boards", random), ("a maze", maze)] {
        let trips = parse(&input);
        let plain = LazyCell::new(|| unpack(&trips, plain::Board::new));
        let bitboards = LazyCell::new(|| unpack(&trips, bitboards::Board::new));

        let distances = LazyCell::new(|| plain.iter().map(distance_by_textbook).collect_vec());
        let is_right = |found: Vec<Option<u64>>| found == *distances;
        let group = format!("steps-construct/method, search of {name}");
        Contest::new(criterion, &group, &input, trips.len())
            .rival("0 plain.rs", &true, || {
                is_right(plain.iter().map(distance_by_textbook).collect())
            })
            .rival("1 bitboards.rs", &true, || {
                is_right(bitboards.iter().map(distance_by_bitboards).collect())
            })
            .rival("2 ours", &true, || is_right(trips.iter().map(distance).collect()));

        let steps = |case: usize| trips[case].steps() as u32;
        let by_plain = |case: usize| plain::construct(&plain[case], steps(case));
        let walks = LazyCell::new(|| (0..trips.len()).map(by_plain).collect_vec());
        let group = format!("steps-construct/method, answer to {name}");
        let mut contest = Contest::new(criterion, &group, &input, trips.len());
        let mut step = |name: &str, construct: &dyn Fn(usize) -> Option<String>| {
            contest
                .rival(name, &true, || (0..trips.len()).all(|case| construct(case) == walks[case]));
        };
        step("0 plain.rs", &by_plain);
        step("1 bitboards.rs", &|case| bitboards::construct(&bitboards[case], steps(case)));
        step("2 ours", &|case| walk(&trips[case]).map(|walk| walk.to_string()));
    }
}

/// The search for a goal other than the bottom right, as with `--to`. Hadlock's search cannot do
/// that, so a breadth-first wave does. In a maze, the dead ends are first turned into obstacles.
fn other_goals(criterion: &mut Criterion) {
    const SIDE: usize = 1296;
    let (top_left, bottom_right) = (Pos::new(0, 0), Pos::new(SIDE - 1, SIDE - 1));
    for (name, grid, checksum, start, expected_distance) in [
        // Times the wave: this board is no maze, and the trip is from corner to corner.
        ("wavefront", Grid::Random, 0xF6BB_E7D0, bottom_right, 2 * (SIDE as u64 - 1)),
        // Times the removal of dead ends: the start is two steps from the goal, so nearly all of
        // the maze is a dead end, and the wave ends at once.
        ("dead-end filling", Grid::Maze, 0xFA8D_407D, Pos::new(0, 2), 2),
    ] {
        let input = Input::new(checksum, move || grid.case(SIDE, SIDE));
        let trip = LazyCell::new(|| parse(&input).remove(0).between(start, top_left).unwrap());
        let name = format!("steps-construct/{name} {SIDE}x{SIDE}");
        Contest::new(criterion, &name, &input, SIDE * SIDE).enter(
            "ours",
            &Some(expected_distance),
            || distance(&trip),
        );
    }
}

fn large(criterion: &mut Criterion) {
    // Each kind of board has two sizes, a factor of ten apart, to show that the time is linear.
    for (grid, rows, cols, checksum, expected_distance) in [
        (Grid::Open, 1296, 1296, 0x84F3_E405, 2590),
        (Grid::Open, 4096, 4096, 0xB441_C0C1, 8190),
        (Grid::Random, 1296, 1296, 0xF6BB_E7D0, 2590),
        (Grid::Random, 4096, 4096, 0xE6E1_CCC6, 8190),
        (Grid::Maze, 1296, 1296, 0xFA8D_407D, 97_338),
        (Grid::Maze, 4096, 4096, 0xA170_719D, 1_013_982),
        (Grid::Spiral, 1296, 1296, 0x614C_7D07, 2590),
        (Grid::Spiral, 4096, 4096, 0x7E2A_2B47, 8190),
        (Grid::Open, 1, 1_677_721, 0x2920_A141, 1_677_720),
        (Grid::Open, 1, 16_777_216, 0xEA1F_23C2, 16_777_215),
    ] {
        let input = Input::new(checksum, move || grid.case(rows, cols));
        let trips = LazyCell::new(|| parse(&input));
        let boards = LazyCell::new(|| unpack(&trips, plain::Board::new));
        let name = format!("steps-construct/{grid:?} {rows}x{cols}").to_lowercase();
        Contest::new(criterion, &name, &input, rows * cols)
            .enter("ours", &Some(expected_distance), || distance(&trips[0]))
            .rival("textbook", &Some(expected_distance), || distance_by_textbook(&boards[0]));
    }
}

/// The whole binary, on 5,000 boards.
fn process(criterion: &mut Criterion) {
    let input = Input::new(0x82F3_CEC1, || Puzzle::StepsConstruct.judge_input());
    let solve = &["steps-construct"];
    let output_checksum = 0xC6DD_30EC;
    Contest::new(criterion, "steps-construct/process", &input, 5000)
        .process("clean", solve, output_checksum, || input.as_str().into())
        .process("trailing spaces", solve, output_checksum, || input.as_str().replace('\n', " \n"));
}

fn main() {
    benches::run(&[judge, method, other_goals, large, process]);
}
