//! How a room is read, written and solved.

use std::io::{self, Write};
use std::time::Duration;

use common::input::Format;
use common::judge::text::spell;
use common::judge::{Effort, Field, JudgeFacts, JudgeLimits, LimitArgs, Puzzle, Status};
use itertools::chain;

use super::answer::{Found, what_is_proved};
use crate::parse::Rooms;
use crate::{Budget, Limit, Limits, Move, Outcome, Proof, Room, Solutions, Stats};

/// The judge's limits.
pub(super) const MAX_SIDE: usize = 10;
pub(super) const MAX_MOVES: usize = 15;

/// Stands for a number of answers that is too large to count.
const TOO_MANY: &str = "at least 2^128 - 1";

/// The shortest answer, if it is as the judge promises: the only one, and not too long.
pub(super) fn promised_answer(room: &Room) -> Option<Vec<Move>> {
    only_answer(room, MAX_MOVES)
}

/// The shortest answer, if it is the only one and has at most `max_moves`.
pub(super) fn only_answer(room: &Room, max_moves: usize) -> Option<Vec<Move>> {
    match count_answers(room, max_moves) {
        Outcome::Solved(found) if found.count == Some(1) => Some(found.first),
        _ => None,
    }
}

fn count_answers(room: &Room, max_moves: usize) -> Outcome<Solutions, Proof> {
    let limits = Limits::default().with_moves(max_moves as u32);
    crate::count_solutions(room, &mut Budget::new(limits))
}

/// The puzzle, for the functions of [`common::judge`], with the kind of answer that is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Iceman {
    /// The first shortest answer in ASCII order.
    First,
    /// That answer, and the number of shortest answers.
    Counted,
    /// Any answer, improved for this long.
    Any(Duration),
}

impl Iceman {
    pub(super) fn effort(self, limits: &LimitArgs) -> Effort {
        let mut effort = limits.effort();
        if self == Self::First {
            effort.tips.push("`--any` accepts an answer that may not be the shortest");
        }
        effort
    }
}

impl Puzzle for Iceman {
    type Case = Room;
    type Answer<'a> = Found;
    type Proof = Proof;

    /// UVa's format and limits.
    fn judge_facts(&self) -> JudgeFacts {
        JudgeFacts {
            closing_line: "0\n",
            limits: JudgeLimits { time: Duration::from_secs(3), ..JudgeLimits::DEFAULT },
            ..JudgeFacts::new("rooms: `n m`, then n rows of `X.@#O[]=`; `0` after the last")
        }
    }

    fn format(&self) -> impl Format<Case = Room> + Send {
        Rooms
    }

    fn write_case(&self, room: &Room) -> String {
        room.to_string()
    }

    fn solve(&self, room: &Room, budget: &mut Budget) -> Outcome<Found, Proof> {
        match *self {
            Self::First => crate::solve(room, budget).map(Found::First),
            Self::Counted => crate::count_solutions(room, budget).map(Found::Counted),
            Self::Any(extra) => crate::improve(room, extra, budget).map(Found::Any),
        }
    }

    fn write_answer(
        &self,
        number: usize,
        answer: Result<&Found, Status>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match answer {
            Ok(found @ Found::Counted(Solutions { count, .. })) => {
                let plural = if *count == Some(1) { "" } else { "s" };
                let count = count.map_or(TOO_MANY.into(), |count| count.to_string());
                writeln!(out, "Case {number}: {found} ({count} shortest answer{plural})")
            }
            Ok(found) => writeln!(out, "Case {number}: {found}"),
            Err(status) => writeln!(out, "Case {number}: {status}"),
        }
    }

    /// A second shortest answer, or what is proved about the length.
    fn remark(&self, room: &Room, found: &Found) -> Option<String> {
        match found {
            Found::Counted(Solutions { first, another: Some(another), .. }) => {
                let shared = first.iter().zip(another).take_while(|(a, b)| a == b).count();
                let number = shared + 1;
                let square = room.play_all(&first[..shared]).iceman();
                let another = spell(another);
                Some(format!(
                    "another shortest answer is {another}; it leaves the first at move {number}, on {square}"
                ))
            }
            Found::Any(answer) => Some(what_is_proved(answer)),
            _ => None,
        }
    }

    /// The fields of `--json`: the work of the search, and what a count or `--any` has found out.
    fn fields(&self, outcome: &Outcome<Found, Proof>, stats: Stats) -> Vec<Field> {
        let work = [Field::plain("states", stats.states), Field::plain("depth", stats.depth)];
        match outcome {
            Outcome::Solved(Found::Counted(Solutions { count, another, .. })) => {
                let count = match count {
                    Some(count) => Field::plain("solutions", count),
                    None => Field::text("solutions", TOO_MANY),
                };
                let another = another.as_ref().map(|moves| Field::text("another", spell(moves)));
                chain!([count], work, another).collect()
            }
            Outcome::Solved(Found::Any(answer)) => {
                let shortest = Field::plain("shortest", answer.is_shortest());
                let longer_than = Field::plain("longer_than", i64::from(answer.at_least) - 1);
                chain!([shortest, longer_than], work).collect()
            }
            Outcome::Impossible(_) if *self == Self::Counted => {
                chain!([Field::plain("solutions", 0)], work).collect()
            }
            _ => work.into(),
        }
    }

    /// The judge promises a small room with exactly one shortest answer, of at most `MAX_MOVES`.
    fn broken_promise(&self, room: &Room) -> Option<String> {
        let (rows, cols) = (room.rows(), room.cols());
        if rows.max(cols) > MAX_SIDE {
            return Some(format!(
                "the room is {rows}×{cols}; the judge's are at most {MAX_SIDE}×{MAX_SIDE}"
            ));
        }
        Some(match count_answers(room, MAX_MOVES) {
            Outcome::Solved(Solutions { another: None, .. }) => return None,
            Outcome::Solved(Solutions { first, another: Some(another), .. }) => {
                let (first, another) = (spell(&first), spell(&another));
                format!("the shortest answer is not unique: {first} and {another} both win")
            }
            Outcome::Impossible(_) => {
                "the room is impossible; the judge's all have an answer".into()
            }
            Outcome::Stopped(stop) if stop.limit == Limit::Moves => {
                format!("the room has no answer within the judge's {MAX_MOVES} moves")
            }
            Outcome::Stopped(stop) => format!("the room could not be decided: {stop}"),
        })
    }
}
