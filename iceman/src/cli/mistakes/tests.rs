//! Tests of the simulated program, and of the rooms in `rooms.txt`.

use clap::ValueEnum;
use common::judge::{Seed, Tests};
use foldhash::HashSet;

use super::*;
use crate::cli::Iceman;
use crate::reference;

/// This shows that each simulated program is wrong only because of its one mistake.
#[test]
fn with_no_mistake_the_answers_are_those_of_the_reference() {
    let rng = &mut Rng::new(1);
    let probes: Vec<Room> = (0..50).map(|_| Iceman::First.random_case(30, rng).unwrap()).collect();
    let witnesses =
        Mistake::value_variants().iter().flat_map(|mistake| stored_rooms(&format!("{mistake:?}")));
    for room in witnesses.chain(probes) {
        let found = Simulator::of(&room, None).search(&mut Seen::default());
        let expected = reference::read(&room.to_string())[0].search(MAX_MOVES);
        assert_eq!(found.map(|moves| (spell(&moves), 1)), expected, "{room}");
    }
}

#[test]
fn every_mistake_has_witnesses_that_expose_it() {
    for mistake in Mistake::value_variants() {
        let rooms = stored_rooms(&format!("{mistake:?}"));
        assert!(rooms.len() >= 2, "{mistake:?}");
        for room in rooms {
            assert_ne!(mistake.exposure(&room), Exposure::Hidden, "{mistake:?}\n{room}");
        }
    }
}

#[test]
fn plain_search_visits_over_200_000_states_before_a_heavy_room_is_won() {
    let (_, rooms) = Iceman::First.heavy_tests(Seed(1)).swap_remove(0);
    let rooms = HashSet::from_iter(rooms);
    assert!(!rooms.is_empty());
    for room in rooms {
        let simulator = Simulator::of(&room, None);
        let mut layer = vec![simulator.start.clone()];
        let mut seen = HashSet::from_iter(layer.clone());
        while seen.len() <= 200_000 {
            let next =
                layer.iter().flat_map(|grid| Move::ALL.map(|step| simulator.play(grid, step)));
            layer = next.flatten().filter(|grid| seen.insert(grid.clone())).collect();
            assert!(!layer.is_empty(), "the room has only {} states\n{room}", seen.len());
            assert!(layer.iter().all(|grid| grid.iceman != simulator.destination), "{room}");
        }
    }
}

#[test]
fn the_stock_exposes_most_mistakes_within_three_moves() {
    let mut stock = Iceman::First.small_cases();
    stock.retain(|room| Iceman::First.size(room).moves <= 3);
    let mistakes = Mistake::value_variants();
    let is_exposed =
        |mistake: &&Mistake| stock.iter().any(|room| mistake.exposure(room) != Exposure::Hidden);
    let exposed = mistakes.iter().filter(is_exposed).count();
    assert!(2 * exposed > mistakes.len(), "{exposed}");
}
