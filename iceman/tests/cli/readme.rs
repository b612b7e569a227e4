//! The README shows real output.

use crate::{BRIDGE, ICEMAN, manual};

#[test]
fn its_room_has_that_answer() {
    let Some(readme) = manual("README.md") else { return };
    let run = ICEMAN.run("", BRIDGE).to_string();
    assert!(readme.contains(&run.replace("--- status 0", "```")), "{run}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn its_report_is_that_of_a_planted_bug() {
    let Some(readme) = manual("README.md") else { return };
    let source =
        include_str!("../../examples/submit.cpp").replace(" & ~above(empty)) end", ") end");
    // Shrinking has time limits, so a busy machine may find another room of the same size.
    let room = "4 6\nXXXXXX\nX..O@X\nX.#XXX\nXXXXXX\n0\n";
    let folder = ICEMAN.folder(&[("wrong.cpp", &source), ("room.in", room)]);
    let run =
        folder.bash("g++ -O1 wrong.cpp && $BIN stress --timeout 60 --tests room.in -- ./a.out");
    let (_, report) = run.stderr.split_once("room.in fails\n").unwrap();
    assert!(readme.contains(&format!("shrinking it\n{report}```")), "{run}");
}
