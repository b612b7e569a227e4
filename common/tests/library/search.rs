//! The searches on random graphs, against the `pathfinding` crate and one another.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::thread;
use std::time::Duration;

use common::allocation::try_grow_to;
use common::judge::testing::seeded;
use common::search::{
    Bfs, Budget, Exhausted, Fringe, Goal, Limit, Limits, Outcome, Problem, Round, Stop, bfs,
    count_shortest, fringe,
};
use proptest::collection::vec;
use proptest::prelude::*;

/// The goals are the last two nodes.
#[derive(Clone, Debug)]
struct Graph {
    edges: Vec<Vec<usize>>,
    /// How far each node's bound is below its true distance. It is random, so the bounds of
    /// neighbours may differ by more than one: they are admissible, but not consistent.
    slack: Vec<u32>,
}

impl Graph {
    fn is_goal(&self, node: usize) -> bool {
        node + 2 >= self.edges.len()
    }

    fn distance(&self, from: usize) -> Option<u32> {
        let route = pathfinding::prelude::bfs(
            &from,
            |&node| self.edges[node].clone(),
            |&node| self.is_goal(node),
        );
        route.map(|route| route.len() as u32 - 1)
    }

    /// Every shortest path from `node`, in move order.
    fn paths(&self, node: usize) -> Vec<Vec<usize>> {
        if self.is_goal(node) {
            return vec![Vec::new()];
        }
        let closer = self.edges[node].iter().enumerate().filter(|&(_, &next)| {
            self.distance(next).is_some_and(|left| Some(left + 1) == self.distance(node))
        });
        closer
            .flat_map(|(step, &next)| {
                self.paths(next).into_iter().map(move |rest| [vec![step], rest].concat())
            })
            .collect()
    }
}

impl Problem for Graph {
    type State = usize;
    type Move = usize;

    fn successors(&self, &node: &usize, mut visit: impl FnMut(usize, usize)) {
        self.edges[node].iter().enumerate().for_each(|(step, &next)| visit(step, next));
    }
}

impl Goal for Graph {
    fn bound(&self, &node: &usize) -> Option<u32> {
        match self.distance(node) {
            Some(distance) => Some(distance.saturating_sub(self.slack[node]).max(distance.min(1))),
            None => self.slack[node].checked_sub(1).map(|guess| guess + 1),
        }
    }
}

/// Random graphs. Edges join nodes with close numbers, so that paths are long and often tie.
fn graphs() -> impl Strategy<Value = Graph> {
    vec((vec(-3..=4_isize, 2..=4), 0..6_u32), 2..30).prop_map(|nodes| {
        let target = |node: usize, &hop| node.saturating_add_signed(hop).min(nodes.len() - 1);
        let edges = nodes
            .iter()
            .enumerate()
            .map(|(node, (hops, _))| hops.iter().map(|hop| target(node, hop)).collect());
        Graph { edges: edges.collect(), slack: nodes.iter().map(|node| node.1).collect() }
    })
}

fn finish<P: Goal>(
    search: &mut Fringe<P>,
    budget: &mut Budget,
) -> Result<Option<Vec<P::Move>>, Limit> {
    loop {
        match search.round(budget)? {
            Round::Found(path) => return Ok(Some(path)),
            Round::Exhausted => return Ok(None),
            Round::Open => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_search_finds_the_first_shortest_path(graph in graphs()) {
        let paths = graph.paths(0);
        let budget = &mut Budget::default();
        prop_assert_eq!(finish(&mut Fringe::new(&graph, 0), budget), Ok(paths.first().cloned()));

        let edges = |&node: &usize| graph.edges[node].iter().copied().enumerate();
        let outcome = paths.first().cloned().map_or(Outcome::Impossible(Exhausted), Outcome::Solved);
        prop_assert_eq!(bfs(0, edges, |&node| graph.is_goal(node), budget), outcome.clone());
        let is_goal = |&node: &usize| graph.is_goal(node);
        prop_assert_eq!(fringe(0, edges, |node| graph.bound(node), is_goal, budget), outcome.clone());
        // A bound of 0 does not make a state a goal.
        prop_assert_eq!(fringe(0, edges, |_| 0, is_goal, budget), outcome);

        let mut bfs = Bfs::from_fn(0, edges);
        while bfs.expand(budget).unwrap() {}
        let first_goal = bfs.states().iter().position(|&node| graph.is_goal(node));
        prop_assert_eq!(first_goal.map(|goal| bfs.path(goal)), paths.first().cloned());

        if let Some(length) = graph.distance(0) {
            let census = count_shortest(&graph, 0, length, budget).unwrap();
            prop_assert_eq!(census.count, Some(paths.len() as u128));
            prop_assert_eq!(census.another.is_some_and(|another| paths[1..].contains(&another)), paths.len() > 1);
        }
    }
}

#[test]
fn a_count_that_would_overflow_says_so() {
    let count = |doublings: usize| {
        let edges = (0..doublings + 2).map(|node| vec![(node + 1).min(doublings); 2]).collect();
        let graph = Graph { edges, slack: vec![0; doublings + 2] };
        count_shortest(&graph, 0, doublings as u32, &mut Budget::default()).unwrap().count
    };
    assert_eq!((count(127), count(128)), (Some(1 << 127), None));
}

/// An endless tree with no goal. It lists the children of a state by calling the closure.
struct Endless<F>(F);

impl<I: Iterator<Item = u64>, F: Fn(u64) -> I> Problem for Endless<F> {
    type State = u64;
    type Move = ();

    fn successors(&self, &node: &u64, mut visit: impl FnMut((), u64)) {
        self.0(node).for_each(|next| visit((), next));
    }
}

impl<I: Iterator<Item = u64>, F: Fn(u64) -> I> Goal for Endless<F> {
    fn bound(&self, _: &u64) -> Option<u32> {
        Some(1)
    }
}

/// Runs `bfs`, `fringe` and `count_shortest` on the endless tree in which a state has this many
/// `children`, and takes this long. Returns the limit and the number of states made, for each.
fn stops<'a>(children: u64, each: Duration, budget: impl Fn() -> Budget<'a>) -> [(Limit, u64); 3] {
    let made = Cell::new(0);
    let tree = Endless(|_| {
        thread::sleep(each);
        (0..children).map(|_| made.replace(made.get() + 1) + 1)
    });
    let moves = |&node: &u64| tree.0(node).map(|next| ((), next));
    let limit = |outcome| match outcome {
        Outcome::Stopped(Stop { limit, .. }) => limit,
        other => panic!("{other:?}"),
    };
    [
        (limit(bfs(0, moves, |_| false, &mut budget())), made.take()),
        (limit(fringe(0, moves, |_| 0, |_| false, &mut budget())), made.take()),
        (count_shortest(&tree, 0, 1000, &mut budget()).unwrap_err(), made.take()),
    ]
}

/// With one child, each round of `fringe` examines one state. So a budget that began again each
/// round would never run out.
#[test]
fn each_limit_stops_an_endless_search() {
    let limits = Limits::default();
    for children in [1, 2] {
        let limit = |budget: &dyn Fn() -> Budget<'static>| {
            stops(children, Duration::ZERO, budget).map(|stop| stop.0)
        };
        assert_eq!(limit(&|| Budget::new(limits.with_time(Duration::ZERO))), [Limit::Time; 3]);
        assert_eq!(limit(&|| Budget::new(limits.with_memory(1 << 16))), [Limit::Memory; 3]);
        let cancelled = || Budget::default().watched_by(&|_, _| ControlFlow::Break(()));
        assert_eq!(limit(&cancelled), [Limit::Cancelled; 3]);
    }
    let budget = &mut Budget::new(limits.with_moves(5));
    let outcome = fringe(1_u64, |&n| [((), 2 * n), ((), 2 * n + 1)], |_| 0, |_| false, budget);
    assert_eq!(outcome, Outcome::Stopped(Stop::new(Limit::Moves, 5)));
}

