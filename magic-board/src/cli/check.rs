//! How somebody's moves are judged. Only the first shortest answer in ASCII order is accepted.

use common::judge::picture::Ending;
use common::judge::text::{counted, enough, spell};
use common::judge::{Canvas, Failure, Rejection, Replay, Reply, Right, Subject};
use common::search::Budget;

use super::playback::Playback;
use super::puzzle::{Format, USACO_LINE};
use super::{MagicBoard, show, svg};
use crate::{Move, Pair};

impl Replay for MagicBoard {
    const LETTERS: &str = "ABC";

    fn wins(&self, pair: &Pair, moves: &str) -> bool {
        Playback::new(*pair, moves).ending.wins
    }

    fn check(
        &self,
        _: usize,
        pair: &Pair,
        right: Right<Self>,
        reply: &mut Reply,
    ) -> Result<(), Rejection> {
        let right = right.unwrap_or_else(|never| match *never {});
        let mut moves = Vec::new();
        match self.judge.format {
            Format::Hdu => read_hdu(reply, &mut moves, right)?,
            Format::Usaco => read_usaco(reply, &mut moves)?,
        }
        let end = pair.start.play_all(&moves);
        let length = counted(moves.len() as u64, "move");
        Err(Rejection::Answer(match right.len() {
            _ if moves.iter().map(|step| step.letter()).eq(right.chars()) => return Ok(()),
            _ if moves.is_empty() => {
                format!("gives no moves, but the boards differ; the answer is {right}")
            }
            _ if end != pair.target => {
                format!("after {length} {} has become {end}, not {}", pair.start, pair.target)
            }
            0 => format!("arrives in {length}, but the boards are equal, and need none"),
            least if least < moves.len() => {
                format!("arrives in {length}; {}: {right}", enough(least as u64))
            }
            _ => format!("shortest, but {right} comes before {}", spell(&moves)),
        }))
    }

    fn draw(
        &self,
        pair: &Pair,
        subject: Subject<Self>,
        canvas: &Canvas,
        _: &mut Budget,
    ) -> Result<String, Failure> {
        let playback = match subject {
            Subject::Right(Ok(right)) => {
                Playback { ending: Ending::shortest(right.len()), ..Playback::new(*pair, right) }
            }
            Subject::Right(Err(never)) => match *never {},
            Subject::Moves(letters) => Playback::new(*pair, letters),
        };
        match canvas.screen {
            Some(screen) => Ok(show::draw(&playback, screen)),
            None => svg::animate(&playback).map_err(Failure::Refused),
        }
    }
}

/// Adds a line's moves to `moves`, and returns how many it held.
fn read_line(reply: &mut Reply, moves: &mut Vec<Move>) -> Result<u64, Rejection> {
    reply.moves(Move::from_letter, 0, |step| {
        moves.push(step);
        Ok(())
    })
}

/// Reads one line of moves. If the right answer was printed with one move on each line, it returns
/// an error that says so. It cannot recognise a wrong answer in that form, since the next lines may
/// be the answers to the next cases.
fn read_hdu(reply: &mut Reply, moves: &mut Vec<Move>, right: &str) -> Result<(), Rejection> {
    read_line(reply, moves)?;
    let mut right = right.chars().map(Move::from_letter);
    match moves[..] {
        [only] if right.next() == Some(Some(only)) && right.clone().next().is_some() => {
            if right.all(|step| lone_move(reply) == step) { Err(one_a_line()) } else { Ok(()) }
        }
        _ => Ok(()),
    }
}

/// Reads the number of moves, and then the moves, 60 to a line.
fn read_usaco(reply: &mut Reply, moves: &mut Vec<Move>) -> Result<(), Rejection> {
    let claimed = reply.number_line("the number of moves", 1 << 20)?;
    loop {
        let on_line = read_line(reply, moves)?;
        let given = moves.len() as u64;
        if on_line > USACO_LINE as u64 {
            return Err(Rejection::Format(format!(
                "a line holds {on_line} moves; expected at most {USACO_LINE}"
            )));
        } else if given == claimed {
            return Ok(());
        } else if given == 1 && claimed > 1 && lone_move(reply).is_some() {
            return Err(one_a_line());
        } else if given > claimed || on_line < USACO_LINE as u64 {
            return Err(Rejection::Answer(format!(
                "says {}, but gives {given}",
                counted(claimed, "move")
            )));
        }
    }
}

/// Reads the next line, and returns its move if it holds exactly one.
fn lone_move(reply: &mut Reply) -> Option<Move> {
    let step = Move::ALL.into_iter().find(|step| reply.eat(&step.to_string()))?;
    reply.end_line().is_ok().then_some(step)
}

fn one_a_line() -> Rejection {
    Rejection::Format("the moves are on separate lines; expected them side by side".into())
}
