//! One test for each boundary of the rules, named for it.
//!
//! A room is written as its rows without the border, separated by spaces.

use iceman::{Budget, Limit, Limits, Move, Outcome, Room};

/// The room with these inner rows. If they have no `#`, a sealed cellar below them holds it.
fn room(inside: &str) -> Room {
    let mut rows: Vec<String> = inside.split(' ').map(|row| format!("X{row}X")).collect();
    let rock = "X".repeat(rows[0].len());
    if !inside.contains('#') {
        rows.extend([rock.clone(), format!("X#{}", &rock[2..])]);
    }
    format!("{} {}\n{rock}\n{}\n{rock}\n", rows.len() + 2, rock.len(), rows.join("\n"))
        .parse()
        .unwrap()
}

/// Swaps left and right, in a room or in a move.
fn mirrored(text: &str) -> String {
    let swap = |glyph| match glyph {
        '[' => ']',
        ']' => '[',
        '<' => '>',
        '>' => '<',
        'L' => 'R',
        'R' => 'L',
        other => other,
    };
    let rows: Vec<String> =
        text.split(' ').map(|row| row.chars().rev().map(swap).collect()).collect();
    rows.join(" ")
}

fn play(room: Room, letters: &str) -> Room {
    letters.chars().fold(room, |room, letter| room.play(Move::from_letter(letter).unwrap()))
}

/// Asserts that the move turns `before` into `after`, and that its mirror image does the same.
#[track_caller]
fn assert_move(before: &str, letter: char, after: &str) {
    let case = [before.to_owned(), letter.into(), after.into()];
    for [before, letter, after] in [case.clone(), case.map(|text| mirrored(&text))] {
        // Only the text of `after` is used: parsing it would let it fall by the rules under test.
        let drawn = play(room(&before), &letter).to_string();
        let rows = drawn.lines().filter(|line| line.starts_with('X')).skip(1);
        let inside: Vec<_> =
            rows.take(after.split(' ').count()).map(|row| &row[1..row.len() - 1]).collect();
        assert_eq!(inside.join(" "), after, "after {letter} in {before}");
    }
}

fn solve(inside: &str, max_moves: u32) -> Outcome<String, iceman::Proof> {
    let mut budget = Budget::new(Limits::default().with_moves(max_moves));
    iceman::solve(&room(inside), &mut budget)
        .map(|moves| moves.iter().map(|step| step.letter()).collect())
}

#[test]
fn he_steps_into_an_empty_square() {
    assert_move("@..", 'R', ".@.");
}

#[test]
fn he_falls_all_the_way_after_a_step() {
    assert_move("@. X. X.", 'R', ".. X. X@");
}

#[test]
fn he_lands_on_ice() {
    assert_move("@. X. XO", 'R', ".. X@ XO");
}

#[test]
fn he_climbs_one_square_of_rock() {
    assert_move(".. @X", 'R', ".@ .X");
}

#[test]
fn he_cannot_climb_two_squares() {
    assert_move(".. .X @X", 'R', ".. .X @X");
}

#[test]
fn he_cannot_climb_with_rock_above_his_head() {
    assert_move("X. @X", 'R', "X. @X");
}

#[test]
fn he_cannot_climb_with_ice_on_his_head() {
    assert_move("O. @X", 'R', "O. @X");
}

#[test]
fn he_cannot_climb_onto_a_square_that_holds_ice() {
    assert_move(".O @X", 'R', ".O @X");
}

#[test]
fn ice_on_his_head_falls_when_he_steps_away() {
    assert_move("O. @.", 'R', ".. O@");
}

#[test]
fn he_stays_in_place_when_he_pushes() {
    assert_move("@O.", 'R', "@.O");
}

#[test]
fn pushed_ice_slides_until_rock_stops_it() {
    assert_move("@O...X.", 'R', "@...OX.");
}

#[test]
fn pushed_ice_stops_at_other_ice_and_does_not_join_it() {
    assert_move("@O..O.", 'R', "@..OO.");
}

#[test]
fn pushed_ice_slides_over_ice() {
    assert_move("@O... XXOOX", 'R', "@...O XXOOX");
}

#[test]
fn pushed_ice_drops_into_the_first_gap() {
    assert_move("@O... XXX.X", 'R', "@.... XXXOX");
}

#[test]
fn pushed_ice_does_not_slide_again_after_it_falls() {
    assert_move("@O... XX...", 'R', "@.... XXO..");
}

#[test]
fn ice_on_top_of_pushed_ice_falls_and_does_not_ride_along() {
    assert_move(".O. @O.", 'R', "... @OO");
}

