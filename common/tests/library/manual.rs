//! The calls of the searches in docs/architecture.md compile, and are right.

use common::judge::testing::manual;
use common::search::{Budget, Outcome, bfs, fringe};

#[test]
fn both_searches_find_the_first_shortest_path() {
    // From 1 to 10, by doubling or adding one.
    let moves = |&n: &u32| [('*', n * 2), ('+', n + 1)];
    let is_goal = |&n: &u32| n == 10;
    let expected = Outcome::Solved(vec!['*', '*', '+', '*']);
    assert_eq!(bfs(1, moves, is_goal, &mut Budget::default()), expected);

    // A move at most doubles n. `None` drops a state.
    let bound = |&n: &u32| (10 / n).checked_ilog2();
    assert_eq!(fringe(1, moves, bound, is_goal, &mut Budget::default()), expected);
}

#[test]
fn the_manual_shows_that_code() {
    let Some(page) = manual("docs/architecture.md") else { return };
    let (_, from_searches) = page.split_once("```rust\nuse common::search").unwrap();
    let (code, _) = from_searches.split_once("```").unwrap();
    for line in code.lines() {
        assert!(include_str!("manual.rs").contains(line), "{line}");
    }
}
