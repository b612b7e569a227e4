//! What `stress` says about real programs with planted bugs.

use common::judge::testing::snapshots;

use crate::ICEMAN;

/// The report on a program that is right, except that it prints `moves` for this `room`.
fn report(room: &str, moves: &str) -> String {
    let test = room.replace('/', "\n") + "\n0\n";
    let script = format!("cat >t; cmp -s t room.in && echo 'Case 1: {moves}' || $BIN t");
    ICEMAN.folder(&[("room.in", &test)]).stress("--tests room.in", &script).stderr
}

snapshots! {
    too_many_moves: report("5 5/XXXXX/X[]XX/X@..X/XOO#X/XXXXX", ">RR"),
    moves_that_lose: report("6 7/XXXXXXX/X.....X/X@O...X/XXXX..X/XXXX.#X/XXXXXXX", "R<RR>>"),
    moves_after_the_win: report("3 6/XXXXXX/X.#O@X/XXXXXX", "LLLL"),
    no_moves_while_the_destination_is_covered: report("5 6/XXXXXX/X@O..X/XXX#XX/XXXXXX/XXXXXX", ""),
}

#[test]
fn the_missed_move_is_the_last_from_which_it_still_fails() {
    let room = "3 7\nXXXXXXX\nX@...#X\nXXXXXXX\n0\n";
    let script = "cat >t; grep -q '@[.][.]' t && echo 'Case 1:' || $BIN t";
    let run = ICEMAN.folder(&[("room.in", room)]).stress("--tests room.in", script);
    let clue = "clue: it is right from move 3 on, and misses move 2, `R`: he steps right\n";
    assert!(run.report().contains(clue), "{run}");
}

#[test]
fn a_program_that_never_answers_in_the_right_form_misses_no_move() {
    let folder = ICEMAN.folder(&[("room.in", "3 5\nXXXXX\nX@.#X\nXXXXX\n0\n")]);
    for script in ["$BIN | sed s/RR*/2/", "$BIN >&2", "$BIN >/dev/null; sleep 100"] {
        let run = folder.stress("--timeout 0.3 --tests room.in", script);
        assert!(run.status == 1 && !run.stderr.contains("misses"), "{run}");
    }
}

#[test]
fn a_failure_is_shrunk_to_the_fewest_moves_and_then_the_fewest_squares() {
    let run = ICEMAN.folder(&[]).stress("", "$BIN | sed 's/>R/R>/'");
    let rooms = Vec::from_iter(iceman::read(run.stdout.as_bytes()).flatten());
    let [room] = rooms[..] else { panic!("{run}") };
    assert_eq!(ICEMAN.output("", &run.stdout), "Case 1: >R\n");
    assert!(room.rows() * room.cols() <= 20, "{run}");
}

#[test]
fn every_heavy_room_is_run_when_each_is_run_alone() {
    let folder = ICEMAN.folder(&[]);
    folder.bash("$BIN gen --seed 1 --suite tests");
    let run = folder.stress("--runs 1 --heavy --cases 1", "tee -a seen | $BIN");
    assert_eq!(run.status, 0, "{run}");
    let heavy = folder.read("tests/heavy-many-states.in");
    let rooms = |text: &str| Vec::from_iter(iceman::read(text.as_bytes()).flatten());
    let seen = folder.read("seen").replace("\n0\n", "\n");
    assert_eq!(rooms(&seen)[1..=18], rooms(&heavy));
}

#[test]
#[ignore = "needs g++"]
fn bugs_in_cpp() {
    ICEMAN.assert_explains(
        include_str!("../../examples/submit.cpp"),
        "g++ -O1 -xc++ -o program source",
        &[
            ("Case %d", "Case #%d", "hint: its moves are right, but it prints `Case #1: "),
            ("path.moves + step", "step + path.moves", "when reversed"),
            (" && (above(iceman) & empty)", "", "because he has no headroom to climb"),
            ("; number++)", ";)", "likely cause: every"),
        ],
    );
}
