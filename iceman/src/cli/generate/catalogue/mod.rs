//! Iceman's misreadings, and the rooms that expose them.
//!
//! Some faults show in one random room of thousands, so `rooms.txt` keeps a few small witnesses
//! against each. A test takes one, and changes it at random for as long as it stays a witness.

mod clues;
mod fault;
mod rules;
mod search;
#[cfg(test)]
mod tests;

use std::fmt::Write;

use clap::ValueEnum;
use common::judge::commands::{Catalogue, Misreading, Mistake, Rng, Test, spell};

use super::climb::Aim;
use super::kind::Kind;
use crate::cli::options::Iceman;
use crate::cli::validate::{MOST_MOVES, MOST_SIDE, judges_budget};
use crate::parse::drawing::Drawing;
use crate::{Move, Outcome, Room};
use fault::Fault;
use rules::Rules;
use search::{Moves, Seen};

/// How many changes are tried on a witness.
const CHANGES: usize = 40;

pub(super) fn catalogue() -> Catalogue<Iceman> {
    Catalogue {
        mistakes: Mistake::all(|_: &Fault| true),
        edges,
        heavy,
        show: Some("show".into()),
        explainer: Some(clues::EXPLAINER),
        ..Catalogue::default()
    }
}

fn edges(_: &Iceman, rng: &mut Rng) -> Vec<Test<Iceman>> {
    let mut rooms = |shapes: &[(usize, usize, usize)]| {
        let aim = |&(rows, cols, moves)| Aim { kind: Kind::Any, rows, cols, moves };
        shapes
            .iter()
            .filter_map(|shape| aim(shape).hit(true, rng))
            .flat_map(|room| both_ways(&room))
            .collect()
    };
    let sample = crate::read(&include_bytes!("../../../../sample.in")[..]).flatten().collect();
    vec![
        ("sample".into(), sample),
        ("smallest".into(), rooms(&[(3, 4, 1), (4, 4, 1), (4, 4, 2)])),
        ("flat".into(), rooms(&[(3, MOST_SIDE, 7), (4, MOST_SIDE, 9)])),
        ("narrow".into(), rooms(&[(MOST_SIDE, 4, 1), (MOST_SIDE, 4, 9)])),
        ("longest-slides-and-falls".into(), kept("Extreme").iter().flat_map(both_ways).collect()),
        ("largest".into(), rooms(&[(MOST_SIDE, MOST_SIDE, MOST_MOVES); 2])),
    ]
}

/// Rooms with few states that lead toward the destination, among very many that do not.
fn heavy(_: &Iceman, rng: &mut Rng) -> Vec<Test<Iceman>> {
    let mut rooms: Vec<Room> = kept("Heavy").iter().flat_map(both_ways).collect();
    rng.shuffle(&mut rooms);
    let tests = (1..).zip(rooms.chunks(3));
    tests.map(|(number, rooms)| (format!("heavy-many-states-{number}"), rooms.into())).collect()
}

/// A witness against some fault or other.
pub(super) fn any_witness(rng: &mut Rng) -> Option<Room> {
    let rooms = rng.choose(Fault::value_variants())?.draft(&Iceman::default(), rng);
    rng.choose(&rooms)
}

/// The rooms that `rooms.txt` has under this `name`.
fn kept(name: &str) -> Vec<Room> {
    let lines = include_str!("rooms.txt").lines().filter_map(|line| line.split_once(' '));
    lines.filter(|line| line.0 == name).filter_map(|(_, room)| room.parse().ok()).collect()
}

/// Many a program has one copy of a rule for each side, and only one of them wrong.
fn both_ways(room: &Room) -> Vec<Room> {
    [Some(*room), Drawing::of(room).mirrored().mended()].into_iter().flatten().collect()
}

