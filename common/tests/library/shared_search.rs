//! A search with help from other threads, against the same search alone.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread::{self, ThreadId};
use std::time::Duration;

use common::judge::testing::seeded;
use common::search::{
    Budget, Goal, Limit, Limits, Outcome, Pool, Problem, Round, SharedFringe, Stats, bfs,
};
use pathfinding::prelude::dijkstra_all;
use proptest::collection::vec;
use proptest::prelude::*;

/// Enough nodes for a fringe of many batches.
const NODES: usize = 8000;
const GOAL: usize = 0;
const START: usize = 1;

#[derive(Clone, Debug)]
struct Graph {
    edges: Arc<[[usize; 3]]>,
    bounds: Arc<[Option<u32>]>,
    owner: ThreadId,
    /// How many nodes were expanded on threads other than the `owner`.
    scouted: Arc<AtomicUsize>,
}

impl Graph {
    /// Each of the `nodes` has its edges, and a limit on its bound. The limits are random, so the
    /// bounds are admissible but not consistent, and the search extends some nodes more than once.
    fn new(nodes: &[([usize; 3], u32)]) -> Self {
        let mut parents = vec![Vec::new(); NODES];
        for (node, (edges, _)) in nodes.iter().enumerate() {
            edges.iter().for_each(|&next| parents[next].push((node, 1)));
        }
        let distances = dijkstra_all(&GOAL, |&node| parents[node].clone());
        let bound = |node| match distances.get(&node) {
            Some(&(_, distance)) => Some(nodes[node].1.min(distance)),
            None => (node == GOAL).then_some(0),
        };
        Self {
            edges: nodes.iter().map(|&(edges, _)| edges).collect(),
            bounds: (0..NODES).map(bound).collect(),
            owner: thread::current().id(),
            scouted: Arc::default(),
        }
    }
}

impl Problem for Graph {
    type State = usize;
    type Move = usize;

    fn successors(&self, &node: &usize, mut visit: impl FnMut(usize, usize)) {
        if thread::current().id() != self.owner {
            self.scouted.fetch_add(1, Relaxed);
        }
        self.edges[node].iter().enumerate().for_each(|(step, &next)| visit(step, next));
    }
}

impl Goal for Graph {
    fn bound(&self, &node: &usize) -> Option<u32> {
        self.bounds[node]
    }
}

/// How the search ended, and its work and its bytes after each turn.
type Trace = (Result<Round<usize>, Limit>, Vec<(Stats, usize)>);

fn trace(graph: &Graph, limits: Limits, workers: usize) -> Trace {
    Pool::with_workers(workers, |pool| {
        let mut search = SharedFringe::new(graph, START, pool);
        let mut budget = Budget::new(limits);
        let mut turns = Vec::new();
        loop {
            let round = search.advance(100, &mut budget);
            turns.push((budget.stats(), search.bytes()));
            if round != Ok(Round::Open) {
                return (round, turns);
            }
            // On a busy machine, this gives the workers a chance.
            thread::yield_now();
        }
    })
}

#[test]
fn workers_change_nothing_but_the_speed() {
    let scouted = AtomicUsize::new(0);
    let nodes = vec(([0..NODES, 0..NODES, 0..NODES], 1..4_u32), NODES).no_shrink();
    proptest!(seeded(12), |(nodes in nodes)| {
        let graph = Graph::new(&nodes);
        let edges = |&node: &usize| graph.edges[node].into_iter().enumerate();
        let expected = match bfs(START, edges, |&node| node == GOAL, &mut Budget::default()) {
            Outcome::Solved(path) => Round::Found(path),
            _ => Round::Exhausted,
        };
        prop_assert_eq!(trace(&graph, Limits::default(), 0).0, Ok(expected));

        for limits in [Limits::default(), Limits::default().with_memory(400_000)] {
            let alone = trace(&graph, limits, 0);
            prop_assert_eq!(&trace(&graph, limits, 1), &alone);
            prop_assert_eq!(&trace(&graph, limits, 7), &alone);
        }
        scouted.fetch_add(graph.scouted.load(Relaxed), Relaxed);
    });
    assert!(scouted.into_inner() > 0, "no worker took part");
}

#[test]
fn a_task_shares_the_deadline_and_the_memory_of_its_search() {
    let time = Duration::from_millis(60);
    let budget = Budget::new(Limits::default().with_time(time).with_memory(1000));
    let own_budget = budget.beside(300);
    thread::sleep(2 * time);
    let mut own_budget = own_budget();
    assert_eq!(own_budget.limits().memory(), 700);
    assert_eq!(own_budget.spend(|| 0), Err(Limit::Time));
}

#[test]
fn without_a_worker_a_task_runs_on_the_thread_that_joins_it() {
    let task = Pool::empty().spawn(|| thread::current().id());
    assert_eq!(task.join(), thread::current().id());
}

#[test]
fn a_dropped_task_is_waited_for_if_it_runs_and_cancelled_if_not() {
    let (sender, events) = mpsc::channel();
    Pool::with_workers(1, |pool| {
        let (release, released) = mpsc::channel();
        let first_sender = sender.clone();
        let first = pool.spawn(move || {
            first_sender.send("the first starts").unwrap();
            released.recv().unwrap();
            first_sender.send("the first ends")
        });
        assert_eq!(events.recv(), Ok("the first starts"));
        drop(pool.spawn(move || sender.send("the second starts")));
        release.send(()).unwrap();
        drop(first);
        assert_eq!(events.try_recv(), Ok("the first ends"));
    });
    assert!(events.recv().is_err());
}
