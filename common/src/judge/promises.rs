//! Finding where a test differs from what the judge promises.
//!
//! There is no second, strict parser. The test is cut into cases. Each case is read by the lenient
//! parser and written out again, and must come back byte for byte.

use std::io::{self, BufRead, BufReader, Read};

use super::Puzzle;
use super::text::counted;
use crate::input::{Cases, InputError, Scanner};
use crate::quoting::describe;

/// A case longer than this is refused without being parsed. The judges' cases are far shorter.
const MAX_CASE_BYTES: usize = 1 << 16;
/// This many broken promises fill a screen. The rest of the test is then not read.
pub(super) const MAX_BROKEN: usize = 5;

/// Finds the first promise that each case breaks, in the file of this `name`. It calls `visit` with
/// the text of each case.
pub(super) fn find_broken_promises<P: Puzzle>(
    puzzle: &P,
    (input, name): (&mut dyn Read, &str),
    visit: &mut dyn FnMut(&[u8]),
) -> io::Result<Vec<InputError>> {
    let closing_line = puzzle.judge_facts().closing_line;
    let mut pieces = Pieces { input: BufReader::new(input), name, next_line: Vec::new(), lines: 0 };
    let mut broken = Vec::new();
    let mut cases = 0;
    let mut has_read_closing_line = false;
    while broken.len() < MAX_BROKEN {
        let piece = pieces.next(&|line, above| puzzle.is_first_line(line, above))?;
        let needs_closing_line = !closing_line.is_empty() && !has_read_closing_line;
        if piece.text.is_empty() {
            if cases == 0 {
                broken.push(piece.error_at(0, "expected at least one case"));
            } else if needs_closing_line {
                let message = format!("expected the closing line `{}`", closing_line.trim_end());
                broken.push(piece.error_at(0, &message));
            }
            break;
        }
        if has_read_closing_line {
            broken.push(piece.error_at(0, "expected nothing after the closing line"));
            break;
        }
        if needs_closing_line && piece.text.trim_ascii() == closing_line.as_bytes().trim_ascii() {
            broken.extend(piece.compare(closing_line).err());
            has_read_closing_line = true;
            continue;
        }
        if piece.text.len() > MAX_CASE_BYTES {
            broken
                .push(piece.error_at(0, "the case is far beyond the judge's limits: over 64 KiB"));
            break;
        }
        cases += 1;
        visit(&piece.text);
        if let Err(error) = piece.check(puzzle, cases) {
            broken.push(error.in_case(cases));
        }
    }
    Ok(broken)
}

/// The message for a test with more cases than the `max` of its format.
pub(super) fn too_many_cases(max: usize) -> String {
    format!("a test in this format holds only {}", counted(max as u64, "case"))
}

/// Cuts a test into pieces, one for each case, without parsing it. So an error in one case does not
/// stop the later cases from being checked.
struct Pieces<'a> {
    input: BufReader<&'a mut dyn Read>,
    name: &'a str,
    /// A line that was read ahead: the first of the next piece.
    next_line: Vec<u8>,
    /// The number of lines in the pieces so far.
    lines: u64,
}

impl<'a> Pieces<'a> {
    /// The next piece, which is empty at the end of the test. `is_first_line` tells whether a line
    /// begins a case, given the line and the number of non-blank lines before it in this piece.
    fn next(&mut self, is_first_line: &dyn Fn(&[u8], usize) -> bool) -> io::Result<Piece<'a>> {
        let mut text = Vec::new();
        let mut filled_lines = 0;
        while text.len() <= MAX_CASE_BYTES {
            if self.next_line.is_empty() {
                let mut input = self.input.by_ref().take(MAX_CASE_BYTES as u64 + 1);
                input.read_until(b'\n', &mut self.next_line)?;
            }
            let line = self.next_line.trim_ascii();
            let is_end_of_test = self.next_line.is_empty();
            let begins_next_case =
                filled_lines > 0 && !line.is_empty() && is_first_line(line, filled_lines);
            if is_end_of_test || begins_next_case {
                break;
            }
            filled_lines += usize::from(!line.is_empty());
            text.append(&mut self.next_line);
        }
        let lines_before = self.lines;
        self.lines += text.iter().filter(|&&byte| byte == b'\n').count() as u64;
        Ok(Piece { text, name: self.name, lines_before })
    }
}

/// The lines of one case, or the closing line.
struct Piece<'a> {
    text: Vec<u8>,
    name: &'a str,
    lines_before: u64,
}

impl Piece<'_> {
    /// Fails at the first promise that this piece breaks, as the case with this `number`.
    fn check(&self, puzzle: &impl Puzzle, number: usize) -> Result<(), InputError> {
        if number > puzzle.judge_facts().max_cases {
            return Err(self.error_at(0, &too_many_cases(puzzle.judge_facts().max_cases)));
        }
        let mut cases = Cases::new(self.scan(), puzzle.format());
        let case = cases.next().unwrap_or_else(|| Err(self.error_at(0, "expected a case")))?;
        // The lenient parser only warns of some faults, but a judge's test may have none.
        if let Some(warning) = cases.take_warnings().into_iter().next() {
            return Err(warning);
        }
        self.compare(&puzzle.write_case(&case))?;
        match puzzle.broken_promise(&case) {
            Some(broken) => Err(self.error_at(0, &broken)),
            None => Ok(()),
        }
    }

    /// Fails at the first byte that differs from `exact`.
    fn compare(&self, exact: &str) -> Result<(), InputError> {
        if self.text == exact.as_bytes() {
            return Ok(());
        }
        let same = self.text.iter().zip(exact.bytes()).take_while(|&(&a, b)| a == b).count();
        let found = match String::from_utf8_lossy(&self.text[same..]).chars().next() {
            Some('\u{FEFF}') => "a byte order mark".into(),
            found => describe(found),
        };
        let wanted = exact[same..].chars().next();
        let wanted = wanted.map_or("the end of the case".into(), |ch| describe(Some(ch)));
        Err(self.error_at(same, &format!("expected {wanted}, found {found}")))
    }

    /// An error after the first `offset` characters.
    fn error_at(&self, offset: usize, message: &str) -> InputError {
        /// An error quotes only text that is buffered, so this much more is read first.
        const QUOTED_BYTES: usize = 256;
        let mut scanner = self.scan();
        scanner.ahead(offset + QUOTED_BYTES);
        for _ in 0..offset {
            scanner.bump();
        }
        scanner.error_at(scanner.mark(), message)
    }

    /// A scanner of this piece, whose errors give the name and the line numbers of the whole file.
    fn scan(&self) -> Scanner<'_> {
        let is_typed = false;
        let scanner = Scanner::new(self.text.as_slice()).of_file(self.name.into(), is_typed);
        scanner.after_lines(self.lines_before)
    }
}
