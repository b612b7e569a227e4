//! Cases in any of four forms, each recognised by how it starts.

mod cells;
mod forms;
mod numbers;
mod start;

use std::io::Read;

use common::grid::{Direction, Pos};
use common::input::{Cases, Format, InputError, Scanner};
use common::search::Limit;

use crate::Trip;

/// Reads trips, one at a time: cases of `n m k` and n rows, literals as in TopCoder, Python or
/// JSON, Greed's samples and Moving AI maps.
///
/// ```
/// use steps_construct::Overrides;
///
/// let input = r##"{"..#", "#.."}, 3   Returns: "RDR""##;
/// let trip = steps_construct::read(input.as_bytes(), Overrides::default()).next().unwrap()?;
/// assert_eq!((trip.board().rows(), trip.steps()), (2, 3));
/// # Ok::<(), steps_construct::InputError>(())
/// ```
pub fn read<'a>(
    input: impl Read + Send + 'a,
    overrides: Overrides,
) -> impl Iterator<Item = Result<Trip, InputError>> {
    Cases::new(Scanner::new(input), overrides)
}

/// What to use instead of what the input says or implies. The default overrides nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overrides {
    /// The number of steps. A map, which states none, needs it.
    pub steps: Option<u64>,
    /// The start, instead of the top left.
    pub start: Option<Pos>,
    /// The goal, instead of the bottom right.
    pub goal: Option<Pos>,
    /// Text to append to the error for a map with no k. The command line uses it to name `--steps`.
    pub(crate) steps_advice: &'static str,
}

impl Format for Overrides {
    type Case = Trip;

    /// Skips the number of an example, reads a case in the form that its start shows, and applies
    /// the overrides to it.
    fn read_case(&self, scanner: &mut Scanner) -> Result<Option<Trip>, InputError> {
        let header = scanner.mark();
        // Most cases start with `n m k`. One or two digits and a space show that quickly, and then
        // the slower test for a label such as `0)` is skipped.
        let is_plain = matches!(
            scanner.buffered(),
            [b'0'..=b'9', b' ', ..] | [b'0'..=b'9', b'0'..=b'9', b' ', ..]
        );
        if !is_plain && start::is_label(scanner) {
            // Skip the label: its digits, and its `)` or `.`.
            scanner.skip_gap(|ch| ch.is_ascii_digit());
            scanner.bump();
            scanner.skip_blank();
        }
        let ends = [self.start, self.goal];
        let (board, steps) = match scanner.peek() {
            Some('0'..='9') => forms::plain(scanner),
            Some(_) if start::is_literal(scanner) => forms::literal(scanner),
            Some('-') if scanner.looking_at("--") => forms::greed(scanner),
            Some('t' | 'T') if scanner.looking_at("type") => forms::moving_ai(scanner, ends),
            _ => forms::plain(scanner),
        }?;
        let board = board.ok_or_else(|| {
            let error = scanner.error_at(header, "there is not enough memory for this board");
            error.stopped_by(Limit::Memory)
        })?;
        let Some(steps) = self.steps.or(steps) else {
            let advice = self.steps_advice;
            let message = format!("a map is not in the judge's form, and states no k{advice}");
            return Err(scanner.error_at(header, message));
        };
        let trip = Trip::new(board, steps).and_then(|trip| {
            let start = self.start.unwrap_or(trip.start);
            let goal = self.goal.unwrap_or(trip.goal);
            trip.between(start, goal)
        });
        trip.map(Some).map_err(|error| scanner.error_at(header, error.to_string()))
    }

    /// Whether a literal, a Greed sample or a Moving AI map starts at the cursor. Their first lines
    /// could otherwise be taken for titles.
    fn begins_case(&self, scanner: &mut Scanner) -> bool {
        start::is_literal(scanner)
            || start::is_labelled_literal(scanner)
            || start::is_keyword(scanner)
    }

    /// Whether `gap`, the text between two words of a line, seems to hold a row of a board: it has
    /// a `.` next to a `#`. The `#.` in a sentence that ends with `C#.` does not count.
    fn resembles_case(&self, gap: &str) -> bool {
        gap.contains(".#") || gap.contains("#.") && !gap.contains("C#.")
    }

    fn is_answer(&self, word: &str) -> bool {
        word.chars().all(|letter| Direction::from_letter(letter).is_some())
    }
}
