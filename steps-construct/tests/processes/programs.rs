//! How `stress` treats programs, good and bad. The code is shared, so one puzzle is enough.

#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use common::judge::testing::{Executable, Transcript};
use tempfile::{TempDir, tempdir};

const STEPS: Executable = Executable(env!("CARGO_BIN_EXE_steps-construct"));

/// Runs `stress` in `folder` on a shell `script`, in which `$STEPS` is a right solution.
fn stress_in(folder: &Path, options: &str, script: &str) -> Transcript {
    let mut command = STEPS.command();
    command
        .args(["stress", "--seed", "1"])
        .args(options.split(' '))
        .args(["--", "sh", "-c", script]);
    STEPS.run_with(command.current_dir(folder).env("STEPS", STEPS.0), b"")
}

fn stress(options: &str, script: &str) -> Transcript {
    stress_in(tempdir().unwrap().path(), options, script)
}

/// Runs a `line` of bash in a new folder, and waits until every process has closed its output.
fn bash(line: &str) -> (TempDir, String) {
    let folder = tempdir().unwrap();
    let mut command = Command::new("bash");
    let run =
        command.args(["-c", line]).current_dir(&folder).env("STEPS", STEPS.0).output().unwrap();
    (folder, String::from_utf8(run.stdout).unwrap())
}

/// A new folder with these files: a relative path and a text each.
fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn each_way_to_misbehave_gets_its_own_report() {
    let (no_hurry, files) = ("--timeout 60", "--timeout 60 --files in out");
    let scripts = [
        (no_hurry, "cat >/dev/null; kill -SEGV $$", "crash: it ended with signal: 11"),
        (no_hurry, "kill -SEGV $$", "-fsanitize=address"),
        (no_hurry, "cat >/dev/null; echo oops >&2; exit 7", "  | oops"),
        (
            no_hurry,
            "seq 100000 >&2; echo the exception >&2; exit 1",
            "  | 100000\n  | the exception",
        ),
        ("--timeout 0.05", "cat >/dev/null; sleep 100", "timeout: it was still running"),
        (no_hurry, "cat >/dev/null; yes", "endless output"),
        (files, "yes >out", "endless output"),
        (no_hurry, "echo R", "`--files IN OUT`"),
        (no_hurry, "echo R", "`-DONLINE_JUDGE`"),
        (files, "$STEPS in", "never wrote its output file"),
        (no_hurry, "$STEPS | sed -n 1p", "`--cases 1`"),
    ];
    for (options, script, report) in scripts {
        let run = stress(options, script);
        assert!(run.status == 1 && run.stderr.contains(report), "{run}");
        assert!(run.stderr.lines().last().unwrap().contains(" show"), "{run}");
        STEPS.output("validate", &run.stdout);
    }
    let run = STEPS.run("stress -- ./no-such-program", "");
    assert!(run.status == 2 && run.stderr.contains("cannot start ./no-such-program"), "{run}");
}

#[test]
fn a_command_that_cannot_start_gets_advice() {
    let folder = folder_with(&[("a.out", ""), ("sol.py", ""), ("sol.cpp", "")]);
    for (program, advice) in [
        ("a.out", "write `./a.out`"),
        ("python3 sol.py", "leave them out: `-- python3 sol.py`"),
        ("./sol.py", "`-- python3 ./sol.py`"),
        ("sol.cpp", "compile it"),
    ] {
        let mut command = STEPS.command();
        let run = STEPS.run_with(command.args(["stress", "--", program]).current_dir(&folder), b"");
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
    let square = |k: u32| format!("2 2 {k}\n..\n..\n");
    let folder = folder_with(&[
        ("tests/a.in", &square(2)),
        ("tests/a.ans", "not looked at"),
        ("tests/b.in", &(square(2) + &square(4) + &square(2))),
        ("tests/deeper/c.in", &square(6)),
        ("d.txt", &square(8)),
    ]);
    let script = r#"cat >t; case $(cat t) in
        *" 4"*) $STEPS t | sed s/^....$/DR/;; *" 6"*) exit 3;; *" 8"*) x=$(seq 3000000);; *) $STEPS t; esac"#;
    let run =
        stress_in(folder.path(), "--timeout 60 --memory-limit 16 --tests tests d.txt", script);
    assert_eq!(
        verdicts(&run),
        ["tests/a.in AC", "tests/b.in WA", "tests/deeper/c.in RE", "d.txt MLE"]
    );
    assert_eq!(run.status, 1);
    for part in ["1 passed, 3 failed", "b.in fails; so does its case 2 alone", "ends 2 steps early"]
    {
        assert!(run.stderr.contains(part), "{run}");
    }
    let run = stress_in(folder.path(), "--timeout 0.05 --tests d.txt", "sleep 100");
    assert_eq!(verdicts(&run), ["d.txt TLE"]);
}

