//! The hints and clues of `stress`, on programs that are the binary itself behind a shell filter.

use crate::MAGIC;

/// What `stress` reports on a shell `script` that must fail, in which `$MAGIC` is a right solution.
fn report(options: &str, script: &str) -> String {
    let (folder, mut command) = (tempfile::tempdir().unwrap(), MAGIC.command());
    command.args(["stress", "--seed", "1", "--timeout", "60"]).args(options.split_whitespace());
    command.args(["--", "sh", "-c", script]).env("MAGIC", MAGIC.0).current_dir(&folder);
    let run = MAGIC.run_with(&mut command, b"");
    assert_eq!(run.status, 1, "{run}");
    run.stderr
}

#[test]
fn only_a_program_that_may_be_for_usaco_gets_a_hint_about_it() {
    let missing_file = "echo \"No such file or directory: 'msquare.in'\" >&2; exit 1";
    for (options, script, has_hint) in [
        ("", "true", true),
        ("", missing_file, true),
        ("--files msquare.in msquare.out", "exit 1", true),
        ("", "echo 'NameError: x' >&2; exit 1", false),
        ("", "cat >/dev/null; echo 1; exit 1", false),
        ("", "kill -SEGV $$", false),
    ] {
        let report = report(options, script);
        assert_eq!(report.contains("--format usaco"), has_hint, "{script}\n{report}");
    }
}

#[test]
fn swapped_letters_get_clues() {
    let report = report("", "$MAGIC | tr BC CB");
    assert!(report.contains("clue: the program's moves win with `B` and `C` swapped"), "{report}");
    assert!(report.contains("clue: the program's moves turn 12345678 into"), "{report}");
}

#[test]
fn a_second_bug_does_not_hide_the_first() {
    let report = report("", "$MAGIC | rev | cut -c-14");
    let names_the_first = |line: &str| {
        line.starts_with("clue: a known mistake") && line.contains("printed from last to first")
    };
    assert!(report.lines().any(names_the_first) && !report.contains("likely cause"), "{report}");
}

#[test]
fn a_long_answer_is_replaced_by_the_right_one_in_the_replay() {
    let report = report("", "$MAGIC | sed s/B/BBBBB/");
    assert!(report.contains("4 moves too many") && report.ends_with("--moves B\n"), "{report}");
}
