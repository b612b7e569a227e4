//! What `stress` says about a program that fails.

use common::judge::testing::Transcript;

use crate::{JUGS, TASK};

#[test]
fn each_way_to_misbehave_gets_its_own_report_and_no_clue() {
    let files = "--files in out";
    for (options, script, report) in [
        ("", "$BIN; echo 'x < 5 failed' >&2; kill -ABRT $$", "and then ended with signal: 6"),
        ("", "$BIN; echo 'x < 5 failed' >&2; exit 1", "status: 1\nits message: | x < 5 failed\n"),
        ("", "echo 'hint: it returned `None`' >&2; exit 1", "status: 1\nhint: it returned `None`"),
        ("", "cat >/dev/null; kill -SEGV $$", "crash: it ended with signal: 11"),
        ("", "kill -SEGV $$", "-fsanitize=address"),
        ("", "cat >/dev/null; echo oops >&2; exit 7", "| oops"),
        ("", "seq 100000 >&2; echo the exception >&2; exit 1", "| 100000 | the exception"),
        ("", "$BIN; exit 1", "a judge also wants the exit status 0"),
        ("--timeout 0.05", "cat >/dev/null; sleep 100", "look for a loop that never ends"),
        ("", "cat >/dev/null; yes", "endless output"),
        (files, "yes >out", "endless output"),
        ("", "echo A", "`--files IN OUT`"),
        ("", "echo A", "`-DONLINE_JUDGE`"),
        (files, "$BIN in", "never wrote its output file"),
        // The output file of an earlier run does not count.
        (files, "mkdir $HOME/once && $BIN in >out; true", "never wrote its output file"),
        ("", "$BIN | sed -n 1p", "`--cases 1`"),
        ("", "$BIN | sed '$p'", "one line too many"),
        ("", "$BIN | sed /^[AB]/s/^/Moves:\\ /", "its moves are right, but it prints `Moves: "),
    ] {
        let run = JUGS.folder(&[]).stress(options, script);
        assert!(run.status == 1 && run.report().contains(report), "{run}");
        assert!(!run.stderr.contains("clue:") && !run.stderr.contains("likely cause:"), "{run}");
        assert_eq!(
            run.report().contains("exit status 0"),
            report.contains("exit status 0"),
            "{run}"
        );
        JUGS.output("validate", &run.stdout);
    }
}

#[test]
fn a_slow_program_is_told_that_it_is_right_but_slow_and_how_slow() {
    let script = "cat >test; grep -q 997 test && sleep 100; $BIN test";
    let run = JUGS.folder(&[]).stress("--heavy --runs 1 --timeout 0.5", script);
    let lines = "hint: it is right on small cases, but too slow on large jugs\n\
                 clue: it needs more than 1.5 s for this test of 1 case; the limit is 0.5 s\n";
    assert!(run.report().ends_with(lines), "{run}");
}

#[test]
fn a_cause_is_named_only_if_it_explains_everything() {
    let report = |filter: &str| {
        let script = format!("$BIN | {filter} | sed s/^elbissopmi/impossible/");
        JUGS.folder(&[]).stress("", &script).report()
    };
    assert!(report("rev").ends_with("\nlikely cause: the moves are printed from last to first\n"));
    assert!(report("rev | sed 's/^......$/A&/'").ends_with("\nno known mistake fits\n"));
    assert!(report("tr '<>' '><'").ends_with("with `<` and `>` swapped\nno known mistake fits\n"));
    assert!(!report("sed 's/^B<a/aBa/'").contains("clue:"));
}

#[test]
fn the_stock_finds_a_small_failure_that_no_simpler_case_leads_to() {
    let script = "while read task; do case $task in '3 5 4'|'1 1 1') echo a;; \
                  *) echo $task | $BIN;; esac; done";
    for options in ["", "--cases 1"] {
        assert_eq!(JUGS.folder(&[]).stress(options, script).stdout, "1 1 1\n");
    }
}

#[test]
fn a_failure_that_needs_more_cases_than_a_random_test_has_is_reported() {
    let run = JUGS.folder(&[]).stress("", "$BIN | sed '30,$s/^/a/'");
    assert_eq!((run.status, run.stdout.lines().count()), (1, 30), "{run}");
}

