//! Feeds arbitrary bytes to a puzzle's parser, validator and checker.

use std::io::{self, Read};

use crate::input::{Cases, InputError, Scanner};
use crate::judge::own_output::is_report;
use crate::judge::promises::find_broken_promises;
use crate::judge::verdict::{Verdict, judge, right_output};
use crate::judge::{Effort, Replay, Rng};

/// Parses and validates any `input`, and judges any `output` for it. Asserts that the size of a read
/// changes nothing, that a valid test parses, that bad input gets no verdict but `Fail`, and that
/// the checker's report is recognised as our own output, which may be overwritten.
pub fn exercise(puzzle: &impl Replay, input: &[u8], output: &[u8]) {
    let read = |scanner| -> Vec<_> {
        // The quoted line is left out, because it depends on how much had been read.
        let place = |error: InputError| format!("{error:#}").lines().next().map(String::from);
        Cases::new(scanner, puzzle.format())
            .map(|case| case.map(|case| puzzle.write_case(&case)).map_err(place))
            .collect()
    };
    let cases = read(Scanner::new(input));
    assert_eq!(
        cases,
        read(Scanner::new(ByteByByte(input))),
        "the size of a read changed the result"
    );

    let is_valid =
        find_broken_promises(puzzle, (&mut { input }, ""), &mut |_| ()).unwrap().is_empty();
    assert!(!is_valid || cases.iter().all(Result::is_ok), "a valid test does not parse");

    let test = &mut Cases::new(Scanner::new(input), puzzle.format());
    let verdict = judge(puzzle, &Effort::default(), test, Scanner::new(output), None).verdict;
    assert!(
        cases.iter().all(Result::is_ok) || matches!(verdict, Verdict::Fail(_)),
        "bad input was judged"
    );
    // A judge may give the same path for the report of the next test.
    let reports = [verdict.reason() + "\n", format!("{verdict}\n")];
    assert!(
        reports.iter().all(|report| is_report(report.as_bytes())),
        "no pattern in own_output.rs matches: {verdict}"
    );
}

/// [`exercise`] on a thousand seeded corruptions of a right input and its output.
pub fn exercise_mutations(puzzle: &impl Replay, input: &str) {
    let test = Cases::new(Scanner::new(input.as_bytes()), puzzle.format()).map(Result::unwrap);
    let output = &right_output(puzzle, &test.collect::<Vec<_>>()).unwrap();
    let mut rng = Rng::new(1);
    for round in 0..1000 {
        let mut texts = [input, output].map(|text| text.as_bytes().to_vec());
        for _ in 0..rng.within(1..=4) {
            // Even rounds corrupt the input, and odd rounds the output.
            mutate(&mut texts[round % 2], &mut rng);
        }
        exercise(puzzle, &texts[0], &texts[1]);
    }
}

/// Cuts `text` short, or replaces up to two of its bytes.
fn mutate(text: &mut Vec<u8>, rng: &mut Rng) {
    const TROUBLESOME: [&str; 12] =
        ["\r", "\n", " ", "0", "9999999999", "…", "\u{FEFF}", "\0", "\"", ",", "-", "é"];
    let at = rng.below(text.len() + 1);
    let from = rng.below(text.len() + 1);
    let end = (at + rng.below(3)).min(text.len());
    // The new bytes are random, troublesome, or copied from elsewhere in the text.
    let patch = match rng.below(8) {
        0 => return text.truncate(at),
        1 => vec![rng.below(256) as u8],
        2 | 3 => TROUBLESOME[rng.below(TROUBLESOME.len())].into(),
        _ => text[from..(from + end - at).min(text.len())].to_vec(),
    };
    text.splice(at..end, patch);
}

/// Gives one byte for each read. Then no fast path applies, and every multi-byte character is split.
struct ByteByByte<'a>(&'a [u8]);

impl Read for ByteByByte<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}
