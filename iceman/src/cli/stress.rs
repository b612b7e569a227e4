//! What `stress` and `gen --suite` need to know about Iceman.

use common::judge::{Narration, Rng, Seed, Size, Test, Tests};
use common::search::Bfs;

use super::generate::{self, suite};
use super::mistakes::Mistake;
use super::narrate::narrate;
use super::playback::Playback;
use super::puzzle::{Iceman, promised_answer};
use super::small;
use super::turn::Turn;
use crate::{Budget, Move, Room, Square};

/// Any program searches fewer states than this in a moment.
const FEW_STATES: usize = 2_000;

impl Tests for Iceman {
    type Mistake = Mistake;

    fn random_case(&self, size: usize, rng: &mut Rng) -> Result<Room, String> {
        generate::random_room(size, rng)
    }

    fn size(&self, room: &Room) -> Size {
        small::size(room)
    }

    fn small_cases(&self) -> Vec<Room> {
        small::STOCK.clone()
    }

    fn simpler(&self, room: &Room, said: &str) -> Vec<Room> {
        small::simpler(room, said)
    }

    /// Puts each of `moves` into words, with the room after it if the judge could ask that room.
    fn narrate(&self, room: &Room, moves: &str) -> Vec<Narration<Room>> {
        let narration = |turn: Turn| {
            // A covered destination has no glyph, so such a room is no case.
            let is_case = turn.after.square(turn.after.destination()) == Square::Destination
                && promised_answer(&turn.after).is_some();
            Narration {
                letter: turn.step.letter(),
                words: narrate(&turn),
                case_after: is_case.then_some(turn.after),
            }
        };
        Playback::of_letters(*room, moves).turns().map(narration).collect()
    }

    fn edge_tests(&self, seed: Seed) -> Vec<Test<Self>> {
        suite::edges(seed)
    }

    fn heavy_tests(&self, seed: Seed) -> Vec<Test<Self>> {
        suite::heavy(seed)
    }

    /// Completes "it is too slow …", unless `test` has so few states that any program is quick.
    fn why_slow(&self, test: &[Room]) -> Option<String> {
        let why =
            "on rooms with many states: see \"1. A*\" and the steps after it in docs/iceman.md";
        let states: usize = test.iter().map(|&room| plain_states(room, FEW_STATES)).sum();
        (states >= FEW_STATES).then(|| why.into())
    }

    fn draft(&self, mistake: Mistake, rng: &mut Rng) -> Vec<Room> {
        mistake.draft(rng)
    }

    fn simulate(&self, mistake: Mistake, test: &[Room]) -> String {
        mistake.output(test)
    }

    fn predicts(&self, mistake: Mistake, test: &[Room], printed: &str) -> bool {
        mistake.could_print(test, printed)
    }
}

/// The number of states that a breadth-first search finds in `room` before it wins. It stops early
/// once it has found `enough` or more.
fn plain_states(room: Room, enough: usize) -> usize {
    let mut search = Bfs::from_fn(room, |room| Move::ALL.map(|step| (step, room.play(step))));
    while search.states().len() < enough && !search.states().iter().any(Room::is_won) {
        let has_expanded = search.expand(&mut Budget::default()) == Ok(true);
        if !has_expanded {
            break;
        }
    }
    search.states().len()
}