/// A state takes at least 20 ms, so the time is up after four, however slow the machine is.
#[test]
fn the_time_limit_holds_when_states_are_slow() {
    let budget = || Budget::new(Limits::default().with_time(Duration::from_millis(70)));
    for (limit, made) in stops(1, Duration::from_millis(20), budget) {
        assert!(limit == Limit::Time && made <= 4, "{limit} after {made} states");
    }
}

/// Each search keeps every state that it is given, in at least 16 bytes.
#[test]
fn the_memory_limit_holds_when_a_state_has_many_moves() {
    for children in [100, 10_000] {
        let budget = || Budget::new(Limits::default().with_memory(1 << 20));
        for (limit, made) in stops(children, Duration::ZERO, budget) {
            assert!(limit == Limit::Memory && 16 * made <= 1 << 20, "{limit} after {made} states");
        }
    }
}

#[test]
fn the_highest_bound_does_not_overflow() {
    let moves = |&n: &u8| [('+', n.saturating_add(1))];
    let outcome = fringe(0, moves, |_| u32::MAX, |_| false, &mut Budget::default());
    assert_eq!(outcome, Outcome::Impossible(Exhausted));
    // Node 1 is a dead end, and its bound is `u32::MAX`.
    let graph = Graph {
        edges: vec![vec![1, 2], vec![], vec![3], vec![], vec![]],
        slack: vec![0, u32::MAX, 0, 0, 0],
    };
    assert_eq!(finish(&mut Fringe::new(&graph, 0), &mut Budget::default()), Ok(Some(vec![1, 0])));
}

#[test]
fn a_stop_says_only_what_is_known() {
    assert_eq!(Stop::new(Limit::Time, 0).to_string(), "the time limit was reached");
    let stop = Stop::new(Limit::Time, 30).with_answer(Some(72)).with_answer(Some(80));
    let known = "the length of any answer exceeds 30; an answer of 72 moves was found";
    assert_eq!(stop.to_string(), format!("the time limit was reached; {known}"));
}

#[test]
fn states_and_moves_need_not_be_copy_and_closures_may_mutate() {
    let mut expanded = Vec::new();
    let mut append = |word: &String| {
        expanded.push(word.clone());
        ["a", "b"].map(|letter| (letter.to_string(), word.clone() + letter))
    };
    let answer = Outcome::Solved(vec!["b".to_string(), "a".to_string()]);
    let is_goal = |word: &String| word == "ba";
    let budget = &mut Budget::default();
    assert_eq!(bfs(String::new(), &mut append, is_goal, budget), answer);

    let mut bounded = 0;
    let bound = |word: &String| {
        bounded += 1;
        "ba".strip_prefix(word.as_str()).map(|rest| rest.len() as u32)
    };
    assert_eq!(fringe(String::new(), &mut append, bound, is_goal, budget), answer);
    // The bound saves `fringe` from expanding "a".
    assert_eq!(expanded, ["", "a", "b", "", "b"]);
    assert_eq!(bounded, 4);
}

#[test]
fn an_allocation_that_fails_is_a_limit() {
    assert_eq!(try_grow_to(&mut vec![0_u64], usize::MAX / 32), Err(Limit::Memory));
}
