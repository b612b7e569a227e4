//! `show`: replay the answer, or the user's moves, step by step.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

use super::own_output::is_picture;
use super::picture::Screen;
use super::text::listed;
use super::write::{OutputFile, write_files};
use super::{Effort, Failure, Puzzle, Replay, Right, choose, entries, positive, print};
use crate::quoting::describe;
use crate::search::Outcome;

/// The arguments of `show`.
#[derive(Args, Debug)]
pub struct ShowArgs {
    /// The input; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// The case to show, counted from 1
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive)]
    case: NonZeroUsize,

    /// Replay these moves instead of the answer
    #[arg(long)]
    moves: Option<String>,

    /// Write a looping animation to PATH instead; `-` is standard output
    #[arg(long, value_name = "PATH")]
    svg: Option<PathBuf>,
}

/// What a picture shows: the solver's result, or the letters of the user's moves.
#[allow(missing_debug_implementations, reason = "an answer need not be `Debug`")]
pub enum Subject<'r, 'a, P: Puzzle + ?Sized> {
    /// The answer, or the proof that there is none.
    Right(Right<'r, 'a, P>),
    /// Each letter is one of [`Replay::LETTERS`].
    Moves(&'r str),
}

/// What a picture is drawn on.
#[derive(Debug)]
pub struct Canvas {
    /// The lines of the case's title.
    pub title: Vec<String>,
    /// The screen for a picture in text, or `None` for an animated SVG.
    pub screen: Option<Screen>,
}

impl ShowArgs {
    /// The title and the case to show, and the letters of `--moves`. Those may be in either case,
    /// and have white space between them.
    #[allow(clippy::type_complexity, reason = "three plain values")]
    pub fn read<P: Replay>(
        &self,
        puzzle: &P,
    ) -> Result<(Vec<String>, P::Case, Option<String>), Failure> {
        let (title, case) = choose(entries(puzzle, &self.file)?, &self.file, self.case)?;
        let moves = self.moves.as_ref().map(|text| letters(text, P::LETTERS)).transpose()?;
        Ok((title, case, moves))
    }
}

/// The moves in `text`, without white space, and spelt with the `allowed` letters.
fn letters(text: &str, allowed: &str) -> Result<String, Failure> {
    let mut moves = String::new();
    for (number, letter) in (1..).zip(text.split_whitespace().flat_map(str::chars)) {
        let spellings = [letter, letter.to_ascii_uppercase()];
        let Some(spelling) = spellings.into_iter().find(|&ch| allowed.contains(ch)) else {
            return Err(Failure::Usage(format!(
                "--moves: expected {} as move {number}, found {}",
                listed(allowed),
                describe(Some(letter))
            )));
        };
        moves.push(spelling);
    }
    Ok(moves)
}

/// Draws one case of a file. Returns the exit status.
pub fn show<P: Replay>(puzzle: &P, args: &ShowArgs, effort: &Effort) -> Result<u8, Failure> {
    let (title, case, moves) = args.read(puzzle)?;
    let canvas = Canvas { title, screen: args.svg.is_none().then(Screen::of_stdout) };
    let picture = effort.search(None, |budget| {
        // With `--moves`, those are drawn, and the case is not solved.
        let outcome = moves.is_none().then(|| puzzle.solve(&case, budget));
        let subject = match &outcome {
            None => Subject::Moves(moves.as_deref().unwrap_or_default()),
            Some(Outcome::Solved(answer)) => Subject::Right(Ok(answer)),
            Some(Outcome::Impossible(proof)) => Subject::Right(Err(proof)),
            Some(Outcome::Stopped(stop)) => return Err(Failure::Unknown(stop.to_string())),
        };
        puzzle.draw(&case, subject, &canvas, budget)
    })?;
    let Some(path) = &args.svg else { return print(&picture) };
    let file = OutputFile { path, bytes: picture.as_bytes(), may_replace: Some(&is_picture) };
    write_files(&[file], &[&args.file]).map(|()| 0)
}