#[test]
fn a_short_run_says_that_it_left_out_the_stock() {
    let run = JUGS.folder(&[]).stress("--runs 1", "$BIN");
    assert!(run.stderr.contains("not tried: the stock"), "{run}");
}

#[test]
fn a_smaller_failure_of_another_kind_is_not_taken() {
    let script = "cat >t; grep -qx '1 1 1' t && exit 3; $BIN t | sed 's/^B<a<B<$/a/'";
    let run = JUGS.folder(&[]).stress("--cases 1", script);
    assert!(run.stderr.contains("wrong answer") && !run.stderr.contains("crash"), "{run}");
}

#[test]
fn a_jvm_with_no_heap_size_is_told_to_set_one() {
    let java = "#!/bin/sh\nx=$(seq 3000000); $BIN\n";
    let folder = JUGS.folder(&[("source", java)]);
    for (flags, has_hint) in [("Main", true), ("-Xmx8m Main", false)] {
        let stress = "$BIN stress --seed 1 --timeout 60 --memory-limit 8 --tests t.in -- ./java";
        let run = folder.bash(&format!("install source java; echo 3 5 4 >t.in; {stress} {flags}"));
        assert!(run.stderr.contains("too much memory"), "{run}");
        assert_eq!(run.report().contains("give it the judge's, `-Xmx32m`"), has_hint, "{run}");
    }
}

#[test]
fn a_command_that_cannot_start_gets_advice() {
    let folder = JUGS.folder(&[("a.out", ""), ("sol.py", ""), ("sol.cpp", "")]);
    for (program, advice) in [
        ("./missing", "cannot start ./missing"),
        ("a.out", "write `./a.out`"),
        ("python3 sol.py", "leave them out: `-- python3 sol.py`"),
        ("./sol.py", "`-- python3 ./sol.py`"),
        ("sol.cpp", "compile it"),
    ] {
        let run = folder.bash(&format!("$BIN stress -- '{program}'"));
        assert!(run.status == 2 && run.stderr.contains(advice), "{run}");
    }
}

/// The path and the verdict on each line that `--tests` prints.
fn verdicts(run: &Transcript) -> Vec<String> {
    run.stdout
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace().take(2)).join(" "))
        .collect()
}

#[test]
fn given_tests_each_get_a_verdict_and_the_first_failure_is_explained() {
    let folder = JUGS.folder(&[
        ("tests/a.in", TASK),
        ("tests/a.ans", "not looked at"),
        ("tests/b.in", "3 5 4\n1 2 2\n3 5 4\n"),
        ("tests/deeper/c.in", "6 6 6\n"),
        ("d.txt", "8 8 8\n"),
    ]);
    let script = r#"cat >t; case $(cat t) in
        *" 2"*) $BIN t | sed s/^B$/A/;; *" 6"*) exit 3;; *" 8"*) x=$(seq 3000000);; *) $BIN t; esac"#;
    let run = folder.stress("--memory-limit 16 --tests tests d.txt", script);
    assert_eq!(
        verdicts(&run),
        ["tests/a.in AC", "tests/b.in WA", "tests/deeper/c.in RE", "d.txt MLE"]
    );
    let parts = ["1 passed, 3 failed", "b.in fails; so does its case 2 alone", "rules:\nA\n"];
    assert!(run.status == 1 && parts.iter().all(|part| run.stderr.contains(part)), "{run}");
    assert_eq!(
        verdicts(&folder.stress("--timeout 0.05 --tests d.txt", "sleep 100")),
        ["d.txt TLE"]
    );
}

#[test]
fn a_bad_test_is_not_the_programs_fault() {
    let folder =
        JUGS.folder(&[("cut.in", "3 5\n"), ("empty.in", ""), ("windows.in", "\u{FEFF}3 5\r\n4")]);
    let run = folder.stress("--tests . missing.in", "cat >t; $BIN validate t && $BIN t");
    assert_eq!((run.status, verdicts(&run)), (2, vec!["./windows.in AC".into()]), "{run}");
    for name in ["cut", "empty", "missing"] {
        assert!(run.stderr.contains(&format!("{name}.in is a bad test")), "{run}");
    }
    assert_eq!(JUGS.folder(&[]).stress("--tests .", "$BIN").status, 2);
}
