#![cfg(target_os = "linux")]

use std::env;
use std::process::Command;

use steps_construct::{Board, BoardError, Limit, construct};

use crate::{RING, STEPS};

#[test]
fn a_board_too_large_for_a_judges_cap_makes_only_its_own_case_unknown() {
    // The smaller board fits in memory, but its search does not. The larger board cannot even be
    // read.
    for cols in [40_000_000, 160_000_000] {
        let run =
            STEPS.run_capped(24, "", format!("{RING}1 {cols} 5\n{}\n{RING}", ".".repeat(cols)));
        assert_eq!((run.status, run.stdout.as_str()), (3, "DDRLRR\nunknown\nDDRLRR\n"), "{run}");
        assert!(run.stderr.contains("memory"), "{run}");
    }
}

#[test]
fn a_huge_walk_is_streamed() {
    let run = STEPS.folder(&[("in", RING)]).bash("$BIN in --steps 1000000000000 | head -c 8");
    assert_eq!((&*run.stdout, &*run.stderr), ("DDRLRLRL", ""));
}

/// A cap holds for a whole process, so this test starts itself again under one.
#[test]
fn the_library_returns_an_error_when_memory_runs_out() {
    if env::var_os("IS_CAPPED").is_none() {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"ulimit -d 24576 && IS_CAPPED=1 exec "$0" when_memory_runs_out"#]);
        let run = shell.arg(env::current_exe().unwrap()).output().unwrap();
        assert!(String::from_utf8_lossy(&run.stdout).contains("ok. 1 passed"), "{run:?}");
        return;
    }
    let no_memory = Some(BoardError::Stopped(Limit::Memory));
    let row = ".".repeat(1 << 14);
    let rows = vec![row.as_str(); 1 << 14];
    assert_eq!(Board::from_rows(&rows).err(), no_memory, "the board takes 32 MiB");
    assert_eq!(construct(&rows[..1 << 12], 1 << 20).err(), no_memory, "the search does not fit");
    assert_eq!(construct(&[".."], u32::MAX).err(), no_memory, "the walk takes 4 GiB");
    assert_eq!(construct(&[".."], 3).unwrap(), "RLR");
}
