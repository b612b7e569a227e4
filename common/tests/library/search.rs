//! The searches on random graphs, against the `pathfinding` crate and one another.

use std::ops::ControlFlow;
use std::time::Duration;

use common::judge::testing::seeded;
use common::search::growth::try_grow_to;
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
        let (paths, budget) = (graph.paths(0), &mut Budget::default());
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

/// A binary tree with no goal in it.
struct Endless;

impl Problem for Endless {
    type State = u64;
    type Move = ();

    fn successors(&self, &node: &u64, mut visit: impl FnMut((), u64)) {
        visit((), 2 * node);
        visit((), 2 * node + 1);
    }
}

impl Goal for Endless {
    fn bound(&self, _: &u64) -> Option<u32> {
        Some(1)
    }
}

#[test]
fn each_limit_stops_an_endless_search() {
    let stop = |mut budget: Budget| {
        let mut search = Fringe::new(&Endless, 1);
        (finish(&mut search, &mut budget).unwrap_err(), search.longer_than())
    };
    let limits = Limits::default();
    assert_eq!(stop(Budget::new(limits.with_moves(5))), (Limit::Moves, 5));
    assert_eq!(stop(Budget::new(limits.with_time(Duration::ZERO))).0, Limit::Time);
    assert_eq!(stop(Budget::new(limits.with_memory(1 << 20))).0, Limit::Memory);
    assert_eq!(
        stop(Budget::default().watched_by(&|_, _| ControlFlow::Break(()))).0,
        Limit::Cancelled
    );
}

#[test]
fn one_call_of_fringe_keeps_one_budget_for_all_rounds() {
    // Each round examines one state, so a budget that began again each round would never run out.
    let stop = |limits| match fringe(
        0_u64,
        |&n| [((), n + 1)],
        |_| 0,
        |_| false,
        &mut Budget::new(limits),
    ) {
        Outcome::Stopped(stop) => stop,
        other => panic!("{other:?}"),
    };
    assert_eq!(stop(Limits::default().with_moves(5)), Stop::new(Limit::Moves, 5));
    assert_eq!(stop(Limits::default().with_time(Duration::ZERO)).limit, Limit::Time);
}

#[test]
fn the_highest_bound_does_not_overflow() {
    let moves = |&n: &u8| [('+', n.saturating_add(1))];
    let outcome = fringe(0, moves, |_| u32::MAX, |_| false, &mut Budget::default());
    assert_eq!(outcome, Outcome::Impossible(Exhausted));
}

#[test]
fn states_and_moves_need_not_be_copy_and_closures_may_mutate() {
    let mut expanded = Vec::new();
    let mut append = |word: &String| {
        expanded.push(word.clone());
        ["a", "b"].map(|letter| (letter.to_string(), word.clone() + letter))
    };
    let answer = Outcome::Solved(vec!["b".to_string(), "a".to_string()]);
    let (is_goal, budget) = (|word: &String| word == "ba", &mut Budget::default());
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
