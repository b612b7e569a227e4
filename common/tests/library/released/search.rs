use std::ops::ControlFlow;
use std::time::Duration;

use common::search::{
    Bfs, Budget, Census, Exhausted, Fringe, Goal, Limit, Limits, Outcome, Problem, Round, Stats,
    Stop, bfs, count_shortest,
};

/// Counts down to zero. It has only the items that the first release required.
struct Countdown;

impl Problem for Countdown {
    type State = u32;
    type Move = char;

    fn successors(&self, &state: &u32, mut visit: impl FnMut(char, u32)) {
        visit('-', state.saturating_sub(1));
    }
}

impl Goal for Countdown {
    fn bound(&self, &state: &u32) -> Option<u32> {
        Some(state)
    }
}

#[test]
fn release_f23d512() -> Result<(), Limit> {
    let hour = Duration::from_secs(3600);
    let limits =
        Limits::default().with_time(hour).with_memory(Limits::DEFAULT_MEMORY).with_moves(9);
    let watcher = |_: Stats, _: Duration| ControlFlow::Continue(());
    let mut budget = Budget::new(limits).watched_by(&watcher);
    assert_eq!((budget.limits().time(), budget.limits().memory()), (Some(hour), 2 << 30));
    budget.holding(1, |budget| budget.spend(|| 0))?;
    assert!(matches!(
        budget.deepen(10),
        Err(Limit::Moves | Limit::Time | Limit::Memory | Limit::Cancelled)
    ));
    assert!(matches!(budget.stats(), Stats { states: 1_u64, depth: 0_u32, bytes: 0_usize, .. }));

    let mut search: Bfs<Countdown> = Bfs::new(Countdown, 2);
    while search.expand(&mut budget)? {}
    assert_eq!((search.states(), search.layer(1)), (&[2, 1, 0][..], 1..2));
    assert_eq!(search.path(search.find(&0).unwrap()), ['-', '-']);
    assert!(search.radius() >= 2 && search.bytes() > 0);

    let mut fringe: Fringe<Countdown> = Fringe::new(&Countdown, 2);
    let moves = loop {
        match fringe.round(&mut budget)? {
            Round::Found(moves) => break moves,
            Round::Open => assert!(fringe.longer_than() < 2),
            Round::Exhausted => panic!("{}", fringe.bytes()),
        }
    };
    let Census { count, another, .. } = count_shortest(&Countdown, 2, 2, &mut budget)?;
    assert_eq!((count, another), (Some(1_u128), None));

    let stop = Stop::new(Limit::Time, 7);
    match Outcome::<_, ()>::Solved(moves)
        .map(|moves| moves.len())
        .and_then(|_| Outcome::<(), _>::Stopped(stop))
    {
        Outcome::Stopped(Stop { limit, longer_than, .. }) => {
            assert_eq!((limit, longer_than), (Limit::Time, 7));
        }
        Outcome::Solved(()) | Outcome::Impossible(()) => panic!(),
    }
    Ok(())
}

#[test]
fn release_3a90867() {
    let mut budget = Budget::default();
    assert_eq!(budget.limits().moves(), u32::MAX);
    assert_eq!(bfs(0, |&n| [('=', n)], |&n| n == 1, &mut budget), Outcome::Impossible(Exhausted));
    assert_eq!(
        Bfs::new(Countdown, 1).run_until(|&n| n == 0, &mut budget),
        Outcome::Solved(vec!['-'])
    );
    let mut seen = Vec::new();
    Countdown.bounded_successors(
        &2,
        |_| true,
        |step, state, bound| seen.push((step, state, bound)),
    );
    assert_eq!(seen, [('-', 1, 1)]);
}
