//! The scanner, on a format whose cases are single numbers.

use std::io::{self, Read};

use common::input::{Cases, Format, InputError, Scanner};
use common::judge::testing::everyday_forms;

struct Numbers;

impl Format for Numbers {
    type Case = u64;

    const HAS_TITLES: bool = true;

    fn read_case(&self, scanner: &mut Scanner) -> Result<Option<u64>, InputError> {
        scanner.number("a number", 999).map(Some)
    }
}

fn read(input: impl Read + Send) -> Result<Vec<u64>, InputError> {
    Cases::new(Scanner::new(input), Numbers).collect()
}

#[test]
fn long_inputs_survive_every_form_across_buffer_edges() {
    let numbers: Vec<u64> = (0..40_000).map(|index| index % 1000).collect();
    let clean: String = numbers.iter().map(|number| format!("{number}\n")).collect();
    // UTF-16 is decoded where a command opens its file.
    for (name, form) in everyday_forms(&clean).iter().filter(|it| !it.0.starts_with("UTF-16")) {
        assert!(read(&**form).as_ref() == Ok(&numbers), "{name}");
    }
}

#[test]
fn an_error_counts_characters_and_quotes_a_window_of_a_long_line() {
    let text = format!("1\r\n{}\u{A0}é\u{1B}[2J{}", "2 ".repeat(50_000), " 3".repeat(50));
    let error = read(text.as_bytes()).unwrap_err();
    assert_eq!((error.case(), error.line(), error.column()), (Some(50_002), 2, 100_002));
    let report = format!("{error:#}");
    let lines: Vec<&str> = report.lines().collect();
    let under_mark = lines[2].chars().nth(lines[3].len() - 1);
    assert_eq!(under_mark, Some('é'));
    assert!(report.len() < 400 && !report.contains('\u{1B}'), "{report}");
}

#[test]
fn text_is_skipped_wherever_it_stands() {
    for text in [
        "Example 2:",
        "### Input",
        "```text",
        "HDU 1430",
        "Take 3, or 2",
        "---",
        "\u{1B}[1mBold\u{1B}[0m",
    ] {
        assert_eq!(
            read(format!("{text}\n7\n{text}\n8 {text}").as_bytes()),
            Ok(vec![7, 8]),
            "{text}"
        );
    }
}

#[test]
fn what_might_be_data_is_never_skipped() {
    for data in [
        "case 3 3 6",
        "grid = [[0,0],[0,1]], 2",
        "room: WWWW WPGW WWWW",
        "Soo\nxoG",
        "[123]\n[654]",
        "rock rock rock",
        "grid = ['oxoo', 'ooxo', 'xooo']",
        "start ABCDEFGH\ntarget AGBDECFH",
        "l2345678",
        "１２",
        "**?*",
        "row *#*",
        "row * # *",
        "row: \".#\"",
        "row: [0, 1, 1]",
        "Soo\n\nxoG",
        "So.x\nxo.G",
        "oxo\noxo",
        "a\0b",
    ] {
        assert!(read(format!("7\nremark\n{data}\n8").as_bytes()).is_err(), "{data}");
    }
}

#[test]
fn text_that_touches_a_case_is_an_error() {
    assert!(Cases::new(Scanner::new(&b"7.5"[..]), Numbers).next().unwrap().is_err());
}

#[test]
fn text_alone_is_an_error() {
    assert_eq!(read(&b"\n"[..]), Ok(vec![]));
    for text in ["Not Found\n", "Dear reader,\nhello\n"] {
        assert!(read(text.as_bytes()).unwrap_err().message().starts_with("no case was found"));
    }
}

#[test]
fn a_title_is_the_paragraph_above_its_case() {
    let text = "One\n1\n2\nA remark\n\nThree\n=====\nand \u{202E}more\n3";
    let mut cases = Cases::new(Scanner::new(text.as_bytes()), Numbers);
    // The warning stays if the title is not all that was passed over.
    for (title, warnings) in [(&["One"][..], 0), (&[], 0), (&["Three", "and \u{FFFD}more"], 1)] {
        cases.next().unwrap().unwrap();
        assert_eq!(cases.take_title(), title);
        assert_eq!(cases.take_warnings().len(), warnings);
    }
}

#[test]
fn a_case_is_given_before_any_more_is_read() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("waited for more input")
        }
    }
    for text in ["7\n", "Sample Input\n7\n", "样例\n7 # a comment\n"] {
        let mut cases = Cases::new(Scanner::new(text.as_bytes().chain(Silent)), Numbers);
        assert_eq!(cases.next(), Some(Ok(7)), "{text}");
    }
}

#[test]
fn endless_inputs_are_refused() {
    for byte in *b" \n07a\0" {
        assert!(read(io::repeat(byte)).is_err(), "{byte}");
    }
}

#[test]
fn a_failed_read_is_not_taken_for_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let mut cases = Cases::new(Scanner::new(b"1 2".chain(Broken)), Numbers);
    assert_eq!(cases.next(), Some(Ok(1)));
    assert_eq!(cases.next().unwrap().unwrap_err().message(), "cannot read the input: unplugged");
}
