use std::collections::HashSet;

use common::judge::testing::snapshots;
use itertools::Itertools;

use crate::STEPS;

snapshots! {
    maze: STEPS.run("gen --seed 7 --kind maze --rows 7 --cols 12", ""),
    corridors: STEPS.run("gen --seed 7 --kind corridor --rows 7 --cols 12 --count 2", ""),
    no_board_of_that_kind: STEPS.run("gen --seed 7 --kind just-under --rows 2 --cols 2", ""),
    no_route_that_long: STEPS.run("gen --seed 7 --kind exact --rows 5 --cols 5 --steps 30", ""),
    suite_takes_no_kind: STEPS.run("gen --suite tests --kind maze", ""),
    suite_overwrites_nothing: STEPS.run_among(&[("thin.ans", "")], "gen --seed 1 --suite .", ""),
}

#[test]
fn every_kind_is_valid_and_of_its_kind() {
    let kinds = [
        ("padded", "solved"),
        ("blocked-corner", "blocked corner"),
        ("no-route", "no route"),
        ("wrong-parity", "wrong parity"),
        ("exact", "solved"),
        ("just-under", "too few steps"),
        ("corridor", "solved"),
        ("maze", "solved"),
    ];
    for (kind, outcome) in kinds {
        for (count, steps) in [(40, ""), (4, "--steps 9"), (4, "--steps 601")] {
            let test =
                STEPS.output(&format!("gen --seed 1 --count {count} --kind {kind} {steps}"), "");
            STEPS.output("validate", &test);
            assert_eq!(STEPS.output("--json", &test).matches(outcome).count(), count, "{kind}");
            assert_eq!(STEPS.output(steps, &test), STEPS.output("", &test), "{kind}");
        }
    }
}

#[test]
fn an_exact_route_is_as_long_as_asked() {
    for steps in [2, 115, 1000, 1248] {
        let test = STEPS.output(&format!("gen --seed 1 --kind exact --steps {steps}"), "");
        assert!(test.lines().next().unwrap().ends_with(&format!(" {steps}")));
        let reason = STEPS.output("--json --steps 0", &test);
        assert!(reason.contains(&format!("the shortest route takes {steps}\"")), "{reason}");
    }
}

#[test]
fn a_seed_gives_the_same_suite_and_it_reaches_the_limits() {
    let suite = || {
        let folder = STEPS.folder(&[]);
        folder.run("gen --seed 3 --suite .", "");
        ["largest.in", "long-exact-routes.in", "wraps-round.in"].map(|name| folder.read(name))
    };
    let files = suite();
    let [largest, long, _] = &files;
    assert_eq!(largest.matches("50 50 3000\n").count(), 3);
    assert_eq!(long.matches("50 50 1200\n").count(), 2);
    assert_eq!(files, suite());
}

/// For each distance from the top left of a `board`, the number of cells at that distance.
fn frontier_sizes(board: &[&str]) -> Vec<usize> {
    let is_open = |&(row, col): &(usize, usize)| {
        board.get(row).is_some_and(|cells| cells.as_bytes().get(col) == Some(&b'.'))
    };
    let neighbours = |(row, col): (usize, usize)| {
        [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))]
    };
    let mut frontier = vec![(0, 0)];
    let mut seen = HashSet::from([(0, 0)]);
    let mut sizes = Vec::new();
    while !frontier.is_empty() {
        sizes.push(frontier.len());
        let open = frontier.into_iter().flat_map(neighbours).filter(is_open);
        frontier = open.filter(|&cell| seen.insert(cell)).collect();
    }
    sizes
}

#[test]
fn the_stored_boards_reach_their_extremes() {
    let folder = STEPS.folder(&[]);
    folder.run("gen --seed 3 --suite .", "");

    // k is 1606 in four mirror images, and then 1604, 1605, 1607, 1608 and 3000.
    let walks = folder.read("longest-route.ans").lines().map(str::len).collect_vec();
    assert_eq!(walks, [1606, 1606, 1606, 1606, 0, 0, 0, 1608, 3000]);

    let test = folder.read("widest-frontier.in");
    let board = test.lines().skip(1).take(50).collect_vec();
    assert_eq!(frontier_sizes(&board).into_iter().max(), Some(286));
    let reasons = STEPS.output("--json --steps 0", &test);
    assert_eq!(reasons.matches("the shortest route takes 100\"").count(), 4, "{reasons}");
    assert_eq!(test.matches("50 50 100\n").count(), 4);
}
