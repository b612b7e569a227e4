use common::judge::testing::snapshots;
use magic_board::Width;

use crate::{MAGIC, SAMPLE, WIDE};

snapshots! {
    repeated_tile: MAGIC.run("", [SAMPLE, "12345678\n12345671\n"].concat()),
    short_board: MAGIC.run("", "12345678\n1234567\n"),
    long_board: MAGIC.run("", "12345678\n123456781\n"),
    tile_out_of_range: MAGIC.run("", "12345678\n12345679\n"),
    letter_among_tiles: MAGIC.run("", "12345678\n1234x678\n"),
    no_target: MAGIC.run("", "12345678\n"),
    leading_count: MAGIC.run("", "1\n12345678\n17245368\n"),
    a_row_a_line: MAGIC.run("", "1 2 3 4\n8 7 6 5\n"),
    board_in_two_halves: MAGIC.run("", "1234 8765\n1234 8765\n"),
    boards_side_by_side: MAGIC.run("", "1 2 3 4    8 7 6 5\n8 7 6 5    1 2 3 4\n"),
    full_width_digits: MAGIC.run("", "12345678\n1724５368\n"),
    wide_board_without_width: MAGIC.run("", WIDE),
    wide_board_run_together: MAGIC.run("--width 5", "12345678910\n"),
    no_case: MAGIC.run("", "\n"),
    letters_for_tiles: MAGIC.run("", "bacdefgh\nabcdefgh\n"),
    sample_with_its_output: MAGIC.run("", "Sample Input\n12345678\n17245368\nSample Output\nC\n"),
    damaged_pair_after_a_title: MAGIC.run("", "12345678\n17245368\nA title\nl2345678\n17245368\n"),
    text_within_a_pair: MAGIC.run("", "12345678\nunknown\n12345678\n17245368\n"),
    fraction_for_a_tile: MAGIC.run("--format usaco", "1 2 3 4 5 6 7 8.5\n"),
    legacy_encoding: MAGIC.run("", b"\xCA\xE4\xC8\xEB\n12345678\n17245368\n"),
    board_cut_short_after_a_pair: MAGIC.run("", "12345678\n17245368\n123"),
    pair_with_dashes: MAGIC.run("", "12345678\n17245368\nstart 1234-5678\ntarget 8275-4631\n"),
    only_text: MAGIC.run("", "C\nAC\n"),
}

#[test]
fn any_leading_count_is_named() {
    for count in ["2", "12", "100", "1000000"] {
        let run = MAGIC.run("", format!("{count}\n{SAMPLE}"));
        assert!(run.stdout.is_empty() && run.stderr.contains("count of cases"), "{run}");
    }
}

#[test]
fn a_wider_gap_in_the_middle_is_refused_but_aligned_tiles_are_read() {
    for gap in ["  ", "\t", ", ", " | "] {
        let run = MAGIC.run("", format!("1 2 3 4{gap}8 7 6 5\n").repeat(8));
        assert_eq!((run.status, &*run.stdout), (1, ""), "{run}");
    }
    let aligned = " 1  2  3  4  5  6  7  8  9 10\n10  9  8  7  6  5  4  3  2  1\n";
    assert_eq!(MAGIC.output("--width 5", aligned), "A\n");
}

#[test]
fn a_target_may_have_one_tile_a_line() {
    let target = "2 6 8 4 5 7 3 1\n";
    let column = target.replace(' ', "\n");
    let expected = MAGIC.output("--format usaco", target.repeat(2));
    for input in [[target, &column].concat(), [&column, target].concat()] {
        assert_eq!(MAGIC.output("--format usaco", input), expected);
    }
    assert_eq!(MAGIC.run("--format usaco", [target, "2\n6\n8\n"].concat()).status, 1);
}

#[test]
fn a_labelled_board_is_never_skipped() {
    for line in ["start 1234 5678", "start 1234/5678", "to=12ab5678", "start １２３４５６７８"]
    {
        assert_eq!(MAGIC.run("", format!("{line}\n{SAMPLE}")).status, 1, "{line}");
    }
}

#[test]
fn the_library_names_no_flag() {
    for input in [WIDE, "12345678\n", "123456781\n"] {
        let error = magic_board::read(input.as_bytes(), Width::JUDGE).find_map(Result::err);
        assert!(!error.unwrap().message().contains("--"));
        assert!(MAGIC.run("", input).stderr.contains("use `--"));
    }
}

#[test]
fn an_error_after_the_fast_path_has_the_right_place() {
    let run = MAGIC.run("", SAMPLE.repeat(5000) + "12345678\n12344678\n");
    assert_eq!(run.stdout, "C\nAC\n".repeat(5000));
    assert!(run.stderr.starts_with("error: case 10001, line 20002, column 5:"), "{}", run.stderr);
}

#[test]
fn everyday_input() {
    let separated = |gap: &str| {
        SAMPLE.lines().map(|line| itertools::join(line.chars(), gap) + "\n").collect::<String>()
    };
    let spaces = separated(" ");
    let commas = separated(", ");
    let run_together = SAMPLE.replace('\n', "");
    let one_line = spaces.replace('\n', " ");
    MAGIC.assert_reads_alike("", SAMPLE, &[&run_together, &spaces, &commas, &one_line]);
    MAGIC.assert_reads_alike("--width 5", WIDE, &[]);
    MAGIC.assert_reads_alike("--format usaco", "2 6 8 4 5 7 3 1\n", &[]);
}