#[test]
fn he_climbs_lone_ice_that_has_rock_behind_it() {
    assert_move("... @OX", 'R', ".@. .OX");
}

#[test]
fn he_cannot_push_two_blocks_and_climbs_instead() {
    assert_move(".... @OO.", 'R', ".@.. .OO.");
}

#[test]
fn he_cannot_push_a_bar_and_climbs_instead() {
    assert_move(".... @[].", 'R', ".@.. .[].");
}

#[test]
fn a_cast_on_rock_does_nothing() {
    assert_move("@. XX", '>', "@. XX");
}

#[test]
fn new_ice_joins_rock_on_both_sides() {
    assert_move("@.. X.X", '>', "@.. X=X");
}

#[test]
fn new_ice_does_not_join_an_empty_square() {
    assert_move("@.. X..", '>', "@.. X].");
}

#[test]
fn new_ice_joins_ice_on_both_sides_and_is_joined_back() {
    assert_move(".@... .O.O.", '>', ".@... .[=].");
}

#[test]
fn a_cast_works_under_a_blocked_square() {
    assert_move("@X. X..", '>', "@X. X].");
}

#[test]
fn a_cast_melts_ice() {
    assert_move("@.. XO.", '>', "@.. X..");
}

#[test]
fn melting_breaks_the_joins_of_both_neighbours() {
    assert_move(".@... .[=].", '>', ".@... .O.O.");
}

#[test]
fn a_bar_joined_to_rock_hangs_under_his_weight() {
    assert_move("@... X=]. ....", 'R', ".@.. X=]. ....");
}

#[test]
fn a_bar_that_is_cut_loose_falls_whole() {
    assert_move("@.... X==]. ..... .....", '>', "@.... X.... ..... ..[].");
}

#[test]
fn one_square_of_support_holds_a_whole_bar() {
    assert_move("@.... X==]. ...X.", '>', "@.... X.[]. ...X.");
}

#[test]
fn a_bar_still_hangs_from_rock_at_its_far_end() {
    assert_move("@... X==X ....", '>', "@... X.[X ....");
}

#[test]
fn he_falls_with_the_ice_that_he_cuts_loose() {
    assert_move(".@.. .[=X ....", '>', ".... .@.X .O..");
}

#[test]
fn he_holds_up_a_bar() {
    assert_move("[]. @..", 'R', "[]. .@.");
}

#[test]
fn falling_ice_does_not_join_what_it_lands_beside() {
    assert_move("@... X=]. .X.O", '>', "@... X... .XOO");
}

#[test]
fn something_in_mid_air_falls_before_the_first_move() {
    assert_eq!(room("@O .. ..").to_string(), room(".. .. @O").to_string());
}

#[test]
fn he_wins_on_the_destination_and_not_above_it() {
    let above = play(room("@.. X#X"), ">R");
    assert!(!above.is_won() && play(room("@.. X#X"), "R").is_won());
}

#[test]
fn the_destination_is_still_there_after_ice_on_it_melts() {
    assert!(play(room("@.. X#X"), ">>R").is_won());
}

#[test]
fn ice_slides_across_the_destination() {
    assert_eq!(play(room("@O#."), "R"), room("@.#O"));
}

#[test]
fn falling_onto_the_destination_at_the_start_takes_no_move() {
    assert_eq!(solve("@ #", 0), Outcome::Solved(String::new()));
}

#[test]
fn of_two_shortest_answers_the_first_in_ascii_order_wins() {
    assert_eq!(solve(".@. .X. .#.", 9), Outcome::Solved("LR".into()));
}

#[test]
fn a_move_limit_equal_to_the_length_finds_the_answer() {
    assert_eq!(solve("@..#", 3), Outcome::Solved("RRR".into()));
}

#[test]
fn a_move_limit_one_below_the_length_is_unknown_and_not_impossible() {
    let Outcome::Stopped(stop) = solve("@..#", 2) else { panic!() };
    assert_eq!((stop.limit, stop.longer_than), (Limit::Moves, 2));
}

#[test]
fn a_destination_behind_rock_is_impossible() {
    assert!(matches!(solve("@X#", 9), Outcome::Impossible(_)));
}

#[test]
fn a_room_may_have_32_columns_but_not_33() {
    let text = |cols: usize| {
        format!("3 {cols}\n{0}\nX@#{1}\n{0}\n", "X".repeat(cols), "X".repeat(cols - 3))
    };
    assert!(text(32).parse::<Room>().is_ok() && text(33).parse::<Room>().is_err());
}
