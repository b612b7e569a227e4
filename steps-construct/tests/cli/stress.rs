//! What `stress` says about real programs with planted bugs.

use crate::STEPS;

#[test]
#[ignore = "needs g++"]
fn bugs_in_cpp() {
    let build = "mv source StepsConstruct.cpp && $BIN driver cpp | g++ -I. -xc++ -o program -";
    STEPS.assert_explains(
        include_str!("../../examples/submit.cpp"),
        build,
        &[
            ("(rows + cols + k) % 2", "k % 2", "likely cause: k is required to be even"),
            ("= open[goal_row] &", "=", "likely cause: the goal is assumed to be empty"),
            ("\"DLRU\"", "\"DRLU\"", "were seen win with `L` and `R` swapped"),
        ],
    );
}

#[test]
#[ignore = "needs python3"]
fn bugs_in_python() {
    let build = "mv source StepsConstruct.py && $BIN driver python >driver.py && \
                 printf '#!/bin/sh\\nexec python3 driver.py' >program && chmod +x program";
    let source = include_str!("../fixtures/depth_first.py");
    let first_route = "likely cause: the route that it finds is too long";
    let enters_again = " or len(walk) < len(routes[cell])";
    STEPS.assert_explains(
        source,
        build,
        &[
            (enters_again, "", first_route),
            ("return \"\"", "return None", "hint: `construct` returned `None`"),
        ],
    );
    let turned = source.replace("\"DRUL\"", "\"LURD\"");
    STEPS.assert_explains(&turned, build, &[(enters_again, "", first_route)]);
}

#[test]
fn a_cause_is_found_for_walks_unlike_the_simulated_ones() {
    // Our walks spend their spare steps at the end, and the simulated ones at the start.
    let run = STEPS.folder(&[]).stress("", "$BIN | rev");
    assert!(run.report().contains("likely cause: the route is printed from its end"), "{run}");
}

#[test]
fn a_large_test_is_replayed_from_its_file() {
    let test = format!("2 2 2\n..\n..\n50 50 98\n{}", (".".repeat(50) + "\n").repeat(50));
    let folder = STEPS.folder(&[("large.in", &test)]);
    let run = folder.stress("--tests large.in", "$BIN | cut -c-60");
    let replay = run.stderr.lines().last().unwrap();
    assert!(
        replay.contains("--case 2") && folder.bash(replay).stdout.contains("60 steps"),
        "{run}"
    );
}

#[test]
fn a_program_that_hangs_whatever_k_is_is_not_called_slow() {
    let folder = STEPS.folder(&[("in", &format!("2 47 3000\n{0}\n{0}\n", ".".repeat(47)))]);
    let run =
        folder.stress("--timeout 0.2 --tests in", "cat >t; grep -q '^2 47' t && sleep 99; $BIN t");
    assert!(run.stderr.contains("timeout: ") && !run.stderr.contains("too slow"), "{run}");
}
