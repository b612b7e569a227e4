//! Magic Board: parsing, the table, queries, wide boards, and each step of the method. Its moves
//! are cheap, so it also times the generic searches of `common`.
//!
//! A hexadecimal number is the checksum of an input or an output. A [`Contest`] is given the number
//! of items in one run, and each of its entries the result that the run must have.

#[allow(dead_code, reason = "its `main` is not needed")]
#[path = "../../magic-board/examples/plain.rs"]
mod plain;

use std::cell::LazyCell;
use std::collections::HashMap;
use std::hint::black_box;
use std::num::NonZeroUsize;

use benches::workloads::{self, Puzzle};
use benches::{Contest, Input};
use common::search::{Bfs, Exhausted, Outcome, bfs, fringe};
use criterion::Criterion;
use itertools::Itertools;
use magic_board::{Board, Budget, Layers, Move, Pair, Solver, Width};
use pathfinding::prelude::{build_path, dijkstra_all};

/// The boards of the judge's width, 4: every order of 8 tiles.
const BOARDS: usize = 40_320;
const PAIRS: usize = 100_000;
/// The total length of the answers to those pairs.
const MOVES: usize = 1_589_155;

fn parse(input: &Input, width: usize) -> Vec<Pair> {
    magic_board::read(black_box(input.text()), Width::new(width).unwrap()).try_collect().unwrap()
}

/// The answer to each pair, from a new solver that has built no table yet.
fn answers(pairs: &[Pair]) -> impl Iterator<Item = Vec<Move>> {
    let mut solver = Solver::default();
    let mut budget = Budget::default();
    pairs.iter().map(move |pair| solver.solve(pair, &mut budget).unwrap())
}

fn successors(board: &Board) -> [(Move, Board); 3] {
    Move::ALL.map(|step| (step, board.play(step)))
}

/// The table by our library's search. Our binary makes no table when it runs: its build script does.
fn table_by_our_search() -> Vec<Vec<Move>> {
    let mut search = Bfs::from_fn(Board::sorted(Width::JUDGE), successors);
    while search.expand(&mut Budget::default()).unwrap() {}
    (0..search.states().len()).map(|board| search.path(board)).collect()
}

/// The `pathfinding` crate's map of parents, over our boards. It lacks the sorted board, which has
/// no parent.
fn table_by_pathfinding() -> HashMap<Board, (Board, u32)> {
    dijkstra_all(&Board::sorted(Width::JUDGE), |board| Move::ALL.map(|step| (board.play(step), 1)))
}

/// Every solution makes a table and then looks answers up in it. The two are timed apart.
fn judge(criterion: &mut Criterion) {
    Contest::new(criterion, "magic-board/table", &Input::none(), BOARDS)
        .enter("ours, by Bfs", &BOARDS, || table_by_our_search().len())
        .rival("textbook", &BOARDS, || plain::search().len())
        .rival("pathfinding", &BOARDS, || 1 + table_by_pathfinding().len());

    let input = Input::new(0xB9CB_D021, || workloads::pairs(4, PAIRS));
    Contest::of_bytes(criterion, "magic-board/parse", &input)
        .enter("ours", &PAIRS, || parse(&input, 4).len());

    let pairs = LazyCell::new(|| parse(&input, 4));
    let digits = LazyCell::new(|| plain::read(input.text()).collect_vec());
    let targets = || digits.iter().map(|&(start, target)| plain::relabel(start, target));
    let table = LazyCell::new(plain::search);
    let parents = LazyCell::new(table_by_pathfinding);
    let mut output = Vec::new();
    Contest::new(criterion, "magic-board/query", &input, PAIRS)
        .enter("ours, bytes to bytes", &MOVES, || {
            output.clear();
            magic_board::solve_lines(black_box(input.text()), &mut output);
            // Each answer is a letter for each move, and one line ending.
            output.len() - PAIRS
        })
        .enter("ours, typed", &MOVES, || answers(&pairs).map(|answer| answer.len()).sum())
        .rival("textbook, table ready", &MOVES, || {
            targets().map(|target| black_box(table[&target].clone()).len()).sum()
        })
        .rival("pathfinding, table ready", &MOVES, || {
            let board =
                |digits: plain::Board| Board::new(&digits.map(|digit| digit - b'0')).unwrap();
            targets().map(|target| build_path(&board(target), &parents).len() - 1).sum()
        });
}

fn by_bfs(pair: &Pair) -> Vec<Move> {
    let is_target = |board: &Board| *board == pair.target();
    answer(bfs(pair.start(), successors, is_target, &mut Budget::default()))
}

/// With a bound of 0, nearly all of the time goes to the search's own lists and table.
fn by_fringe(pair: &Pair) -> Vec<Move> {
    let is_target = |board: &Board| *board == pair.target();
    answer(fringe(pair.start(), successors, |_| 0, is_target, &mut Budget::default()))
}

