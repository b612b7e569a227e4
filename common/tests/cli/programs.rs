//! How `stress` runs a program: its streams, its limits, and signals.

use crate::JUGS;

/// Asserts that `stress` passes a shell `script`, in which `$BIN` is a right solution.
#[track_caller]
fn passes(options: &str, script: &str) -> String {
    let run = JUGS.folder(&[]).stress(options, script);
    assert_eq!(run.status, 0, "{run}");
    run.stderr
}

#[test]
fn a_clean_run_says_what_it_used_and_what_it_left_out() {
    let said = passes("--runs 1", "$BIN");
    let parts = ["s of CPU time; peak memory: ", "--runs", "--heavy"];
    assert!(parts.iter().all(|part| said.contains(part)) && !said.contains("warning"), "{said}");
    assert!(!passes("--cases 1", "$BIN | sed -n 1p").contains("known mistakes"));
}

#[test]
fn the_input_is_a_regular_file_and_the_stack_is_the_judges() {
    passes("--runs 1", "test -f /dev/stdin && $BIN");
    passes("--runs 1", "[ $(ulimit -s) = unlimited ] || [ $(ulimit -s) -ge 262144 ] && $BIN");
}

#[test]
fn either_file_may_be_a_standard_stream() {
    for (files, script) in [("in -", "$BIN in"), ("- out", "$BIN >out"), ("- -", "$BIN")] {
        passes(&format!("--runs 2 --files {files}"), script);
    }
}

#[test]
fn peak_memory_is_the_programs_own() {
    // `stress` holds over 10 MiB for this test. A shell needs less than 4.
    let folder = JUGS.folder(&[("many.in", &"1 1 1\n".repeat(200_000))]);
    let run = folder.stress("--memory-limit 4 --tests many.in", "true");
    assert!(run.stdout.starts_with("many.in  WA"), "{run}");
}

const FILLS_40_MIB: &str = "dd if=/dev/zero of=/dev/null bs=40M count=1 iflag=fullblock";

#[test]
fn more_memory_than_the_judge_allows_is_a_warning() {
    assert!(
        passes("--runs 1", &format!("{FILLS_40_MIB}; $BIN")).contains("the judge allows 32 MB")
    );
}

#[test]
fn the_limits_are_for_each_case() {
    let with_several_cases =
        |act| format!("cat >test; [ $(wc -l <test) = 1 ] || {{ {act}; }}; $BIN test");
    passes("--runs 2 --memory-limit 32", &with_several_cases(FILLS_40_MIB));
    // The first test of several cases never ends. Its cases alone do, and then so does the whole.
    passes("--runs 2 --timeout 2", &with_several_cases("mkdir slow && sleep 100"));
}

#[test]
fn a_timeout_with_little_cpu_time_gets_a_second_try() {
    passes("--timeout 1 --runs 1", "if mkdir first; then sleep 100; fi; $BIN");
}

#[test]
fn what_the_program_started_ends_with_it_and_the_shells_own_processes_do_not() {
    let folder = JUGS.folder(&[]);
    // Each `sleep` inherits the pipe that the test waits on, so one that survived would print `alive`.
    let run = folder.bash(
        "$BIN stress -- sh -c '(sleep 20; echo alive >&3) & exit 1' 3>&1 >/dev/null; echo $?",
    );
    assert_eq!(run.stdout, "1\n");
    folder.bash("$BIN stress --seed 1 -- true 3>&1 > >(tee test) 2> >(tee log >&3); true");
    JUGS.output("validate", folder.read("test"));
    assert!(folder.read("log").contains("a right answer is"));
}

#[test]
fn a_signal_ends_stress_and_its_program_whatever_it_is_doing() {
    for (signal, status) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
        // Each waits for the other end of `ready`: the first to read a test, the second as the program.
        for arguments in
            ["--tests ready -- true", "-- sh -c 'exec 4<ready; sleep 20; echo alive >&3'"]
        {
            let run = JUGS.folder(&[]).bash(&format!(
                "mkdir tmp; mkfifo ready; TMPDIR=$PWD/tmp env --default-signal $BIN stress --timeout 60 {arguments} 3>&1 &
                exec 4>ready; kill -{signal} $!; wait $!; echo $?"
            ));
            assert_eq!(run.stdout, format!("{status}\n"), "{run}");
        }
    }
}

#[test]
fn a_signal_to_stress_and_its_launcher_leaves_nothing_behind() {
    for signal in ["INT", "TERM", "HUP"] {
        // The program's parent is the launcher.
        let run = JUGS.folder(&[]).bash(&format!(
            "mkdir tmp; mkfifo ready; export TMPDIR=$PWD/tmp
            {{ env --default-signal $BIN stress --timeout 60 -- sh -c 'echo $PPID >ready; sleep 20; echo alive >&3' 3>&1 &
            kill -{signal} $(cat ready) $!; }} | cat; ls -A tmp"
        ));
        assert_eq!(run.stdout, "", "{run}");
    }
}

#[test]
fn a_killed_launcher_leaves_no_folder() {
    let line = "mkdir tmp; TMPDIR=tmp $BIN stress -- sh -c 'kill -KILL $PPID'; echo $?; ls -A tmp";
    assert_eq!(JUGS.folder(&[]).bash(line).stdout, "2\n");
}

#[test]
fn no_variable_makes_stress_delete_a_folder() {
    let folder = JUGS.folder(&[("mine/file", "kept")]);
    let run = folder.bash("STRESS_LAUNCHER_ROOT=mine $BIN stress -- true");
    assert_eq!((run.status, &*folder.read("mine/file")), (1, "kept"), "{run}");
}

#[test]
fn signals_that_the_parent_ignores_do_no_harm() {
    // With `exec`, `stress` keeps the process id of the shell.
    let line =
        r#"trap '' HUP CHLD; exec $BIN stress --runs 3 --timeout 60 -- sh -c "kill -HUP $$; $BIN""#;
    let run = JUGS.folder(&[]).bash(line);
    assert_eq!(run.status, 0, "{run}");
}