impl Misreading<Iceman> for Fault {
    fn output(&self, _: &Iceman, test: &[Room]) -> String {
        let mut output = String::new();
        for (number, answer) in (1..).zip(self.answers(test)) {
            let answer = answer.map_or("impossible".into(), |moves| spell(&moves));
            let _ = writeln!(output, "Case {}: {answer}", self.label(number));
        }
        output
    }

    fn draft(&self, _: &Iceman, rng: &mut Rng) -> Vec<Room> {
        let Some(seed) = rng.choose(&kept(&format!("{self:?}"))) else { return Vec::new() };
        // In a room of full size, the scene is played against the bounds of a program's arrays.
        let growth = if rng.chance(40) { MOST_SIDE } else { rng.below(2) };
        let grown = |side: usize| MOST_SIDE.min(side + growth);
        let (rows, cols) = (grown(seed.rows()), grown(seed.cols()));
        let mut room = Drawing::of(&seed).embedded(rows, cols, rng).mended().unwrap_or(seed);
        let exposure = self.exposure(&room);
        for _ in 0..CHANGES {
            let mut drawing = Drawing::of(&room);
            drawing.mutate(rng);
            let is_as_good =
                |changed: &Room| *changed != room && self.exposure(changed) >= exposure;
            room = drawing.mended().filter(is_as_good).unwrap_or(room);
        }
        if *self == Self::KeepsSeenStates { vec![room; 2] } else { both_ways(&room) }
    }

    /// Programs differ in how they break ties, and in what they print when they find nothing.
    fn predicts(&self, _: &Iceman, test: &[Room], printed: &str) -> bool {
        let mut replies =
            printed.split("Case ").filter_map(|reply| reply.split_once(':')).peekable();
        (1..).zip(test).zip(self.answers(test)).all(|((number, room), answer)| {
            let reply = replies.next_if(|(label, _)| label.parse() == Ok(self.label(number)));
            let letters = reply.map_or("", |(_, rest)| rest.trim()).chars();
            let moves: Vec<Move> =
                letters.map(Move::from_letter).collect::<Option<_>>().unwrap_or_default();
            let (rules, start) = Rules::of(room, Some(*self));
            match answer {
                Some(answer) => moves.len() == answer.len() && rules.wins(&start, &moves),
                None => moves.is_empty() || moves.len() > MOST_MOVES && rules.wins(&start, &moves),
            }
        })
    }
}

/// How well a room exposes a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exposure {
    /// Not at all, or only as ties happen to be broken; or the room is not valid.
    Hidden,
    NoAnswer,
    /// This tells one fault from another best.
    WrongAnswer,
}

impl Fault {
    fn answers(self, test: &[Room]) -> impl Iterator<Item = Option<Moves>> {
        test.iter().scan(Seen::default(), move |seen, room| {
            if self != Self::KeepsSeenStates {
                seen.clear();
            }
            let (rules, start) = Rules::of(room, Some(self));
            Some(rules.search(&start, seen))
        })
    }

    fn label(self, number: usize) -> usize {
        if self == Self::CaseNumberStandsStill { 1 } else { number }
    }

    fn exposure(self, room: &Room) -> Exposure {
        let right = match crate::count_solutions(room, &mut judges_budget()) {
            Outcome::Solved(found) if found.count == Some(1) => found.first,
            _ => return Exposure::Hidden,
        };
        let (rules, start) = Rules::of(room, Some(self));
        match rules.search(&start, &mut Seen::default()) {
            _ if matches!(self, Self::KeepsSeenStates | Self::CaseNumberStandsStill) => {
                Exposure::WrongAnswer
            }
            // A bound that overshoots also misses long answers, and must not be taken for this.
            _ if self == Self::FourteenMovesDeep
                && Self::PruningIsManhattan.exposure(room) != Exposure::Hidden =>
            {
                Exposure::Hidden
            }
            None => Exposure::NoAnswer,
            Some(moves) if moves.len() == right.len() && rules.wins(&start, &right) => {
                Exposure::Hidden
            }
            Some(_) => Exposure::WrongAnswer,
        }
    }
}
