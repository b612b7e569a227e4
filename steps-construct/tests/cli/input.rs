use common::judge::testing::snapshots;

use crate::{GREED, LITERAL, MAP, RING, SAMPLE, STEPS};

snapshots! {
    topcoder_literal: STEPS.run("", LITERAL),
    greed_sample: STEPS.run("", GREED),
    moving_ai_map: STEPS.run("--steps 5", MAP),
    start_on_water: STEPS.run("--steps 2 --from 1,0", MAP.replace('T', "W")),
    water_is_no_way_for_a_walk_on_land: STEPS.run("--steps 3", MAP.replace('G', "W")),
    map_without_steps: STEPS.run("", MAP),
    short_row: STEPS.run("", [RING, "2 3 3\n...\n..\n"].concat()),
    long_row: STEPS.run("", "2 3 3\n....\n...\n"),
    unknown_glyph: STEPS.run("", "2 3 3\n...\n.x.\n"),
    file_cut_short: STEPS.run("", "2 3 3\n...\n"),
    no_k: STEPS.run("", "2 3\n...\n...\n"),
    no_rows: STEPS.run("", "0 3 3\n"),
    too_many_cells: STEPS.run("", "40000 40000 3\n"),
    huge_side: STEPS.run("", "9000000000 1 3\n"),
    too_many_steps: STEPS.run("", "1 2 1000000000001\n..\n"),
    ragged_literal: STEPS.run("", "{\"...\", \"..\"} 3\n"),
    k_with_a_comma: STEPS.run("", "{\"..\"} 1,001\n"),
    leading_count: STEPS.run("", ["1\n", RING].concat()),
    sentence_after_returns: STEPS.run("", "9)\n{\"..\"}\n1\nReturns: \"R\"\nOne step will do.\n10)\n{\".#\"}\n1\nReturns: \"\"\n"),
    lone_number_after_a_case: STEPS.run("", [RING, "1\n", RING].concat()),
    list_of_lists: STEPS.run("", [RING, "grid = [[0, 0], [0, 1]], k = 2\n"].concat()),
    file_of_walks: STEPS.run("", "RDR\n\nDDRLRR\n"),
    row_after_a_title: STEPS.run("", [RING, "A title\n###\n"].concat()),
    stray_letter_after_the_last_row: STEPS.run("", "1 2 1\n..x\n"),
}

#[test]
fn a_number_is_read_whole() {
    let wrong = [
        "10^3",
        "10 ^ 3",
        "2.5",
        "2 000",
        "2 000 000 000",
        "2,000",
        "2_000",
        "2e3",
        "2k",
        "2 million",
    ];
    for form in ["{\".\"}\nK\n", "-- Example 0\n1\n.\nK\n", "1 1 K\n.\n"] {
        for number in wrong {
            let run = STEPS.run("", form.replace('K', number));
            assert!(run.status == 1 && run.stdout.is_empty(), "{run}");
        }
    }
    assert_eq!(STEPS.run("", "-- Example 0\n1.5\n").stdout, "");
}

#[test]
fn a_literal_may_be_written_as_in_python_or_json() {
    for form in [
        r##"["..#","#.."], 3"##,
        "[\n  '..#',\n  '#..',\n]\n3",
        r##"Input: board = ["..#", "#.."], k = 3"##,
        "board = ['..#', '#..']\nk = 3\nOutput: \"RDR\"",
        "k = 3\ngrid = ['..#', '#..']",
        r##"("..#", "#.."), 3"##,
        "board = (\n  '..#',\n  '#..',\n)\nk = 3",
        "K=3, ['..#', '#..']",
        "1. {\"..#\",\n \"#..\"}\n3\nReturns: \"RDR\"",
        "12.\n\n{\"..#\", \"#..\"}\n3",
    ] {
        let input = format!("{form}\n{RING}{form}\n{form}");
        assert_eq!(STEPS.output("", input), "RDR\nDDRLRR\nRDR\nRDR\n");
    }
}

#[test]
fn a_labelled_row_is_never_skipped() {
    for line in ["top=[#.] bottom=[..]", "row: .#", "(\".x\", \"..\"), 2"] {
        assert_eq!(STEPS.run("", format!("{line}\n{RING}")).status, 1, "{line}");
    }
}

#[test]
fn thousands_of_labelled_literals_may_share_a_line() {
    for mark in [')', '.'] {
        let input: String = (0..3000).map(|label| format!("{label}{mark} {{\"..\"}} 1 ")).collect();
        assert_eq!(STEPS.output("", input), "R\n".repeat(3000));
    }
}

#[test]
fn squares_may_be_spaced_in_every_form() {
    for (args, form) in [
        ("", "2 3 3\n. . #\n# . .\n"),
        ("", "{\". . #\", \"# . .\"}\n3\n"),
        ("", "-- Example 0\n2\n. . #\n# . .\n3\n"),
        ("--steps 3", "type octile\nheight 2\nwidth 3\nmap\n. . @\nT . .\n"),
    ] {
        assert_eq!(STEPS.output(args, form), "RDR\n", "{form}");
    }
    // On one line, they are a column.
    assert_eq!(STEPS.output("", "-- Example 0 2 . . 1"), "D\n");
}

#[test]
fn the_library_names_no_flag() {
    let error = steps_construct::read(MAP.as_bytes(), Default::default()).find_map(Result::err);
    assert!(!error.unwrap().message().contains("--"));
}

#[test]
fn everyday_input() {
    STEPS.assert_reads_alike("", SAMPLE, &[&SAMPLE.replace('\n', "")]);
    STEPS.assert_reads_alike("", LITERAL, &[&LITERAL.replace("\"..#\"", "“..#”")]);
    STEPS.assert_reads_alike("", GREED, &[]);
    STEPS.assert_reads_alike("--steps 5", MAP, &[]);
    STEPS.assert_reads_alike("", &STEPS.output("gen --seed 1 --count 200", ""), &[]);
}
