//! The logic of the game. It uses neither the terminal nor the solver: it says which question it
//! wants answered, and is given the answer later.

use std::collections::{HashMap, HashSet};

use super::levels::Level;
use crate::cli::turn::Turn;
use crate::room::rules::Idle;
use crate::room::sides::Side;
use crate::search::portfolio::Wanted;
use crate::{Answer, Move, Outcome, Proof, Room};

/// The solver's result for a position.
pub(super) type Advice = Outcome<Answer, Proof>;
/// A position to solve, and whether the answer must be a shortest one.
pub(super) type Question = (Room, Wanted);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Play(Move),
    /// Cast on the side that the iceman faces.
    Cast,
    Undo,
    Redo,
    Restart,
    Hint,
    Next,
    Previous,
    /// Go on to the next room, if this one is won.
    Proceed,
    Quit,
}

pub(super) struct Game {
    levels: Vec<Level>,
    level: usize,
    /// The history of moves. The turns from index `played` on were undone, and can be redone.
    turns: Vec<Turn>,
    played: usize,
    facing: Side,
    /// Why the last action, which was a move, did nothing.
    pub(super) idle: Option<Idle>,
    /// Why the last action could not read the file again.
    pub(super) reload_error: Option<String>,
    /// Whether the last action asked for a hint.
    pub(super) wants_hint: bool,
    /// The best result so far for each position.
    advice: HashMap<Room, Advice>,
    /// The rooms that have been searched for a shortest answer, with or without success.
    searched_for_shortest: HashSet<Room>,
}

impl Game {
    /// A game at the start of the level with this `number`, if there is one.
    pub(super) fn new(levels: Vec<Level>, number: usize) -> Option<Self> {
        let level = levels.iter().position(|level| level.number == number)?;
        Some(Self {
            levels,
            level,
            turns: Vec::new(),
            played: 0,
            facing: Side::Right,
            idle: None,
            reload_error: None,
            wants_hint: false,
            advice: HashMap::new(),
            searched_for_shortest: HashSet::new(),
        })
    }

    pub(super) fn level(&self) -> &Level {
        &self.levels[self.level]
    }

    /// The position of the current level, counted from 1, and the number of levels.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.level + 1, self.levels.len())
    }

    pub(super) fn room(&self) -> Room {
        self.turns[..self.played].last().map_or(self.level().room, |turn| turn.after)
    }

    pub(super) fn moves(&self) -> Vec<Move> {
        self.turns[..self.played].iter().map(|turn| turn.step).collect()
    }

    /// The solver's result for the start of the level, if it has one yet.
    pub(super) fn optimum(&self) -> Option<&Advice> {
        self.advice.get(&self.level().room)
    }

    /// The solver's result for the current position, if it has one yet.
    pub(super) fn hint(&self) -> Option<&Advice> {
        self.advice.get(&self.room())
    }

    /// The next question for the solver. In order of priority: any answer for the current position,
    /// any answer for the start, and a shortest answer for the start.
    pub(super) fn question(&self) -> Option<Question> {
        if !self.is_lost() && self.hint().is_none() {
            return Some((self.room(), Wanted::Any));
        }
        let start = self.level().room;
        let Some(optimum) = self.optimum() else { return Some((start, Wanted::Any)) };
        let may_be_shorter = matches!(optimum, Outcome::Solved(best) if !best.is_shortest());
        if may_be_shorter && !self.searched_for_shortest.contains(&start) {
            return Some((start, Wanted::FirstShortest));
        }
        None
    }

    /// Records the solver's `advice` on a question.
    pub(super) fn learn(&mut self, (mut room, wanted): Question, advice: Advice) {
        if wanted == Wanted::FirstShortest {
            self.searched_for_shortest.insert(room);
        }
        let Outcome::Solved(Answer { moves, at_least }) = advice else {
            self.advice.entry(room).or_insert(advice);
            return;
        };
        // Every suffix of an answer is an answer for a later position, so a player who follows the
        // hints needs no new search.
        for played in 0..=moves.len() {
            let at_least = at_least.saturating_sub(played as u32);
            self.learn_answer(room, Answer { moves: moves[played..].to_vec(), at_least });
            if let Some(&step) = moves.get(played) {
                room = room.play(step);
            }
        }
    }

    /// Merges `answer` with what is known of `room`. An answer is never replaced by a longer one, so
    /// the hints never lead in a circle.
    fn learn_answer(&mut self, room: Room, mut answer: Answer) {
        if let Some(Outcome::Solved(known)) = self.advice.remove(&room) {
            answer.at_least = answer.at_least.max(known.at_least);
            if known.moves.len() < answer.moves.len() {
                answer.moves = known.moves;
            }
        }
        self.advice.insert(room, Outcome::Solved(answer));
    }

    /// Replaces the levels with those that the file now holds, which must include the current
    /// level's number. If reading the file failed, it shows the reason instead.
    pub(super) fn reload(&mut self, levels: Result<Vec<Level>, String>) {
        let &Level { number, room, .. } = self.level();
        match levels {
            Ok(levels) => {
                self.level = levels.partition_point(|level| level.number < number);
                self.levels = levels;
                if self.level().room != room {
                    self.enter(self.level);
                }
            }
            Err(why) => self.reload_error = Some(why),
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        self.idle = None;
        self.reload_error = None;
        self.wants_hint = action == Action::Hint;
        match action {
            Action::Play(step) => self.play(step),
            Action::Cast => self.play(Move::cast(self.facing)),
            Action::Undo => self.played = self.played.saturating_sub(1),
            Action::Redo => self.played = (self.played + 1).min(self.turns.len()),
            Action::Restart => self.played = 0,
            Action::Next => self.enter(self.level + 1),
            // Before the first level the index wraps to `usize::MAX`, which `enter` ignores.
            Action::Previous => self.enter(self.level.wrapping_sub(1)),
            Action::Proceed if self.room().is_won() => self.enter(self.level + 1),
            Action::Proceed | Action::Hint | Action::Quit => {}
        }
    }

    /// Whether this position or an earlier one is proved impossible. No move can make such a room
    /// winnable again.
    pub(super) fn is_lost(&self) -> bool {
        let is_impossible = |room| matches!(self.advice.get(room), Some(Outcome::Impossible(_)));
        let played = &self.turns[..self.played];
        is_impossible(&self.level().room) || played.iter().any(|turn| is_impossible(&turn.after))
    }

    fn play(&mut self, step: Move) {
        if self.room().is_won() {
            return;
        }
        let turn = Turn::play(self.room(), step);
        self.facing = step.side();
        self.idle = turn.deed.err();
        if turn.deed.is_ok() {
            self.turns.truncate(self.played);
            self.turns.push(turn);
            self.played += 1;
        }
    }

    /// Starts the level with this index, if there is one.
    fn enter(&mut self, level: usize) {
        if level < self.levels.len() {
            self.level = level;
            self.played = 0;
            self.turns.clear();
        }
    }
}
