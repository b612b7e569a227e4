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
        // Every pair has an answer, so there is never a proof that it has none.
        let right = right.unwrap_or_else(|never| match *never {});
        let mut moves = Vec::new();
        match self.judge.format {
            Format::Hdu => read_hdu(reply, &mut moves, right)?,
            Format::Usaco => read_usaco(reply, &mut moves)?,
        }
        if moves.iter().map(|step| step.letter()).eq(right.chars()) {
            return Ok(());
        }
        let end = pair.start.play_all(&moves);
        let length = counted(moves.len() as u64, "move");
        let fault = if moves.is_empty() {
            format!("gives no moves, but the boards differ; the answer is {right}")
        } else if end != pair.target {
            format!("after {length} {} has become {end}, not {}", pair.start, pair.target)
        } else if right.is_empty() {
            format!("arrives in {length}, but the boards are equal, and need none")
        } else if right.len() < moves.len() {
            format!("arrives in {length}; {}: {right}", enough(right.len() as u64))
        } else {
            format!("shortest, but {right} comes before {}", spell(&moves))
        };
        Err(Rejection::Answer(fault))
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
    // `Reply::moves` uses the right answer's length only to raise its limit on what it reads. Even
    // with 0, that limit is ample for any answer.
    let right_length = 0;
    reply.moves(Move::from_letter, right_length, |step| {
        moves.push(step);
        Ok(())
    })
}

/// Reads one line of moves. If the right answer was printed with one move on each line, it returns
/// an error that says so. It cannot recognise a wrong answer in that form, since the next lines may
/// be the answers to the next cases.
fn read_hdu(reply: &mut Reply, moves: &mut Vec<Move>, right: &str) -> Result<(), Rejection> {
    read_line(reply, moves)?;
    let [only] = moves[..] else { return Ok(()) };
    let mut right_moves = right.chars().filter_map(Move::from_letter);
    let is_one_a_line = right.len() > 1
        && right_moves.next() == Some(only)
        && right_moves.all(|step| lone_move(reply) == Some(step));
    if is_one_a_line { Err(one_a_line()) } else { Ok(()) }
}

/// Reads the number of moves, and then the moves, 60 to a line.
fn read_usaco(reply: &mut Reply, moves: &mut Vec<Move>) -> Result<(), Rejection> {
    /// Far more than any answer has.
    const MAX_CLAIMED_MOVES: u64 = 1 << 20;
    let claimed = reply.number_line("the number of moves", MAX_CLAIMED_MOVES)?;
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
