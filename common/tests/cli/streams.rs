//! Closed pipes, full disks, endless inputs and encodings.

use std::io;

use crate::{JUGS, TASK};

#[test]
fn a_closed_pipe_ends_a_run_quietly_but_hides_no_failure() {
    let run = JUGS.folder(&[]).bash("yes 1 1 1 | $BIN | head -1; echo ${PIPESTATUS[1]}");
    assert_eq!((&*run.stdout, &*run.stderr), ("A\n0\n", ""));
    let (_, closed) = io::pipe().unwrap();
    let run = JUGS.command().args(["stress", "--", "true"]).stdout(closed).output().unwrap();
    assert_eq!(run.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&run.stderr).contains("test 1 fails"));
}

#[test]
fn a_full_disk_is_an_error() {
    for args in [
        "in",
        "gen --seed 1",
        "show in",
        "show in --svg /dev/full",
        "show in --svg -",
        "completions zsh",
        "--help",
    ] {
        let run = JUGS.folder(&[("in", TASK)]).bash(&format!("$BIN {args} >/dev/full"));
        assert!(run.status == 1 && run.stderr.contains("No space left"), "{run}");
        assert!(!run.stderr.contains("stdin"), "{run}");
    }
}

#[test]
fn validate_stops_after_a_screenful() {
    let run = JUGS.folder(&[]).bash("yes 1 | $BIN validate");
    assert!(run.status == 3 && run.stderr.lines().count() < 40, "{run}");
}

#[test]
fn bytes_that_are_not_text_get_one_message() {
    for input in [&b"3\0 \x005\0 \x004\0"[..], b"\x1F\x8B\x08\0\xAA", b"3 5 \xCA\xE4"] {
        let run = JUGS.run("", input);
        assert!(run.status == 1 && run.stderr.contains("save the file as UTF-8 text"), "{run}");
    }
}

#[test]
fn an_unseeded_test_can_be_made_again() {
    let run = JUGS.run("gen --count 3", "");
    assert_eq!(JUGS.output(&format!("gen --count 3 --{}", run.stderr), ""), run.stdout);
}
