//! How a binary handles closed pipes and full disks. The code is shared, so testing one puzzle is
//! enough.

#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::Read;
use std::process::Stdio;

use common::judge::testing::Executable;

const STEPS: Executable = Executable(env!("CARGO_BIN_EXE_steps-construct"));

#[test]
fn a_closed_pipe_ends_a_huge_walk_quietly() {
    let mut command = STEPS.command();
    command
        .args(["sample.in", "--steps", "1000000000000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut start = [0; 8];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let end = child.wait_with_output().unwrap();
    assert_eq!((&start, end.status.code(), end.stderr.len()), (b"DDRLRLRL", Some(0), 0));
}

#[test]
fn a_full_disk_is_an_error() {
    for args in [
        "sample.in",
        "gen --seed 1",
        "show sample.in",
        "show sample.in --svg /dev/full",
        "completions zsh",
        "--help",
    ] {
        let end = STEPS
            .command()
            .args(args.split(' '))
            .stdout(File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_eq!(end.status.code(), Some(1), "{args}");
        assert!(String::from_utf8_lossy(&end.stderr).contains("No space left"), "{args}");
    }
}

#[test]
fn an_unseeded_test_can_be_made_again() {
    let run = STEPS.run("gen --count 3", "");
    assert_eq!(STEPS.output(&format!("gen --count 3 --{}", run.stderr), ""), run.stdout);
}
