//! What `stress` says about real programs with planted bugs, and about programs for another judge.

use crate::MAGIC;

#[test]
#[ignore = "needs g++"]
fn bugs_in_cpp() {
    MAGIC.assert_explains(
        include_str!("../../examples/submit.cpp"),
        "g++ -O1 -xc++ -o program source",
        &[
            ("\"41236785\"", "\"23418567\"", "likely cause: `B` rotates the rows left"),
            ("next == SORTED || ", "", "likely cause: equal boards get `AA`"),
            ("\"ABC\"[move]", "\"ACB\"[move]", "were seen win with `B` and `C` swapped"),
            ("// #define LUOGU", "#define LUOGU", "hint: it passes the sample in the other format"),
        ],
    );
}

#[test]
#[ignore = "needs python3"]
fn bugs_in_python() {
    MAGIC.assert_explains(
        include_str!("../fixtures/solution.py"),
        "install source program",
        &[
            (
                "answers[b] + move",
                "move + answers[b]",
                "likely cause: the moves are printed from last",
            ),
            ("(start, \"12345678\")", "(\"12345678\", start)", "likely cause: relabelling turns"),
            (
                "))])",
                "))], end=\"\\n\\n\")",
                "hint: its answers are right, but it prints an empty line",
            ),
        ],
    );
}

#[test]
fn only_a_program_that_may_be_for_another_judge_gets_a_hint_about_it() {
    let missing_file = "echo \"No such file or directory: 'msquare.in'\" >&2; exit 1";
    for (options, script, flag) in [
        ("", "true", Some("usaco")),
        ("", missing_file, Some("usaco")),
        (
            "--files msquare.in msquare.out",
            "$BIN --format usaco msquare.in >msquare.out",
            Some("usaco"),
        ),
        ("--format usaco", "$BIN", Some("hdu")),
        ("", "echo 'NameError: x' >&2; exit 1", None),
        ("", "cat >/dev/null; echo 1; exit 1", None),
    ] {
        let report = MAGIC.folder(&[]).stress(options, script).report();
        let mut hints = report.lines().filter(|line| line.starts_with("hint: "));
        let named = hints.find_map(|hint| hint.split("--format ").nth(1)?.split([' ', '`']).next());
        assert_eq!(named, flag, "{script}\n{report}");
    }
}

#[test]
fn a_second_bug_gets_no_single_cause() {
    let report = MAGIC.folder(&[]).stress("", "$BIN | rev | cut -c-17").report();
    assert!(report.ends_with("win when reversed\nno known mistake fits\n"), "{report}");
}

#[test]
fn the_nearest_failing_target_is_found() {
    // No answer of 22 moves begins or ends with these six, so only the stock leads to them.
    let script = "$BIN | sed -E 's/^(BCBBCC|.{22})$/A&A/'";
    let run = MAGIC.folder(&[]).stress("", script);
    assert_eq!(MAGIC.output("", &run.stdout), "BCBBCC\n", "{run}");
}

#[test]
fn a_clean_run_tries_every_target() {
    let run = MAGIC.folder(&[]).stress("", "$BIN | sed s/^BCBBCC$/A/");
    assert_eq!(run.status, 1, "{run}");
}
