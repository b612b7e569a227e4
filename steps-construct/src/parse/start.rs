//! Which form a case has, judged by looking ahead at how it starts.
//!
//! Each test reads only as far as it must, so a case on a pipe or on a very long line costs no more
//! than any other.
//!
//! A *literal* is a case written as in a programming language: a list of quoted rows, and k, the
//! number of steps. The methods of [`Ahead`] consume what they match, but the scanner does not move.

use std::iter::Peekable;

use common::input::Scanner;
use itertools::Itertools;

/// The quotation marks around a row: straight, or as a word processor curls them.
pub(super) const QUOTES: &str = "\"'“”‘’";

/// How many characters a test may look at.
const MAX_CHARS: usize = 256;

/// Whether a list of rows starts at the cursor, or a name and then a list: `{`, `["..`,
/// `("..",`, `board = ["..` or `k = 3, board = ["..`.
pub(super) fn is_literal(scanner: &mut Scanner) -> bool {
    scanner.peek() == Some('{') || ahead(scanner).literal()
}

/// Whether a *label* is at the cursor. A label is the number of an example: `0)` in TopCoder's
/// statement, and `1.` in its archive. `1.` might begin a fraction, so it counts only if a literal
/// follows.
pub(super) fn is_label(scanner: &mut Scanner) -> bool {
    let mut ahead = ahead(scanner);
    ahead.digits() && (ahead.eat(")") || ahead.eat(".") && ahead.literal())
}

/// Whether a label and then a literal start at the cursor.
pub(super) fn is_labelled_literal(scanner: &mut Scanner) -> bool {
    let mut ahead = ahead(scanner);
    // `eat` takes one character: either `)` or `.`.
    ahead.digits() && ahead.eat(").") && ahead.literal()
}

/// Whether `k =` is at the cursor.
pub(super) fn is_steps_name(scanner: &mut Scanner) -> bool {
    scanner.looking_at("k") && ahead(scanner).name().as_deref() == Some("k")
}

/// Whether the first words of a Greed sample or of a Moving AI map are at the cursor.
pub(super) fn is_keyword(scanner: &mut Scanner) -> bool {
    ["--example", "typeoctile"].into_iter().any(|words| {
        // White space and case are ignored, so these match `-- Example` and `type octile`.
        let mut found = ahead(scanner).0.filter(|ch| !ch.is_whitespace());
        words.chars().all(|letter| found.next().is_some_and(|ch| ch.eq_ignore_ascii_case(&letter)))
    })
}

/// Whether the line goes on with `n m k`: exactly three numbers. `n` and `m` must not start with 0,
/// so that the end of `1 000 000 000` is not taken for a header.
pub(super) fn is_header(scanner: &mut Scanner) -> bool {
    let mut ahead = ahead(scanner);
    let mut side = || !ahead.eat("0") && ahead.number();
    let has_three_numbers = side() && side() && ahead.number();
    let has_a_fourth = has_three_numbers && ahead.number();
    has_three_numbers && !has_a_fourth
}

/// Whether exactly `count` cells come next, separated by white space, and then a number.
pub(super) fn is_column(scanner: &mut Scanner, count: usize) -> bool {
    /// What is looked at stays in memory, so a huge `count` must not raise the limit further.
    const MAX_COUNT: usize = 1 << 16;
    let mut cells = 0;
    let mut follows_cell = false;
    for ch in scanner.chars_ahead().take(MAX_CHARS * count.min(MAX_COUNT)) {
        match ch {
            ' ' | '\n' => follows_cell = false,
            '.' | '#' if !follows_cell && cells < count => {
                cells += 1;
                follows_cell = true;
            }
            _ => return cells == count && ch.is_ascii_digit(),
        }
    }
    false
}

fn ahead(scanner: &mut Scanner) -> Ahead<impl Iterator<Item = char>> {
    Ahead(scanner.chars_ahead().take(MAX_CHARS).peekable())
}

/// The characters ahead of the scanner. Each method takes what it names, and says whether that was
/// there.
struct Ahead<Chars: Iterator>(Peekable<Chars>);

impl<Chars: Iterator<Item = char>> Ahead<Chars> {
    /// The start of a literal, as [`is_literal`] describes it.
    fn literal(&mut self) -> bool {
        self.skip(" \n");
        let mut name = self.name();
        if name.as_deref() == Some("k") {
            self.number();
            self.eat(",");
            self.skip(" \n");
            name = self.name();
            // After `k = 3`, a list with no name counts only as Python writes it. A TopCoder
            // literal, in braces, has its own k after it, so a `k = 3` before it is no part of it.
            if name.as_deref() == Some("") {
                return self.list();
            }
        }
        name.is_some() && (self.eat("{") || self.list())
    }

    /// The start of Python's list or tuple. A title may begin with a bracket too, so a quoted row
    /// must follow. A list of lists also counts, so that it is reported as an error and not skipped
    /// as text.
    fn list(&mut self) -> bool {
        if self.eat("(") {
            self.skip(" \n");
            let has_row = self.eat(QUOTES) && self.eat(".#…");
            self.skip(".#… ");
            // A remark such as `('.' is empty)` goes on with a word.
            self.eat(QUOTES);
            self.skip(" ");
            return has_row && !self.0.peek().is_some_and(|next| next.is_alphabetic());
        }
        if !self.eat("[") {
            return false;
        }
        self.skip(" \n");
        let is_nested = self.eat("[");
        self.eat(QUOTES) && self.eat(".#…") || is_nested && self.number()
    }

    /// A name, its `=` or `:`, and the spaces after that. Returns the name in lower case. It is
    /// empty if no letter comes next, and `None` if letters come without the `=`.
    fn name(&mut self) -> Option<String> {
        let name: String =
            self.0.peeking_take_while(|&ch| ch.is_ascii_alphabetic() || ch == '_').collect();
        self.skip(" ");
        let is_name = name.is_empty() || self.eat("=:");
        self.skip(" ");
        is_name.then(|| name.to_ascii_lowercase())
    }

    /// A number, and the spaces after it.
    fn number(&mut self) -> bool {
        let is_there = self.digits();
        self.skip(" ");
        is_there
    }

    fn digits(&mut self) -> bool {
        self.0.peeking_take_while(char::is_ascii_digit).count() > 0
    }

    /// Takes one character, if it is among the `wanted`.
    fn eat(&mut self, wanted: &str) -> bool {
        self.0.next_if(|&ch| wanted.contains(ch)).is_some()
    }

    fn skip(&mut self, unwanted: &str) {
        while self.eat(unwanted) {}
    }
}
