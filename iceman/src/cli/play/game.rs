//! The game, with no terminal and no solver: it asks for advice, and is told it later.

use std::collections::{HashMap, HashSet};

use super::levels::Level;
use crate::cli::replay::Turn;
use crate::room::rules::Idle;
use crate::room::sides::Side;
use crate::search::portfolio::Wanted;
use crate::{Answer, Move, Outcome, Proof, Room};

/// What the solver says of a position.
pub(super) type Advice = Outcome<Answer, Proof>;
/// A position, and whether only a shortest answer will do for it.
pub(super) type Question = (Room, Wanted);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Play(Move),
    /// Cast on the side that he last turned to.
    Cast,
    Undo,
    Redo,
    Restart,
    Hint,
    Next,
    Previous,
    /// Go on to the next room, if this one is won.
    Proceed,
}

/// What the player should hear now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Notice {
    Won,
    Lost,
    Idle(Idle),
    Hint {
        step: Move,
        moves_left: usize,
        is_shortest: bool,
    },
    /// Why the file could not be read again.
    Stale(String),
    Thinking,
    TooHard,
}

pub(super) struct Game {
    levels: Vec<Level>,
    level: usize,
    /// Every turn taken. Those past `played` were undone, and can be redone.
    turns: Vec<Turn>,
    played: usize,
    facing: Side,
    /// What went wrong with the last action.
    mishap: Option<Notice>,
    wants_hint: bool,
    advice: HashMap<Room, Advice>,
    /// The rooms for which a shortest answer has been sought.
    studied: HashSet<Room>,
}

impl Game {
    /// A game at the start of the level with this `number`, if there is one.
    pub(super) fn new(levels: Vec<Level>, number: usize) -> Option<Self> {
        levels.iter().position(|level| level.number == number).map(|level| Self {
            levels,
            level,
            turns: Vec::new(),
            played: 0,
            facing: Side::Right,
            mishap: None,
            wants_hint: false,
            advice: HashMap::new(),
            studied: HashSet::new(),
        })
    }

    pub(super) fn level(&self) -> &Level {
        &self.levels[self.level]
    }

    /// The level's number from 1, and the number of levels.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.level + 1, self.levels.len())
    }

    pub(super) fn room(&self) -> Room {
        self.turns[..self.played].last().map_or(self.level().room, |turn| turn.after)
    }

    pub(super) fn moves(&self) -> Vec<Move> {
        self.turns[..self.played].iter().map(|turn| turn.step).collect()
    }

    /// What is known of the level's start.
    pub(super) fn optimum(&self) -> Option<&Advice> {
        self.advice.get(&self.level().room)
    }

    pub(super) fn notice(&self) -> Option<Notice> {
        match (self.advice.get(&self.room()), &self.mishap) {
            (_, Some(Notice::Stale(_))) => self.mishap.clone(),
            _ if self.room().is_won() => Some(Notice::Won),
            _ if self.is_lost() => Some(Notice::Lost),
            _ if !self.wants_hint => self.mishap.clone(),
            (Some(Outcome::Solved(answer)), _) => answer.moves.first().map(|&step| Notice::Hint {
                step,
                moves_left: answer.moves.len(),
                is_shortest: answer.is_shortest(),
            }),
            (Some(_), _) => Some(Notice::TooHard),
            (None, _) => Some(Notice::Thinking),
        }
    }

    /// What most needs advice: the present position, then the start, then the start's best answer.
    pub(super) fn question(&self) -> Option<Question> {
        let (present, start) = ((!self.is_lost()).then(|| self.room()), self.level().room);
        let unknown =
            present.into_iter().chain([start]).find(|room| !self.advice.contains_key(room));
        let is_rough = matches!(self.optimum(), Some(Outcome::Solved(best)) if !best.is_shortest());
        let study =
            (is_rough && !self.studied.contains(&start)).then_some((start, Wanted::FirstShortest));
        unknown.map(|room| (room, Wanted::Any)).or(study)
    }

    pub(super) fn learn(&mut self, (mut room, wanted): Question, advice: Advice) {
        self.studied.extend((wanted == Wanted::FirstShortest).then_some(room));
        let Outcome::Solved(Answer { moves, at_least }) = advice else {
            self.advice.entry(room).or_insert(advice);
            return;
        };
        // The rest of an answer is an answer too, so following hints needs no more thought. None
        // is ever replaced by a longer one, so hints never lead in a circle.
        for played in 0..=moves.len() {
            let mut rest = Answer {
                moves: moves[played..].to_vec(),
                at_least: at_least.saturating_sub(played as u32),
            };
            if let Some(Outcome::Solved(known)) = self.advice.remove(&room) {
                rest.at_least = rest.at_least.max(known.at_least);
                if known.moves.len() < rest.moves.len() {
                    rest.moves = known.moves;
                }
            }
            self.advice.insert(room, Outcome::Solved(rest));
            room = room.play_all(moves.get(played..=played).unwrap_or_default());
        }
    }

    /// Takes the `levels` that its file now holds, which include the present one.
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
            Err(why) => self.mishap = Some(Notice::Stale(why)),
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        (self.mishap, self.wants_hint) = (None, action == Action::Hint);
        match action {
            Action::Play(step) => self.play(step),
            Action::Cast if self.facing == Side::Left => self.play(Move::CastLeft),
            Action::Cast => self.play(Move::CastRight),
            Action::Undo => self.played = self.played.saturating_sub(1),
            Action::Redo => self.played = (self.played + 1).min(self.turns.len()),
            Action::Restart => self.played = 0,
            Action::Next => self.enter(self.level + 1),
            Action::Previous => self.enter(self.level.wrapping_sub(1)),
            Action::Proceed if self.room().is_won() => self.enter(self.level + 1),
            Action::Proceed | Action::Hint => {}
        }
    }

    /// A room that cannot be won stays so, whatever he does next.
    fn is_lost(&self) -> bool {
        let past =
            self.turns[..self.played].iter().map(|turn| &turn.after).chain([&self.level().room]);
        past.filter_map(|room| self.advice.get(room))
            .any(|advice| matches!(advice, Outcome::Impossible(_)))
    }

    fn play(&mut self, step: Move) {
        if self.room().is_won() {
            return;
        }
        let turn = Turn::play(self.room(), step);
        (self.facing, self.mishap) = (step.side(), turn.deed.err().map(Notice::Idle));
        if turn.deed.is_ok() {
            self.turns.truncate(self.played);
            self.turns.push(turn);
            self.played += 1;
        }
    }

    fn enter(&mut self, level: usize) {
        if level < self.levels.len() {
            (self.level, self.played) = (level, 0);
            self.turns.clear();
        }
    }
}
