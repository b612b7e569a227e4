//! The search for rooms whose answers are extreme or unusual.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use common::judge::Rng;
use itertools::Itertools;

use super::answer::Answer;
use super::measures::measures;
use super::situations::{KINDS, Situation};
use super::walk::{filled_with_rock, random_start, walk};
use crate::Room;
use crate::cli::puzzle::MAX_MOVES;

/// How many walks each measure, and each kind of situation, gets in one search.
const WALKS: usize = 3;
/// The changes that are tried in one walk.
const TRIES: usize = 5_000;
/// One unit of a measure scores as much as this many spare moves.
const MOVES_PER_UNIT: usize = 3;

/// Something that a room may be stored for. The text is the name of the measure or the kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Record {
    Highest(&'static str),
    Has(&'static str, Situation),
}

/// The best room so far for each record, and its value: that of the measure, or for a situation the
/// number of others of its kind in the room. Rooms with many situations keep the file short.
#[derive(Default)]
pub(super) struct Records(BTreeMap<Record, (usize, Rc<Answer>)>);

impl Records {
    pub(super) fn of(answers: &[Answer]) -> Self {
        let mut records = Self::default();
        answers.iter().for_each(|answer| records.offer(answer));
        records
    }

    /// A line for each measure with its highest value, and a line for each kind of situation with
    /// the number of different ones found.
    pub(super) fn table(&self) -> String {
        let highest = measures().map(|(name, _)| (self.0[&Record::Highest(name)].0, name));
        let found = KINDS.iter().map(|&(name, _)| {
            let all = Record::Has(name, Situation::MIN)..=Record::Has(name, Situation::MAX);
            (self.0.range(all).count(), name)
        });
        highest.chain(found).map(|(value, name)| format!("{value:3} {name}")).join("\n")
    }

    /// Walks toward each record in turn. A room on the way may set any other record too.
    pub(super) fn search(&mut self, rng: &mut Rng) {
        for _ in 0..WALKS {
            for (name, measure) in measures() {
                let start = match rng.below(3) {
                    0 => random_start(rng),
                    1 => self.any_holder(rng),
                    _ => Answer::clone(&self.0[&Record::Highest(name)].1),
                };
                // An answer of full length has no moves left for one more of anything. So half of
                // the walks also score the moves to spare.
                let spare = |answer: &Answer| MAX_MOVES - answer.turns.len();
                let with_spare = |answer: &Answer| MOVES_PER_UNIT * measure(answer) + spare(answer);
                self.walk_from(start, if rng.chance(50) { &with_spare } else { &measure }, rng);
            }
            for (_, situations) in KINDS {
                self.walk_from(self.any_holder(rng), &|answer| situations(answer).len(), rng);
            }
        }
    }

    /// Few rooms that hold all the records between them. This is the greedy set cover: it always
    /// takes the room that holds the most records that are still open.
    pub(super) fn cover(&self) -> Vec<Room> {
        let holders = self.0.values().map(|(_, holder)| holder).unique_by(|holder| holder.room);
        let mut holders = holders.map(|holder| (holder, self.held_by(holder))).collect_vec();
        let mut rooms = Vec::new();
        while let Some((holder, held)) = holders.iter().max_by_key(|(_, held)| held.len()).cloned()
        {
            let is_as_good = |other: &Answer| {
                other.moves().eq(holder.moves()) && self.held_by(other).is_superset(&held)
            };
            let filled = filled_with_rock(Answer::clone(holder), is_as_good);
            rooms.push(filled.room);
            for (_, open) in &mut holders {
                open.retain(|record| !held.contains(record));
            }
            holders.retain(|(_, open)| !open.is_empty());
        }
        rooms
    }

    /// Walks from `start` toward a high `score`, and offers the rooms on the way for every record.
    fn walk_from(&mut self, start: Answer, score: &dyn Fn(&Answer) -> usize, rng: &mut Rng) {
        // Most changes leave the answer as it is, and taking every measure costs more than solving.
        // So a room is offered only if its moves or its points differ from the last one offered.
        let mut last_moves = Vec::new();
        let mut last_points = 0;
        let mut offer_and_score = |answer: &Answer| {
            let points = score(answer);
            if points != last_points || !answer.moves().eq(last_moves.iter().copied()) {
                self.offer(answer);
                last_moves = answer.moves().collect();
                last_points = points;
            }
            points
        };
        walk(start, TRIES, &mut offer_and_score, rng);
    }

    /// Makes the room the holder of each record for which it is at least as good.
    fn offer(&mut self, answer: &Answer) {
        let shared = Rc::new(answer.clone());
        for (record, value) in values(answer) {
            if self.0.get(&record).is_none_or(|&(best, _)| value >= best) {
                self.0.insert(record, (value, shared.clone()));
            }
        }
    }

    /// The records that `answer` holds: each measure in which it is as high as the best, and every
    /// situation that it has.
    fn held_by(&self, answer: &Answer) -> BTreeSet<Record> {
        let is_held = |&(record, value): &(Record, usize)| match record {
            Record::Highest(_) => value >= self.0[&record].0,
            Record::Has(..) => true,
        };
        values(answer).filter(is_held).map(|(record, _)| record).collect()
    }

    fn any_holder(&self, rng: &mut Rng) -> Answer {
        let (_, holder) = self.0.values().nth(rng.below(self.0.len())).unwrap();
        Answer::clone(holder)
    }
}

/// Each record that the `answer` competes for, and its value there.
fn values(answer: &Answer) -> impl Iterator<Item = (Record, usize)> {
    let measured = measures().map(|(name, measure)| (Record::Highest(name), measure(answer)));
    // For a situation, the value is the number of the answer's situations of that kind.
    let found = KINDS.iter().flat_map(|&(name, situations)| {
        let situations = situations(answer);
        let count = situations.len();
        situations.into_iter().map(move |situation| (Record::Has(name, situation), count))
    });
    measured.chain(found)
}
