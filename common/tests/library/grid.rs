//! Compares bitboards with plain sets, and both grid searches with the `pathfinding` crate.

use std::collections::{BTreeSet, HashMap};

use common::grid::simd::{Kernel, Level, Words};
use common::grid::{
    BitGrid, Bitboard, Bits8x8, Direction, Distances, Lanes, Pos, RouteError, Wide,
};
use common::judge::testing::seeded;
use pathfinding::prelude::dijkstra_reach;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Each operation is used in one place only, since every use is inlined for ten kinds of board.
fn acts_like_a_set<B: Bitboard>(seeds: &[u32], open: &[u32], direction: Direction) {
    let seeds: B = board_of(seeds);
    let open: B = board_of(open);
    let results =
        [seeds, open, seeds - open, !seeds, seeds.shift(direction), seeds.fill(direction, open)];
    let singles = seeds.singles().map(squares_of).collect();
    assert_set_operations(results.map(squares_of), &singles, direction, (B::ROWS, B::COLS));
}

/// The board that has the bits of these `rows`, as far as they fit.
fn board_of<B: Bitboard>(rows: &[u32]) -> B {
    (0..B::ROWS).fold(B::EMPTY, |board, row| board | B::from_row(row, rows[row]))
}

#[inline(never)]
fn squares_of<B: Bitboard>(board: B) -> BTreeSet<Pos> {
    let squares: BTreeSet<Pos> = board.squares().collect();
    // This also fails if an operation has left a bit that stands for no square.
    assert_eq!(board.count() as usize, squares.len());
    squares
}

fn assert_set_operations(
    [seeds, open, difference, complement, shifted, filled]: [BTreeSet<Pos>; 6],
    singles: &BTreeSet<BTreeSet<Pos>>,
    direction: Direction,
    (rows, cols): (usize, usize),
) {
    let grid: BTreeSet<Pos> = Pos::all(rows, cols).collect();
    assert_eq!(difference, &seeds - &open);
    assert_eq!(complement, &grid - &seeds);
    assert_eq!(*singles, seeds.iter().map(|&pos| [pos].into()).collect());
    let stepped = seeds.iter().map(|pos| pos.step(direction));
    assert_eq!(shifted, stepped.filter(|pos| grid.contains(pos)).collect());
    let next_open = |pos: &Pos| Some(pos.step(direction)).filter(|next| open.contains(next));
    let ray = |&from: &Pos| std::iter::successors(Some(from), next_open);
    assert_eq!(filled, seeds.iter().flat_map(ray).collect());
}

/// Runs [`acts_like_a_set`] on every kind of bitboard.
#[derive(Clone, Copy)]
struct EveryBitboard<'a>(&'a [u32], &'a [u32], Direction);

impl Kernel for EveryBitboard<'_> {
    type Output = ();

    fn run<W: Words>(self) {
        let Self(seeds, open, direction) = self;
        acts_like_a_set::<Bits8x8>(seeds, open, direction);
        acts_like_a_set::<Lanes<W>>(seeds, open, direction);
        acts_like_a_set::<Wide<W, 1>>(seeds, open, direction);
        acts_like_a_set::<Wide<W, 2>>(seeds, open, direction);
        acts_like_a_set::<Wide<W, 4>>(seeds, open, direction);
    }
}

/// Random grids. Their sizes cover every shape of tile, and lie on both sides of each size at which
/// the method changes.
fn grids() -> impl Strategy<Value = BitGrid> {
    let side =
        || prop_oneof![1..=9_usize, 14..=18_usize, 31..=34_usize, 62..=66_usize, 127..=130_usize];
    let percent_of_walls = select(vec![0, 5, 25, 38]);
    (side(), side(), percent_of_walls).prop_flat_map(|(rows, cols, percent)| {
        vec(0..100_u8, rows * cols).prop_map(move |rolls| {
            BitGrid::from_fn(rows, cols, |pos| rolls[pos.row * cols + pos.col] >= percent)
        })
    })
}

