//! One named example for each boundary of the rules.
//!
//! A room is written as its rows without the border, separated by spaces.

use iceman::{Budget, Limit, Limits, Move, Outcome, Room};
use itertools::Itertools;

/// The room with these inner rows. If they have no `#`, a sealed cellar below them holds it.
fn room(inside: &str) -> Room {
    let mut rows: Vec<String> = inside.split(' ').map(|row| format!("X{row}X")).collect();
    let rock = "X".repeat(rows[0].len());
    if !inside.contains('#') {
        rows.extend([rock.clone(), format!("X#{}", &rock[2..])]);
    }
    let (height, width) = (rows.len() + 2, rock.len());
    let rows = rows.join("\n");
    format!("{height} {width}\n{rock}\n{rows}\n{rock}\n").parse().unwrap()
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
    text.split(' ').map(|row| row.chars().rev().map(swap).join("")).join(" ")
}

fn play(room: Room, letters: &str) -> Room {
    letters.chars().fold(room, |room, letter| room.play(Move::from_letter(letter).unwrap()))
}

/// Each example is a rule, a room, a move, and the room after that move. Asserts each example, and
/// its mirror image.
#[track_caller]
fn assert_moves(examples: &[(&str, &str, char, &str)]) {
    for &(rule, before, letter, after) in examples {
        let letter = letter.to_string();
        assert_move(rule, before, &letter, after);
        assert_move(rule, &mirrored(before), &mirrored(&letter), &mirrored(after));
    }
}

#[track_caller]
fn assert_move(rule: &str, before: &str, letter: &str, after: &str) {
    // `after` is not parsed, because that would let it fall by the rules under test.
    let drawn = play(room(before), letter).to_string();
    let height = after.split(' ').count();
    // Skip the header and the top border.
    let rows = drawn.lines().skip(2).take(height);
    let inside = rows.map(|row| &row[1..row.len() - 1]).join(" ");
    assert_eq!(inside, after, "{rule}: after {letter} in {before}");
}

fn solve(inside: &str, max_moves: u32) -> Outcome<String, iceman::Proof> {
    let mut budget = Budget::new(Limits::default().with_moves(max_moves));
    iceman::solve(&room(inside), &mut budget).map(|moves| moves.iter().join(""))
}

#[test]
fn walking_and_climbing() {
    assert_moves(&[
        ("he steps into an empty square", "@..", 'R', ".@."),
        ("he falls all the way after a step", "@. X. X.", 'R', ".. X. X@"),
        ("he lands on ice", "@. X. XO", 'R', ".. X@ XO"),
        ("he climbs one square of rock", ".. @X", 'R', ".@ .X"),
        ("he cannot climb two squares", ".. .X @X", 'R', ".. .X @X"),
        ("he cannot climb with rock above his head", "X. @X", 'R', "X. @X"),
        ("he cannot climb with ice on his head", "O. @X", 'R', "O. @X"),
        ("he cannot climb onto a square that holds ice", ".O @X", 'R', ".O @X"),
        ("ice on his head falls when he steps away", "O. @.", 'R', ".. O@"),
    ]);
}

#[test]
fn pushing() {
    assert_moves(&[
        ("he stays in place when he pushes", "@O.", 'R', "@.O"),
        ("pushed ice slides until rock stops it", "@O...X.", 'R', "@...OX."),
        ("pushed ice stops at other ice and does not join it", "@O..O.", 'R', "@..OO."),
        ("pushed ice slides over ice", "@O... XXOOX", 'R', "@...O XXOOX"),
        ("pushed ice drops into the first gap", "@O... XXX.X", 'R', "@.... XXXOX"),
        ("pushed ice does not slide again after it falls", "@O... XX...", 'R', "@.... XXO.."),
        ("ice on top of pushed ice falls and does not ride along", ".O. @O.", 'R', "... @OO"),
        ("he climbs lone ice that has rock behind it", "... @OX", 'R', ".@. .OX"),
        ("he cannot push two blocks and climbs instead", ".... @OO.", 'R', ".@.. .OO."),
        ("he cannot push a bar and climbs instead", ".... @[].", 'R', ".@.. .[]."),
    ]);
}

#[test]
fn casting() {
    assert_moves(&[
        ("a cast on rock does nothing", "@. XX", '>', "@. XX"),
        ("new ice joins rock on both sides", "@.. X.X", '>', "@.. X=X"),
        ("new ice does not join an empty square", "@.. X..", '>', "@.. X]."),
        ("new ice joins ice on both sides and is joined back", ".@... .O.O.", '>', ".@... .[=]."),
        ("a cast works under a blocked square", "@X. X..", '>', "@X. X]."),
        ("a cast melts ice", "@.. XO.", '>', "@.. X.."),
        ("melting breaks the joins of both neighbours", ".@... .[=].", '>', ".@... .O.O."),
    ]);
}

#[test]
fn hanging_and_falling() {
    assert_moves(&[
        ("a bar joined to rock hangs under his weight", "@... X=]. ....", 'R', ".@.. X=]. ...."),
        (
            "a bar that is cut loose falls whole",
            "@.... X==]. ..... .....",
            '>',
            "@.... X.... ..... ..[].",
        ),
        ("one square of support holds a whole bar", "@.... X==]. ...X.", '>', "@.... X.[]. ...X."),
        ("a bar still hangs from rock at its far end", "@... X==X ....", '>', "@... X.[X ...."),
        ("he falls with the ice that he cuts loose", ".@.. .[=X ....", '>', ".... .@.X .O.."),
        ("he holds up a bar", "[]. @..", 'R', "[]. .@."),
        ("falling ice does not join what it lands beside", "@... X=]. .X.O", '>', "@... X... .XOO"),
    ]);
}

#[test]
fn something_in_mid_air_falls_before_the_first_move() {
    assert_eq!(room("@O .. ..").to_string(), room(".. .. @O").to_string());
}

#[test]
fn he_wins_on_the_destination_and_not_above_it() {
    assert!(play(room("@.. X#X"), "R").is_won());
    assert!(!play(room("@.. X#X"), ">R").is_won());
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
fn a_move_limit_equal_to_the_length_finds_the_answer() {
    assert_eq!(solve("@..#", 3), Outcome::Solved("RRR".into()));
}

#[test]
fn a_move_limit_one_below_the_length_is_unknown_and_not_impossible() {
    let Outcome::Stopped(stop) = solve("@..#", 2) else { panic!() };
    assert_eq!((stop.limit, stop.longer_than), (Limit::Moves, 2));
}

#[test]
fn a_room_may_have_32_columns_but_not_33() {
    let text = |cols: usize| {
        let rock = "X".repeat(cols);
        let middle = format!("X@#{}", &rock[3..]);
        format!("3 {cols}\n{rock}\n{middle}\n{rock}\n")
    };
    assert!(text(32).parse::<Room>().is_ok());
    assert!(text(33).parse::<Room>().is_err());
}
