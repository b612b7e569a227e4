//! Magic Board's checker. It accepts only the shortest answer that comes first in ASCII order.

use common::judge::commands::{Check, Rejection, Reply, spell};
use common::judge::terminal::{counted, enough};

use super::options::{Format, LETTERS, MagicBoard};
use super::solve::USACO_LINE;
use crate::{Move, Pair};

impl Check for MagicBoard {
    /// The right answer.
    type Key = Vec<Move>;

    fn key(&mut self, pair: &Pair) -> Result<Vec<Move>, String> {
        let answer = self.limits.watch(None, |budget| self.solver.solve(pair, budget));
        answer.map_err(|stop| stop.to_string())
    }

    fn check(
        &self,
        _: usize,
        pair: &Pair,
        right: &Vec<Move>,
        reply: &mut Reply,
    ) -> Result<(), Rejection> {
        let mut moves = Vec::new();
        match self.judge.format {
            Format::Hdu => read_hdu(reply, &mut moves, right)?,
            Format::Usaco => read_usaco(reply, &mut moves)?,
        }
        let (end, length) = (pair.start.play_all(&moves), counted(moves.len() as u64, "move"));
        Err(Rejection::Answer(match right.len() {
            _ if moves == *right => return Ok(()),
            _ if moves.is_empty() => {
                format!("gives no moves, but the boards differ; the answer is {}", spell(right))
            }
            _ if end != pair.target => {
                format!("after {length} {} has become {end}, not {}", pair.start, pair.target)
            }
            0 => format!("arrives in {length}, but the boards are equal, and need none"),
            least if least < moves.len() => {
                format!("arrives in {length}; {}: {}", enough(least as u64), spell(right))
            }
            _ => format!("shortest, but {} comes before {}", spell(right), spell(&moves)),
        }))
    }

    fn right_answer(&self, _: usize, _: &Pair, right: &Vec<Move>) -> String {
        self.judge.format.write_answer(right)
    }
}

/// Adds a line's moves to `moves`, and returns how many it held.
fn read_line(reply: &mut Reply, moves: &mut Vec<Move>) -> Result<u64, Rejection> {
    reply.moves(LETTERS, 0, |_, step| {
        moves.push(step);
        Ok(())
    })
}

/// Reads one line of moves. If the right answer was printed with one move on each line, it returns
/// an error that says so. It cannot recognise a wrong answer in that form, since the next lines may
/// be the answers to the next cases.
fn read_hdu(reply: &mut Reply, moves: &mut Vec<Move>, right: &[Move]) -> Result<(), Rejection> {
    read_line(reply, moves)?;
    match right {
        [first, rest @ ..] if *moves == [*first] && !rest.is_empty() => {
            let is_next = |&step: &Move| lone_move(reply) == Some(step);
            if rest.iter().all(is_next) { Err(one_a_line()) } else { Ok(()) }
        }
        _ => Ok(()),
    }
}

/// Reads the number of moves, and then the moves, 60 to a line.
fn read_usaco(reply: &mut Reply, moves: &mut Vec<Move>) -> Result<(), Rejection> {
    let claimed = reply.number_line("the number of moves", 1 << 20)?;
    loop {
        let (on_line, given) = (read_line(reply, moves)?, moves.len() as u64);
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
    Move::ALL
        .into_iter()
        .find(|step| reply.eat(&step.to_string()))
        .filter(|_| reply.end_line().is_ok())
}

fn one_a_line() -> Rejection {
    Rejection::Format("the moves are one a line, as at IOI 1996; expected them side by side".into())
}
