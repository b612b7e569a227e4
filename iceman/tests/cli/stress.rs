//! The clues of `stress`, on programs that are shell scripts.

use std::fs;

use crate::ICEMAN;

/// Its one shortest answer is `RRRLLLLL>R`.
const ROOM: &str = "6 6\nXXXXXX\nX@...X\nXXXX.X\nX..O.X\nX.#O.X\nXXXXXX\n0\n";

/// What `stress` reports on a program that gives these `moves` for [`ROOM`]. The program does not
/// read its input, which saves the further tests.
fn report(moves: &str) -> String {
    let (test, mut command) = (tempfile::NamedTempFile::new().unwrap(), ICEMAN.command());
    fs::write(&test, ROOM).unwrap();
    command.args(["stress", "--timeout", "60", "--tests"]).arg(test.path());
    let run = ICEMAN.run_with(command.args(["--", "echo", "Case 1:", moves]), b"");
    assert!(run.status == 1 && run.stdout.contains(" WA "), "{run}");
    run.stderr
}

#[test]
fn a_long_answer_is_compared_with_the_shorter_one() {
    let report = report("RRRLLLL<LRR");
    assert!(report.contains("clue: move 9 of the shorter answer melts ice on `#`"), "{report}");
    assert!(report.ends_with("--moves 'RRRLLLLL>R'\n"), "{report}");
}

#[test]
fn a_losing_answer_gets_its_first_bad_move() {
    for (moves, clue) in [
        ("RRRRL", "move 4 (R) does nothing"),
        ("RRL", "first differ at move 3: the program has `L`, which goes left"),
        ("RRRLLLLL>", "win with one more move at the end"),
        ("R>LLLLLRRR", "win when reversed"),
        ("LLLRRRRR<L", "win with `<` and `>` swapped, and `L` and `R` swapped"),
    ] {
        let report = report(moves);
        assert!(report.lines().any(|l| l.starts_with("clue: ") && l.contains(clue)), "{report}");
    }
}