fn answer(outcome: Outcome<Vec<Move>, Exhausted>) -> Vec<Move> {
    let Outcome::Solved(moves) = outcome else { panic!("no answer") };
    moves
}

fn generic_searches(criterion: &mut Criterion) {
    let input = Input::new(0xF56A_9E9F, || workloads::pairs(4, 5));
    let pairs = parse(&input, 4);
    let expected = answers(&pairs).collect_vec();
    Contest::new(criterion, "magic-board/generic search", &input, pairs.len())
        .enter("bfs", &expected, || pairs.iter().map(by_bfs).collect())
        .enter("fringe", &expected, || pairs.iter().map(by_fringe).collect());
}

/// The table in the Method section of docs/magic-board.md. Each step goes from text to text.
fn method(criterion: &mut Criterion) {
    let line = |moves: Vec<Move>| moves.into_iter().map(|step| step.letter() as u8).chain(*b"\n");
    for (count, checksum) in [(100, 0x9C62_5FB5), (PAIRS, 0xB9CB_D021)] {
        let input = Input::new(checksum, move || workloads::pairs(4, count));
        let by_plain = || {
            let table = plain::search();
            let mut output = Vec::new();
            for (start, target) in plain::read(input.text()) {
                output.extend(table[&plain::relabel(start, target)].bytes());
                output.push(b'\n');
            }
            output
        };
        let expected = LazyCell::new(by_plain);
        let name = format!("magic-board/method, {count} pairs");
        let mut contest = Contest::new(criterion, &name, &input, count);
        let mut step = |name: &str, solve: &dyn Fn() -> Vec<u8>| {
            contest.rival(name, &true, || solve() == *expected);
        };
        // On the larger input, one run of this would take minutes.
        if count < PAIRS {
            step("0 a search for each pair", &|| {
                parse(&input, 4).iter().map(by_bfs).flat_map(line).collect()
            });
        }
        step("1 plain.rs", &by_plain);
        step("2 search at build time", &|| answers(&parse(&input, 4)).flat_map(line).collect());
        step("3 ours", &|| {
            let mut output = Vec::new();
            let rest = magic_board::solve_lines(black_box(input.text()), &mut output);
            assert!(rest.is_empty());
            output
        });
    }
}

/// Counts the boards at each distance from the sorted one, on one thread.
fn every_board(criterion: &mut Criterion) {
    for (width, boards) in [(4, BOARDS), (5, 3_628_800)] {
        let count =
            || Layers::count(Width::new(width).unwrap(), NonZeroUsize::MIN, |_, _| ()).unwrap();
        let name = format!("magic-board/stats width {width}");
        Contest::new(criterion, &name, &Input::none(), boards)
            .enter("ours", &boards, || count().counts().iter().sum::<u64>() as usize);
    }
}

/// Pairs of widths other than the judge's. The check is that each answer reaches its target.
fn wide(criterion: &mut Criterion) {
    // A thousand pairs of width 3 are enough to make the solver build its whole table.
    for (width, count, checksum) in
        [(3, 1000, 0xDE86_0CE5), (5, 200, 0x7B97_0081), (6, 1, 0x8927_3D41), (7, 1, 0x6206_BFB6)]
    {
        let input = Input::new(checksum, move || workloads::pairs(width, count));
        let pairs = parse(&input, width);
        let arrives =
            |(moves, pair): &(Vec<Move>, &Pair)| pair.start().play_all(moves) == pair.target();
        let name = format!("magic-board/width {width}");
        Contest::new(criterion, &name, &input, count)
            .enter("ours", &count, || answers(&pairs).zip(&pairs).filter(arrives).count());
    }
}

/// The same pairs in each everyday spacing, which may take different paths through the binary.
fn process(criterion: &mut Criterion) {
    let input = Input::new(0x0AEC_D54A, || Puzzle::MagicBoard.judge_input());
    // The input, with `inside` between the two boards of a pair, and `after` behind the second.
    let spaced = |inside: &str, after: &str| {
        let pairs = input.as_str().lines().tuples();
        pairs.flat_map(|(start, target)| [start, inside, target, after]).collect()
    };
    let solve = &["magic-board"];
    let output_checksum = 0xABC6_A3C7;
    Contest::new(criterion, "magic-board/process", &input, 1_000_000)
        .process("clean", solve, output_checksum, || spaced("\n", "\n"))
        .process("trailing spaces", solve, output_checksum, || spaced(" \n", " \n"))
        .process("a pair to a line", solve, output_checksum, || spaced(" ", "\n"))
        .process("blank lines", solve, output_checksum, || spaced("\n", "\n\n"))
        .process("json", &["magic-board", "--json"], 0xABA7_2F6E, || spaced("\n", "\n"));
}

fn main() {
    benches::run(&[judge, generic_searches, method, every_board, wide, process]);
}