#[test]
fn a_bad_test_is_not_the_programs_fault() {
    let folder = folder_with(&[
        ("cut.in", "2 2 2\n..\n"),
        ("empty.in", ""),
        ("large.in", "2 2 3002\n..\n..\n"),
        ("windows.in", "\u{FEFF}2 2 2\r\n..\r\n.."),
    ]);
    let script = "cat >t; $STEPS validate t && $STEPS t";
    let run = stress_in(folder.path(), "--timeout 60 --tests . missing.in", script);
    assert_eq!((run.status, verdicts(&run)), (2, vec!["./windows.in AC".into()]), "{run}");
    for name in ["cut", "empty", "large", "missing"] {
        assert!(run.stderr.contains(&format!("{name}.in is a bad test")), "{run}");
    }
    assert_eq!(stress("--tests .", "$STEPS").status, 2);
}

#[test]
fn peak_memory_is_the_programs_own() {
    // `stress` holds over 10 MiB for this test. A shell needs less than 4.
    let folder = folder_with(&[("many.in", &"2 2 2\n..\n..\n".repeat(100_000))]);
    let run = stress_in(folder.path(), "--timeout 60 --memory-limit 4 --tests many.in", "true");
    assert_eq!(verdicts(&run), ["many.in WA"]);
}

#[test]
fn more_memory_than_the_judge_allows_is_a_warning() {
    let script = "dd if=/dev/zero of=/dev/null bs=260M count=1 iflag=fullblock; $STEPS";
    let run = stress("--timeout 60 --runs 1", script);
    assert!(run.status == 0 && run.stderr.contains("the judge allows 256 MB"), "{run}");
}

#[test]
fn the_stack_is_topcoders() {
    let run = stress(
        "--timeout 60 --runs 1",
        "[ $(ulimit -s) = unlimited ] || [ $(ulimit -s) -ge 262144 ] && $STEPS",
    );
    assert_eq!(run.status, 0, "{run}");
}

#[test]
fn a_timeout_with_little_cpu_time_gets_a_second_try() {
    let run = stress("--timeout 1 --runs 1", "if mkdir first; then sleep 100; fi; $STEPS");
    assert_eq!(run.status, 0, "{run}");
}

#[test]
fn swapped_letters_get_a_clue_and_no_cause() {
    let run = stress("--timeout 60", "$STEPS | tr LR RL");
    assert!(run.stderr.contains("clue: the program's moves win with `L` and `R` swapped"), "{run}");
    assert!(!run.stderr.contains("likely cause"), "{run}");
}

#[test]
fn a_cause_is_found_for_walks_unlike_the_catalogues() {
    // Our walks spend their spare steps at the end, and the catalogue's at the start.
    let run = stress("--timeout 60", "$STEPS | rev");
    assert!(run.stderr.contains("likely cause: the route is printed from its end"), "{run}");
}

#[test]
fn a_large_test_is_replayed_from_its_file() {
    let row = ".".repeat(50) + "\n";
    let folder =
        folder_with(&[("large.in", &format!("2 2 2\n..\n..\n50 50 98\n{}", row.repeat(50)))]);
    let run = stress_in(folder.path(), "--timeout 60 --tests large.in", "$STEPS | cut -c-60");
    let replay = run.stderr.lines().last().unwrap();
    assert!(replay.contains("--case 2") && !replay.contains("printf"), "{run}");
    let shown = Command::new("sh").args(["-c", replay]).current_dir(&folder).output().unwrap();
    assert!(String::from_utf8_lossy(&shown.stdout).contains("60 steps"), "{shown:?}");
}

#[test]
fn either_file_may_be_a_standard_stream() {
    for (files, script) in [("in -", "$STEPS in"), ("- out", "$STEPS >out"), ("- -", "$STEPS")] {
        let run = stress(&format!("--timeout 60 --runs 2 --files {files}"), script);
        assert_eq!(run.status, 0, "{run}");
    }
}

#[test]
fn a_program_with_files_cannot_overwrite_those_near_it() {
    let names = ["work/notes.txt", "work/data/deep/log.txt", "above.txt"];
    let folder = folder_with(&names.map(|name| (name, "mine")));
    std::os::unix::fs::symlink("notes.txt", folder.path().join("work/link")).unwrap();
    let script = "for f in notes.txt data/deep/log.txt ../above.txt link; do test -f $f && echo lost >$f || exit; done
        echo new >data/new.txt; $STEPS in >out";
    let run =
        stress_in(&folder.path().join("work"), "--timeout 60 --runs 1 --files in out", script);
    assert!(run.status == 0 && !run.stderr.contains("warning"), "{run}");
    assert_eq!(names.map(|name| read(&folder, name)), ["mine"; 3]);
    assert!(!folder.path().join("work/data/new.txt").exists());
}

