use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use common::judge::testing::snapshots;

use crate::{BRIDGE, HARD, ICEMAN, NO_DESTINATION, SAMPLE, TIE, WALLED};

snapshots! {
    sample: ICEMAN.run("", SAMPLE),
    a_tie_goes_to_the_first_answer: ICEMAN.run("solve -", TIE),
    impossible_room: ICEMAN.run("", WALLED),
    cases_go_on_after_an_invalid_room: ICEMAN.run("", [NO_DESTINATION, BRIDGE].concat()),
    json_of_each_status:
        ICEMAN.run("--json --count-solutions", [TIE, WALLED, NO_DESTINATION].concat()),
    count_solutions: ICEMAN.run("--count-solutions", [TIE, BRIDGE].concat()),
    max_moves: ICEMAN.run("--max-moves 3", SAMPLE),
    json_of_unknown: ICEMAN.run("--max-moves 2 --json", BRIDGE),
    mid_air_comes_to_rest: ICEMAN.run("", "5 5\nXXXXX\nX@O.X\nX...X\nX.#.X\nXXXXX\n"),
    falling_onto_the_destination_takes_no_move: ICEMAN.run("", "4 3\nXXX\nX@X\nX#X\nXXX\n"),
    any_answer_that_is_shortest: ICEMAN.run("--any", BRIDGE),
    any_answer_that_may_be_longer: ICEMAN.run("--any", HARD),
    json_of_any_answer: ICEMAN.run("--any --json", BRIDGE),
    largest_room: ICEMAN.run("", largest()),
    zero_threads: ICEMAN.run("--threads 0", ""),
    misspelt_subcommand: ICEMAN.run("slove sample.in", ""),
}

/// A room of 32×32 squares, with a gap to bridge in its bottom right corner.
fn largest() -> String {
    let row = |end: &str| format!("{end:X>32}\n");
    format!("32 32\n{}{}{}{}", row("").repeat(28), row("@..#X"), row("..XX").repeat(2), row(""))
}

#[test]
fn json_says_when_an_answer_is_not_proved_shortest() {
    let record = ICEMAN.output("--any --json", HARD);
    assert!(record.contains(r#""status":"solved""#), "{record}");
    assert!(record.contains(r#""shortest":false,"longer_than":"#), "{record}");
}

#[test]
fn fixtures() {
    for set in ["rules", "deep", "large"] {
        let expected = std::fs::read_to_string(format!("tests/fixtures/{set}.out")).unwrap();
        assert_eq!(ICEMAN.output(&format!("tests/fixtures/{set}.in"), ""), expected);
    }
}

#[test]
fn an_answer_is_printed_while_the_next_case_is_awaited_or_searched() {
    for rest in ["5 5\nXXX", HARD] {
        let mut child =
            ICEMAN.command().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(format!("{BRIDGE}{rest}").as_bytes()).unwrap();
        let first = BufReader::new(child.stdout.as_mut().unwrap()).lines().next();
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(first.unwrap().unwrap(), "Case 1: >RR");
    }
}
