//! How a pair is read, written and solved, in each judge's format.

use std::cell::RefCell;
use std::convert::Infallible;
use std::io::{self, Write};

use clap::{Args, ValueEnum};
use common::input::{self, Scanner};
use common::judge::text::spell;
use common::judge::{JudgeFacts, Puzzle, Status};
use common::search::{Budget, Outcome};

use super::block::solve_buffered;
use super::facts;
use crate::parse::Pairs;
use crate::{Pair, Solver, Width};

/// The number of moves on a full line of USACO's output.
pub(super) const USACO_LINE: usize = 60;

/// The puzzle, for the functions of [`common::judge`]. By default it has HDU's format.
#[derive(Debug)]
pub struct MagicBoard {
    pub(super) judge: Judge,
    /// It keeps its tables from pair to pair.
    solver: RefCell<Solver>,
}

impl Puzzle for MagicBoard {
    type Case = Pair;
    /// The letters of the moves.
    type Answer<'a> = String;
    /// Every pair has an answer.
    type Proof = Infallible;

    fn judge_facts(&self) -> JudgeFacts {
        match self.judge.format {
            Format::Hdu => facts::hdu(self.judge.width),
            Format::Usaco => facts::usaco(self.judge.width),
        }
    }

    fn format(&self) -> impl input::Format<Case = Pair> + Send {
        Pairs {
            width: self.judge.width,
            targets_only: self.judge.format == Format::Usaco,
            width_advice: " (for another width, use `--width`)",
            target_advice: " (for a target alone, use `--format usaco`)",
        }
    }

    fn write_case(&self, pair: &Pair) -> String {
        match self.judge.format {
            Format::Hdu => format!("{}\n{}\n", pair.start, pair.target),
            Format::Usaco => format!("{:#}\n", pair.target),
        }
    }

    fn solve(&self, pair: &Pair, budget: &mut Budget) -> Outcome<String, Infallible> {
        let answer = self.solver.borrow_mut().solve(pair, budget);
        answer.map_or_else(Outcome::Stopped, |moves| Outcome::Solved(spell(&moves)))
    }

    fn write_answer(
        &self,
        _: usize,
        answer: Result<&String, Status>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match answer {
            Ok(letters) => out.write_all(self.judge.format.lines_of(letters).as_bytes()),
            Err(status) => writeln!(out, "{status}"),
        }
    }

    fn solve_block(&self, scanner: &mut Scanner, lines: &mut Vec<u8>) -> usize {
        let is_hdu = self.judge.format == Format::Hdu && self.judge.width == Width::JUDGE;
        if is_hdu { solve_buffered(scanner, lines) } else { 0 }
    }

    /// A case of HDU has two lines, and a case of USACO has one.
    fn is_first_line(&self, _: &[u8], lines_above: usize) -> bool {
        lines_above == 2 || self.judge.format == Format::Usaco
    }
}

/// The options that select the format of a judge's tests.
#[derive(Args, Clone, Copy, Debug)]
pub(super) struct Judge {
    /// The number of columns: 3 to 8
    #[arg(long, value_name = "W", default_value = "4", value_parser = width)]
    pub(super) width: Width,

    /// The judge's format
    #[arg(long, value_enum, default_value_t = Format::Hdu)]
    pub(super) format: Format,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    /// A start and a target in, a line of moves out
    Hdu,
    /// A target in; the length out, then the moves, 60 a line
    Usaco,
}

impl Default for MagicBoard {
    fn default() -> Self {
        Judge { width: Width::JUDGE, format: Format::Hdu }.puzzle()
    }
}

impl Judge {
    pub(super) fn puzzle(self) -> MagicBoard {
        MagicBoard { judge: self, solver: RefCell::default() }
    }
}

impl Format {
    /// The output for an answer with these `letters`.
    pub(super) fn lines_of(self, letters: &str) -> String {
        match self {
            Self::Hdu => [letters, "\n"].concat(),
            Self::Usaco if letters.len() <= USACO_LINE => format!("{}\n{letters}\n", letters.len()),
            Self::Usaco => {
                let lines: Vec<_> =
                    letters.as_bytes().chunks(USACO_LINE).map(String::from_utf8_lossy).collect();
                format!("{}\n{}\n", letters.len(), lines.join("\n"))
            }
        }
    }
}

/// The parser of `--width`.
pub(super) fn width(text: &str) -> Result<Width, &'static str> {
    text.parse().ok().and_then(Width::new).ok_or("expected a width from 3 to 8")
}

#[test]
fn usaco_breaks_lines_after_sixty_moves() {
    let write = |length| Format::Usaco.lines_of(&"B".repeat(length));
    assert_eq!(write(0), "0\n\n");
    assert_eq!(write(60), format!("60\n{}\n", "B".repeat(60)));
    assert_eq!(write(61), format!("61\n{}\nB\n", "B".repeat(60)));
}
