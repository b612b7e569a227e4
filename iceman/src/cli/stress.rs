//! What `stress` and `gen --suite` need to know about Iceman.

use clap::ValueEnum;
use common::judge::{Rng, Seed, Test, Tests};

use super::generate::{self, suite};
use super::mistakes::{Mistake, clues};
use super::playback::Playback;
use super::puzzle::Iceman;
use crate::Room;
use crate::parse::drawing::Drawing;

/// Any program searches fewer states than this in a moment.
const FEW_STATES: usize = 2_000;

impl Tests for Iceman {
    type Mistake = Mistake;

    fn random_case(&self, size: usize, rng: &mut Rng) -> Result<Room, String> {
        // Random rooms seldom test the details of the rules. So sometimes use a room that was made to
        // expose a known mistake.
        if size > 20
            && rng.chance(50)
            && let Some(rooms) =
                rng.choose(Mistake::value_variants()).map(|mistake| mistake.draft(rng))
            && let Some(room) = rng.choose(&rooms)
        {
            return Ok(room);
        }
        generate::random_room(size, rng)
    }

    fn simpler(&self, room: &Room) -> Vec<Room> {
        Drawing::of(room).simpler().into_iter().filter_map(Drawing::mended).collect()
    }

    fn edge_tests(&self, seed: Seed) -> Vec<Test<Self>> {
        suite::edges(seed)
    }

    fn heavy_tests(&self, seed: Seed) -> Vec<Test<Self>> {
        suite::heavy(seed)
    }

    fn why_slow(&self, test: &[Room]) -> Option<String> {
        let why =
            "on rooms with many states: see \"1. A*\" and the steps after it in docs/iceman.md";
        let states: usize = test.iter().map(|&room| clues::plain_states(room, FEW_STATES)).sum();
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

    fn features(&self, room: &Room, right: &str) -> Vec<String> {
        clues::features(&Playback::of_letters(*room, right))
    }

    fn first_wrong_move(&self, room: &Room, moves: &str, _: &str) -> Option<String> {
        clues::first_fatal_move(&Playback::of_letters(*room, moves))
    }
}