/// Random mazes. Each cell has a passage upward or leftward, and some mazes have a few extra
/// passages that make loops.
fn mazes() -> impl Strategy<Value = BitGrid> {
    let percent_of_extra_passages = select(vec![0, 2, 20]);
    (8..100_usize, 8..100_usize, percent_of_extra_passages).prop_flat_map(
        |(rows, cols, percent)| {
            vec(0..100_u8, (rows + 1) * (cols + 1)).prop_map(move |rolls| {
                let roll = |pos: Pos| rolls[pos.row * (cols + 1) + pos.col];
                let opens_up = |cell: Pos| cell.col == 0 || cell.row > 0 && roll(cell) < 50;
                BitGrid::from_fn(rows, cols, |pos| match (pos.row % 2, pos.col % 2) {
                    (0, 0) => true,
                    (1, 0) if opens_up(pos.step(Direction::Down)) => true,
                    (0, 1) if !opens_up(pos.step(Direction::Right)) => true,
                    _ => roll(pos) < percent,
                })
            })
        },
    )
}

fn exits(open: &BitGrid, pos: Pos) -> impl Iterator<Item = (Direction, Pos)> {
    Direction::ALL
        .into_iter()
        .map(move |way| (way, pos.step(way)))
        .filter(|&(_, next)| open.contains(next))
}

/// Asserts that [`Distances`] agrees with the true distances along the routes from `start` and from
/// `stray`.
fn assert_true_distances(open: &BitGrid, start: Pos, goal: Pos, stray: Pos) {
    let reached = dijkstra_reach(&goal, |&pos| exits(open, pos).map(|(_, next)| (next, 1_u64)));
    let truth: HashMap<Pos, u64> = reached.map(|item| (item.node, item.total_cost)).collect();
    let stray = Some(stray).filter(|pos| truth.contains_key(pos));

    let distances = Distances::search(open, start, goal, stray);
    let expected = truth.get(&start).copied().filter(|_| open.contains(goal));
    assert_eq!(distances.as_ref().map(Distances::of_start), expected.ok_or(&RouteError::NoRoute));
    let Ok(distances) = distances else { return };
    for mut here in stray.into_iter().chain([start]) {
        for way in distances.route(here, truth[&here]) {
            for (_, next) in exits(open, here) {
                assert_eq!(distances.after_step(truth[&here], next), truth[&next]);
            }
            let first_closer = exits(open, here).find(|(_, next)| truth[next] < truth[&here]);
            here = here.step(way);
            assert_eq!(first_closer, Some((way, here)));
        }
        assert_eq!(here, goal);
    }
}

/// On a corridor that winds up and down, Hadlock's search gives up and the wavefront takes over.
/// That can happen before or after it has reached the start.
#[test]
fn the_wavefront_takes_over_on_a_winding_grid() {
    let is_open =
        |pos: Pos| pos.col.is_multiple_of(2) || pos.row == if pos.col % 4 == 1 { 0 } else { 200 };
    let open = BitGrid::from_fn(201, 401, is_open);
    let goal = Pos::new(200, 400);
    let near = Pos::new(7, 398);
    let far = Pos::new(0, 0);
    assert_true_distances(&open, far, goal, near);
    assert_true_distances(&open, near, goal, far);
}

common::test_each_level!(bitboards_act_like_sets);

fn bitboards_act_like_sets(level: Level) {
    // The first row and column, and the last of each size of bitboard.
    const EDGE_ROWS: [usize; 5] = [0, 7, 15, 23, 31];
    const EDGE_COLS: u32 = 1 << 0 | 1 << 7 | 1 << 15 | 1 << 20 | 1 << 31;
    proptest!(seeded(40), |(
        masks in any::<[[u32; 32]; 4]>(),
        direction in select(&Direction::ALL[..]),
    )| {
        let sparse: Vec<u32> = (0..32).map(|row| masks[0][row] & masks[1][row]).collect();
        let dense: Vec<u32> = (0..32).map(|row| masks[2][row] | masks[3][row]).collect();
        level.run(EveryBitboard(&sparse, &dense, direction));

        // A few single squares on the edges, so that a fill crosses the whole board.
        let mut lone = [0; 32];
        for row in EDGE_ROWS {
            lone[row] = sparse[row] & EDGE_COLS;
        }
        level.run(EveryBitboard(&lone, &[u32::MAX; 32], direction));
    });
}

proptest! {
    #![proptest_config(seeded(750))]

    #[test]
    fn distances_agree_with_dijkstra(
        open in prop_oneof![2 => grids(), 1 => mazes()],
        picks in any::<[Index; 3]>(),
        to_corner: bool,
    ) {
        let all: Vec<Pos> = Pos::all(open.rows(), open.cols()).collect();
        let [start, any_goal, stray] = picks.map(|pick| *pick.get(&all));
        let corner = all[all.len() - 1];
        let goal = if to_corner { corner } else { any_goal };
        assert_true_distances(&open, start, goal, stray);
    }
}
