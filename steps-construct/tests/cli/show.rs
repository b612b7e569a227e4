use common::judge::testing::snapshots;

use crate::{HOPELESS, RING, STEPS};

snapshots! {
    long_bounce: STEPS.run("show --steps 2906", RING),
    own_moves: STEPS.run("show --moves RLRLRLDR", RING),
    blocked_corner: STEPS.run("show --case 1", HOPELESS),
    no_route: STEPS.run("show --case 2", HOPELESS),
    too_few_steps: STEPS.run("show --case 3", HOPELESS),
    wrong_parity: STEPS.run("show --case 4", HOPELESS),
    nowhere_to_step: STEPS.run("show --case 5", HOPELESS),
    wide_board_in_blocks:
        STEPS.run("show", format!("2 400 1000000000000\n{0}\n{0}\n", ".".repeat(400))),
}

#[test]
fn the_picture_in_the_docs_is_current() {
    STEPS.run("show picture.in --svg -", "").assert_draws("picture.svg");
}

#[test]
fn a_picture_replaces_an_older_one() {
    let folder = STEPS.folder(&[("older.svg", include_str!("../../picture.svg"))]);
    assert_eq!(folder.run("show --svg older.svg", RING).status, 0);
    assert_eq!(folder.read("older.svg"), STEPS.output("show --svg -", RING));
}
