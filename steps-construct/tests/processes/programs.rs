//! How `stress` treats programs, good and bad. The code is shared, so one puzzle serves.

#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use common::judge::testing::{Executable, Transcript};
use tempfile::{TempDir, tempdir};

const STEPS: Executable = Executable(env!("CARGO_BIN_EXE_steps-construct"));

/// Runs `stress` in `folder` on a shell `script`, to which `$STEPS` is a right solution.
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

/// Runs a `line` of bash in a new folder, and waits for all that holds its output open.
fn bash(line: &str) -> (TempDir, String) {
    let folder = tempdir().unwrap();
    let mut command = Command::new("bash");
    let run =
        command.args(["-c", line]).current_dir(&folder).env("STEPS", STEPS.0).output().unwrap();
    (folder, String::from_utf8(run.stdout).unwrap())
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn each_way_to_misbehave_gets_its_own_report() {
    let (patient, files) = ("--timeout 60", "--timeout 60 --files in out");
    let scripts = [
        (patient, "cat >/dev/null; kill -SEGV $$", "crash: it ended with signal: 11"),
        (patient, "cat >/dev/null; echo oops >&2; exit 7", "  | oops"),
        ("--timeout 0.05", "cat >/dev/null; sleep 100", "timeout: it was still running"),
        (patient, "cat >/dev/null; yes", "endless output"),
        (files, "yes >out", "endless output"),
        (patient, "echo R", "`--files IN OUT`"),
        (files, "$STEPS in", "never wrote its output file"),
        (patient, "$STEPS | sed -n 1p", "`--cases 1`"),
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
fn one_case_a_run_is_enough_for_every_known_mistake() {
    let run = stress("--timeout 60 --cases 1", "$STEPS | sed -n 1p");
    assert!(run.status == 0 && !run.stderr.contains("known mistakes"), "{run}");
}

#[test]
fn a_clean_run_says_what_it_left_out() {
    let run = stress("--timeout 60 --runs 2", "$STEPS");
    assert!(
        run.status == 0 && run.stderr.contains("--runs") && run.stderr.contains("--heavy"),
        "{run}"
    );
}

#[test]
fn the_time_limit_is_for_each_case() {
    // The first test of several cases never ends. Its cases alone do, and then so does the whole.
    let script = r#"cat >test; if [ $($STEPS test | wc -l) -gt 1 ] && mkdir slow; then sleep 100; fi; $STEPS test"#;
    let run = stress("--timeout 2 --runs 2", script);
    assert_eq!(run.status, 0, "{run}");
}

#[test]
fn files_work_by_any_relative_path_and_spare_the_users_own() {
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
    // Each `sleep` inherits the pipe that `bash` waits on, so a survivor would get to speak.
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
    let line = "$STEPS stress --runs 3 --timeout 60 -- sh -c 'kill -HUP $PPID; $STEPS'; echo $?";
    assert_eq!(bash(&format!("nohup {line}")).1, "0\n");
    assert_eq!(bash(&format!("env --default-signal=HUP {line}")).1, "129\n");
}
