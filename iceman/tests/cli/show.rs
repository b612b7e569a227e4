use common::judge::testing::snapshots;

use crate::{BRIDGE, ICEMAN, SAMPLE, WALLED};

const TOO_HIGH: &str = "XXXXXXXX\nX.....#X\nX.....XX\nX@.O..XX\nXXXX.XXX\nXXXXXXXX\n";
const PUSH_AND_FALL: &str = "XXXXXXX\nX@O..#X\nXXX..XX\nXXX..XX\nXXXXXXX\n";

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
    bound: ICEMAN.run("show --bound", PUSH_AND_FALL),
    bound_after_moves: ICEMAN.run("show --bound --moves >", BRIDGE),
    bound_after_arriving: ICEMAN.run("show --bound --moves >RRL", BRIDGE),
    bound_when_a_turn_adds_nothing: ICEMAN.run("show --bound", WALLED),
    bound_that_misses_an_impossible_room: ICEMAN.run("show --bound", TOO_HIGH),
    bound_has_no_animation: ICEMAN.run("show --bound --svg -", ""),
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

#[test]
fn the_turns_that_are_drawn_are_the_solvers_bound() {
    for room in iceman::read(include_bytes!("../fixtures/deep.in").as_slice()) {
        let room = room.unwrap();
        let text = ICEMAN.output("show --bound", room.to_string());
        let bound = room.bound().unwrap();
        let has_turn = |number| text.contains(&format!("turn {number}"));
        assert!(has_turn(bound) && !has_turn(bound + 1), "{text}");
        assert!(text.contains(&format!("The bound is {bound}, and the shortest")), "{text}");
    }
}