#[test]
fn a_file_too_large_to_copy_gets_a_warning() {
    let folder = tempdir().unwrap();
    fs::File::create(folder.path().join("huge")).unwrap().set_len(100 << 20).unwrap();
    let run =
        stress_in(folder.path(), "--timeout 60 --runs 1 --files in -", "test -s huge && $STEPS in");
    assert!(run.status == 0 && run.stderr.contains("can change the original: huge"), "{run}");
}

#[test]
fn one_case_a_run_is_enough_for_every_known_mistake() {
    let run = stress("--timeout 60 --cases 1", "$STEPS | sed -n 1p");
    assert!(run.status == 0 && !run.stderr.contains("known mistakes"), "{run}");
}

#[test]
fn a_clean_run_says_what_it_used_and_what_it_left_out() {
    let run = stress("--timeout 60 --runs 2", "$STEPS");
    assert_eq!(run.status, 0, "{run}");
    for part in ["s of CPU time; peak memory: ", "--runs", "--heavy"] {
        assert!(run.stderr.contains(part), "{run}");
    }
    assert!(!run.stderr.contains("warning"), "{run}");
}

#[test]
fn the_time_limit_is_for_each_case() {
    // The first test of several cases never ends. Its cases alone do, and then so does the whole.
    let script = r#"cat >test; if [ $($STEPS test | wc -l) -gt 1 ] && mkdir slow; then sleep 100; fi; $STEPS test"#;
    let run = stress("--timeout 2 --runs 2", script);
    assert_eq!(run.status, 0, "{run}");
}

#[test]
fn files_work_by_any_relative_path_and_leave_the_users_own_alone() {
    let folder = tempdir().unwrap();
    let (work, files) = (folder.path().join("work"), ["task.in", "task.out"]);
    fs::create_dir(&work).unwrap();
    files.iter().for_each(|name| fs::write(work.join(name), name).unwrap());
    fs::write(work.join("here.sh"), ". ../above.sh").unwrap();
    fs::write(folder.path().join("above.sh"), "echo debugging; $STEPS task.in >task.out").unwrap();
    let run = stress_in(&work, "--timeout 60 --runs 5 --files task.in task.out", ". ./here.sh");
    assert_eq!(run.status, 0, "{run}");
    assert_eq!(files.map(|name| fs::read_to_string(work.join(name)).unwrap()), files);
    assert_eq!(fs::read_dir(&work).unwrap().count(), 3);
}

#[test]
fn an_output_file_of_an_earlier_run_does_not_count() {
    let folder = tempdir().unwrap();
    let script = format!("mkdir '{}/once' && $STEPS in >out; true", folder.path().display());
    let run = stress("--timeout 60 --files in out", &script);
    assert!(run.stderr.contains("never wrote its output file"), "{run}");
}

#[test]
fn what_the_program_started_ends_with_it() {
    // Each `sleep` inherits the pipe that `bash` waits on, so one that survived would print `alive`.
    let (_, said) = bash(
        "$STEPS stress -- sh -c '(sleep 20; echo alive >&3) & exit 1' 3>&1 >/dev/null; echo $?",
    );
    assert_eq!(said, "1\n");
}

#[test]
fn the_shells_own_processes_are_left_alone() {
    let (folder, _) =
        bash("$STEPS stress --seed 1 -- true 3>&1 > >(tee test) 2> >(tee log >&3); true");
    STEPS.output("validate", read(&folder, "test"));
    assert!(read(&folder, "log").contains("to replay it"));
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let (_, closed) = io::pipe().unwrap();
    let run = STEPS.command().args(["stress", "--", "true"]).stdout(closed).output().unwrap();
    assert_eq!(run.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&run.stderr).contains("to replay it"));
}

#[test]
fn a_hang_up_is_survived_only_under_nohup() {
    // With `exec`, `stress` keeps the process id of the shell.
    let stress = r#"exec $STEPS stress --runs 3 --timeout 60 -- sh -c "kill -HUP $$; $STEPS""#;
    let line = format!("sh -c '{stress}'; echo $?");
    assert_eq!(bash(&format!("nohup {line}")).1, "0\n");
    assert_eq!(bash(&format!("env --default-signal=HUP {line}")).1, "129\n");
}
