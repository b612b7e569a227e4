use common::judge::testing::snapshots;

use crate::{BRIDGE, ICEMAN, SAMPLE};

snapshots! {
    hole_in_the_border: ICEMAN.run("", "3 4\nXXXX\nX@#.\nXXXX\n"),
    second_iceman: ICEMAN.run("", "3 5\nXXXXX\nX@#@X\nXXXXX\n"),
    destination_not_above_rock: ICEMAN.run("", "4 4\nXXXX\nX@#X\nXX.X\nXXXX\n"),
    join_to_nothing: ICEMAN.run("", "3 6\nXXXXXX\nX@[.#X\nXXXXXX\n"),
    one_sided_join: ICEMAN.run("", "3 6\nXXXXXX\nX@[O#X\nXXXXXX\n"),
    no_iceman: ICEMAN.run("", "1 1\nX\n"),
    short_row: ICEMAN.run("", [BRIDGE, "3 4\nXXXX\nX@#\nXXXX\n"].concat()),
    long_row: ICEMAN.run("", "3 4\nXXXX\nX@#XX\nXXXX\n"),
    unknown_glyph: ICEMAN.run("", "3 4\nXXXX\nX@?X\nXXXX\n"),
    file_cut_short: ICEMAN.run("", "3 4\nXXXX\n"),
    room_too_large: ICEMAN.run("", "35 4\n"),
    huge_number: ICEMAN.run("", "9000000000 4\n"),
    room_after_the_closing_zero: ICEMAN.run("", [BRIDGE, "0\n", BRIDGE].concat()),
    leading_count: ICEMAN.run("", ["1\n", BRIDGE].concat()),
    sample_with_its_output: ICEMAN.run("", ["Sample Input\n", BRIDGE, "0\nSample Output\nCase 1: >RR\n"].concat()),
    room_after_closing_text: ICEMAN.run("", [BRIDGE, "0\nOne more:\nXXXX\nX@#X\nXXXX\n"].concat()),
    titled_bare_grids: ICEMAN.run("", "1. Right\nXXXX\nX@#X\nXXXX\n\nLeft\n====\nXXXX\nX#@X\nXXXX\n"),
    join_open_on_one_side: ICEMAN.run("", "XXXXXX\nX@..#X\nX=..XX\nXXXXXX\n"),
    room_drawn_with_bars: ICEMAN.run("", [BRIDGE, "|X|X|X|X|\n|X|@|#|X|\n|X|X|X|X|\n", BRIDGE].concat()),
    room_in_other_glyphs: ICEMAN.run("", ["ХХХХ\nХ@#Х\nХХХХ\n\n", BRIDGE].concat()),
    error_page: ICEMAN.run("", "404: Not Found\n"),
    full_width_digits: ICEMAN.run("", "３ ４\nXXXX\nX@#X\nXXXX\n"),
    damaged_bare_grid: ICEMAN.run("", "XXXX\nX@?X\nXXXX\n"),
}

#[test]
fn bare_grids_are_rooms() {
    let with_headers_as = |header: &str| -> String {
        let is_header = |line: &str| line.starts_with(char::is_numeric);
        SAMPLE
            .lines()
            .map(|line| if is_header(line) { header.into() } else { format!("{line}\n") })
            .collect()
    };
    let touching = with_headers_as("");
    let spaced: String = touching.chars().flat_map(|ch| [ch, ' ']).collect();
    let more = [
        touching.replace('\n', " "),
        spaced,
        with_headers_as("\n"),
        touching.replace('\n', "\n\n"),
        with_headers_as("A title\n").replace('\n', "\r\n\r\n"),
        with_headers_as("A title\n"),
        touching,
    ];
    for form in more {
        assert_eq!(ICEMAN.output("", &form), ICEMAN.output("", SAMPLE), "{form}");
    }
    let thick_floors = "XXXX\nX@#X\nXXXX\nXXXX\n".repeat(2);
    assert_eq!(ICEMAN.output("", thick_floors), "Case 1: R\nCase 2: R\n");
}

#[test]
fn a_flaw_is_located_however_its_row_is_written() {
    for (row, column) in [("X@...#@X", 7), ("X@…#@X", 5), ("  X @ . . . # @ X", 15)] {
        let error = format!("3 8\nXXXXXXXX\n{row}\nXXXXXXXX").parse::<iceman::Room>().unwrap_err();
        assert_eq!((error.line(), error.column()), (3, column), "{error}");
    }
}

#[test]
fn a_title_is_no_room_and_gets_no_warning() {
    for title in ["Box", "Xbox", "Ox", "n = 4", "The well\n========\n"] {
        let run = ICEMAN.run("", format!("{title}\nXXXX\nX@#X\nXXXX\n").repeat(2));
        assert_eq!((&*run.stdout, &*run.stderr), ("Case 1: R\nCase 2: R\n", ""), "{title}");
    }
}

#[test]
fn a_picture_or_a_lone_row_is_refused_and_is_not_answered_as_a_room() {
    for lines in ["Soo\nxoG\n", "@OX\nXO#\n", "...\n", "###\n", "\n.....\n\n", "XXXX\n"] {
        let run = ICEMAN.run("", [BRIDGE, lines, BRIDGE].concat());
        assert_eq!((run.status, &*run.stdout), (1, "Case 1: >RR\n"), "{run}");
        assert!(run.stderr.contains("not part of a case, remove"), "{run}");
    }
}

#[test]
fn a_title_in_utf_16_is_shown_whole() {
    let text = "\u{FEFF}My room 😊\nXXXX\nX@#X\nXXXX\n";
    let run =
        ICEMAN.run("show", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert!(run.stdout.starts_with("My room 😊\n") && run.stderr.is_empty(), "{run}");
}

#[test]
fn hundreds_of_bare_rooms_may_share_a_line() {
    let input = "XXXX X@#X XXXX XXXXX X#.@X XXXXX ".repeat(400);
    let widths: Vec<usize> =
        iceman::read(input.as_bytes()).map(|room| room.unwrap().cols()).collect();
    assert_eq!(widths, [4, 5].repeat(400));
}

#[test]
fn a_bare_grid_is_held_to_the_largest_room() {
    let most = iceman::Room::MAX_SIDE;
    let tall = |rows| format!("{}X@#X\nXXXX\n", "XXXX\n".repeat(rows - 2));
    let wide = |cols| ["XXX", "X@#", "XXX"].map(|row| format!("{row:X<cols$}\n")).concat();
    assert_eq!(ICEMAN.output("", tall(most) + &wide(most)), "Case 1: R\nCase 2: R\n");
    for room in [tall(most + 1), wide(most + 1)] {
        assert!(ICEMAN.run("", room).stderr.contains("over the limit"));
    }
}

#[test]
fn everyday_input() {
    let pdf = SAMPLE.replace(' ', "").replace('\n', " ");
    let more = [
        &pdf,
        &SAMPLE.to_lowercase(),
        SAMPLE.trim_end_matches("0\n"),
        &SAMPLE.replace('\n', ""),
        &SAMPLE.replace("X@.#X", "X @ . # X"),
    ];
    ICEMAN.assert_reads_alike("", SAMPLE, &more);
    let wide = ICEMAN.output("gen --seed 1 --rows 7", "").replace("0\n", "0 ");
    assert_eq!(ICEMAN.output("", wide.replacen("7 10", "710", 1)), ICEMAN.output("", wide));
}
