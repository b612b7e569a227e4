use common::judge::testing::snapshots;
use itertools::Itertools;

use crate::{MAGIC, reference};

snapshots! {
    a_seed_gives_the_same_pairs: MAGIC.run("gen --seed 7 --count 2", ""),
    wide_tie_for_usaco: MAGIC.run("gen --seed 7 --width 6 --kind tie --format usaco", ""),
    usaco_holds_one_case: MAGIC.run("gen --seed 7 --count 2 --format usaco", ""),
}

#[test]
fn every_kind_is_valid_and_of_its_kind() {
    let answers = |options: &str| {
        let test = MAGIC.output(&format!("gen --seed 1 --count 20 {options}"), "");
        MAGIC.output("validate", &test);
        MAGIC.output("", &test).lines().map(String::from).collect::<Vec<_>>()
    };
    assert!(answers("--kind equal").iter().all(String::is_empty));
    assert!(answers("--kind farthest").iter().all(|answer| answer.len() == 22));
    assert!(answers("--kind near").iter().all(|answer| answer.len() <= 16));
    assert!(!answers("--kind relabel").iter().any(String::is_empty));
}

#[test]
fn a_tie_has_another_answer_as_short() {
    let sorted = [1, 2, 3, 4, 5, 6, 7, 8];
    let [first, last] = ["ABC", "CBA"].map(|order| reference::answers(&sorted, order, usize::MAX));
    let test = MAGIC.output("gen --seed 1 --count 50 --kind tie", "");
    assert_eq!(test.lines().count(), 2 * 50);
    for (start, target) in test.lines().tuples() {
        let target = reference::relabel(start.as_bytes(), target.as_bytes());
        assert_ne!(first[&target], last[&target]);
    }
}

#[test]
fn the_suite_has_every_start_and_every_answer() {
    let folder = MAGIC.folder(&[]);
    folder.run("gen --seed 1 --suite .", "");
    let test = folder.read("heavy-every-target.in");
    assert_eq!(test.lines().step_by(2).unique().count(), 40_320);
    assert_eq!(folder.read("heavy-every-target.ans").lines().unique().count(), 40_320);

    let far = folder.read("heavy-many-pairs.ans");
    assert_eq!(far.lines().count(), 70_000);
    assert!(far.lines().all(|answer| answer.len() >= 19));
}
