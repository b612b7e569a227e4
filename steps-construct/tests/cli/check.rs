use common::judge::testing::snapshots;

use crate::{RING, SAMPLE, STEPS};

snapshots! {
    stray_nul: STEPS.check("", &["3 3 4\n...\n.#.\n...\n", "DDRR\0\n"]),
    any_walk_will_do: STEPS.check("", &[RING, "RRDDUD"]),
    into_an_obstacle: STEPS.check("", &[RING, "DR\n"]),
    off_the_board: STEPS.check("", &[RING, "RRR\n"]),
    too_few_steps: STEPS.check("", &[RING, "DDRR\n"]),
    ends_elsewhere: STEPS.check("", &[RING, "DDRRLL\n"]),
    wrongly_no_walk: STEPS.check("", &[RING, "\n"]),
    spaced_steps: STEPS.check("", &[RING, "DD RR\n"]),
    binary_output: STEPS.check("", &[RING, "\0\u{1}\u{2}"]),
    rightly_no_walk: STEPS.check("--steps 5", &[RING, "\n"]),
    rightly_no_walk_without_a_newline: STEPS.check("--steps 5", &[RING, ""]),
    a_walk_where_there_is_none: STEPS.check("--steps 5", &[RING, "DDRR\n"]),
    start_on_an_obstacle: STEPS.check("--from 1,1", &[RING, "DR\n"]),
    zero_steps: STEPS.check("--steps 0 --to 0,0", &[RING, "\n"]),
    steps_where_k_is_zero: STEPS.check("--steps 0 --to 0,0", &[RING, "DU\n"]),
    output_cut_short: STEPS.check("", &[SAMPLE, "DDRLRR\n"]),
    endless_walk: STEPS.check("", &[RING, &"DU".repeat(1 << 20)]),
    jury_with_another_walk: STEPS.check("", &[RING, "RRDDUD\n", "DDRLRR\n"]),
    wrong_jury: STEPS.check("", &[RING, "", "DDRR\n"]),
    bad_input: STEPS.check("", &["3 3\n", ""]),
    no_output_named: STEPS.check("", &[RING]),
}
