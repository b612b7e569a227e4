use common::judge::testing::snapshots;

use crate::{BRIDGE, ICEMAN, SAMPLE, WALLED};

const TOO_HIGH: &str = "XXXXXXXX\nX.....#X\nX.....XX\nX@.O..XX\nXXXX.XXX\nXXXXXXXX\n";

snapshots! {
    answer: ICEMAN.run("show --case 3", SAMPLE),
    idle_moves_are_marked: ICEMAN.run("show --moves l<R", BRIDGE),
    moves_left_over: ICEMAN.run("show --moves >RRL", BRIDGE),
    impossible_room: ICEMAN.run("show", WALLED),
    impossible_room_shows_his_range: ICEMAN.run("show", TOO_HIGH),
    title: ICEMAN.run("show", ["The gap\nMake ice, then walk.\n", BRIDGE].concat()),
    unknown_letter: ICEMAN.run("show --moves RU", BRIDGE),
    no_such_case: ICEMAN.run("show --case 2", BRIDGE),
    case_zero: ICEMAN.run("show --case 0", ""),
    svg_over_the_input: ICEMAN.run("show sample.in --svg ./sample.in", ""),
    play_needs_a_terminal: ICEMAN.run("play", ""),
}

#[test]
fn an_animation_has_his_range_and_its_title_as_text() {
    let svg = ICEMAN.output("show --svg -", ["Fire & <ice>\n", TOO_HIGH].concat());
    assert!(svg.contains(">Fire &amp; &lt;ice&gt;</text>") && svg.contains("M11 16h10"), "{svg}");
}

#[test]
fn the_picture_in_the_docs_is_current() {
    ICEMAN.run("show picture.in --svg -", "").assert_draws("picture.svg");
}
