//! Tests of the proofs by abstraction. They call the prover directly, because the solver decides a
//! small room before it would start the prover.

use std::collections::{HashSet, VecDeque};

use common::grid::{Bitboard, Bits8x8, Bits16x16};
use common::judge::testing::seeded;
use proptest::prelude::*;

use super::rooms::{both, drawings, exhaust, fixture, moves, solved, wins};
use crate::proof::abstraction::{Abstraction, Maybe};
use crate::proof::prover::{Prover, ever, foci};
use crate::proof::whereabouts::whereabouts;
use crate::room::Scene;
use crate::room::rules::{State, Terrain};
use crate::room::sides::sided;
use crate::{Budget, Limits, Move, Outcome, Proof, Room, solve};

type AbstractState = (State<Bits8x8>, Maybe<Bits8x8>);

/// Whether a short run of the prover shows that `room` is impossible.
pub(super) fn is_refuted<B: Bitboard>(room: &Room) -> bool {
    let Scene { terrain, state } = room.resized::<B>();
    Prover::new(&terrain, &state).advance(2000, &mut Budget::default()).unwrap().is_some()
}

/// Whether the abstract state covers the `real` one. Its `exact` part must match the real iceman, and
/// be real ice with the real joins. `maybe` must allow the rest of the ice, and must allow every
/// other open square to be empty.
fn covers(terrain: &Terrain<Bits8x8>, (exact, maybe): AbstractState, real: State<Bits8x8>) -> bool {
    let joined = terrain.normalized(real).joined;
    let exact_part = State {
        iceman: real.iceman,
        ice: exact.ice & real.ice,
        joined: sided!(side => joined[side] & exact.ice),
    };
    let other_ice = real.ice - exact.ice;
    exact == exact_part
        && (other_ice - maybe.ice).is_empty()
        && (terrain.open - other_ice - maybe.empty).is_empty()
}

/// Plays `step` from the abstract state `from`, and then any number of falls. Returns a resulting
/// abstract state that covers `real`, if there is one.
fn follow(
    abstraction: &Abstraction<Bits8x8>,
    from: AbstractState,
    step: Move,
    real: State<Bits8x8>,
) -> Option<AbstractState> {
    let mut queue = VecDeque::new();
    let mut seen = HashSet::new();
    let mut parent = from;
    // A successor's move is `None` if it is a fall. Only the first expansion follows `step`.
    let mut wanted = Some(step);
    loop {
        abstraction.successors(parent.0, parent.1, &mut |step, exact, maybe| {
            if step == wanted && seen.insert((exact, maybe)) {
                queue.push_back((exact, maybe));
            }
        });
        parent = queue.pop_front()?;
        wanted = None;
        if covers(&abstraction.terrain, parent, real) {
            return Some(parent);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The induction step of the abstraction's argument, for every focus, along a random game.
    #[test]
    fn an_abstract_state_follows_every_real_one(drawing in drawings(3..=8, 3..=8), moves in moves(40)) {
        let Scene { terrain, state: start } = drawing.parse::<Room>().unwrap().resized::<Bits8x8>();
        let (_, falling) = ever(&terrain, &start);
        for focus in foci(&terrain).into_iter().flat_map(|(_, foci)| foci) {
            let abstraction = Abstraction { terrain, focus, falling };
            let mut real = start;
            let mut covering = abstraction.start(start);
            prop_assert!(covers(&terrain, covering, real));
            for &step in &moves {
                let Ok(next) = terrain.play(&real, step) else { continue };
                let followed = follow(&abstraction, covering, step, next);
                prop_assert!(followed.is_some(), "{step} with {focus:?}");
                real = next;
                covering = followed.unwrap();
            }
        }
    }

    /// Rooms that are solvable by construction: the destination is where a random game ends.
    #[test]
    fn no_proof_refutes_a_room_that_a_random_game_wins(drawing in drawings(4..=14, 4..=14), moves in moves(300)) {
        let Scene { mut terrain, state: start } = drawing.parse::<Room>().unwrap().resized::<Bits16x16>();
        let mut state = start;
        let mut last_on_rock = None;
        for step in moves {
            state = terrain.play(&state, step).unwrap_or(state);
            if state.iceman.meets(terrain.floor() - start.iceman) {
                last_on_rock = Some(state.iceman);
            }
        }
        if let Some(destination) = last_on_rock {
            terrain.destination = destination;
            prop_assert_eq!(Prover::new(&terrain, &start).advance(2000, &mut Budget::default()), Ok(None));
        }
    }

    #[test]
    fn no_abstraction_refutes_a_larger_room_that_can_be_won(drawing in drawings(5..=10, 5..=10)) {
        let (room, plain) = both(&drawing);
        if let Outcome::Solved(moves) = solve(&room, &mut Budget::new(Limits::default().with_moves(14))) {
            prop_assert!(wins(&plain, &moves));
            prop_assert!(!is_refuted::<Bits16x16>(&room));
        }
    }

    #[test]
    fn he_stays_within_his_whereabouts(drawing in drawings(2..=4, 2..=4)) {
        let room: Room = drawing.parse().unwrap();
        let Outcome::Impossible(proof) = solve(&room, &mut Budget::default()) else { return Ok(()) };
        // Test the solver's own proof, and the proof by abstraction too if there is one.
        for proof in [proof].into_iter().chain(is_refuted::<Bits8x8>(&room).then_some(Proof::Abstraction)) {
            let squares = whereabouts(&room, proof, &mut Budget::default()).unwrap();
            prop_assert!(!squares.contains(&room.destination()));
            prop_assert!(exhaust(&drawing).iter().all(|(room, _)| squares.contains(&room.iceman())));
        }
    }
}

#[test]
fn no_abstraction_refutes_any_stage_of_a_long_answer() {
    for (start, _) in fixture(include_str!("../../tests/fixtures/deep.in")) {
        let moves = solved(solve(&start, &mut Budget::default()));
        for played in 0..moves.len() {
            assert!(!is_refuted::<Bits8x8>(&start.play_all(&moves[..played])), "{start}");
        }
    }
}

#[test]
fn each_kind_of_proof_is_found() {
    let rooms = [
        (Proof::OutOfReach, "3 5 XXXXX X@X#X XXXXX"),
        (Proof::Exhausted, "4 6 XXXXXX XXXX.X X#O.@X XXXXXX"),
        // The block can only leave its square for the destination.
        (
            Proof::Abstraction,
            "10 10 XXXXXXXXXX X........X X........X X...X....X X...X...[X X.....X.XX XX....X..X XX.X..@..X X#O...O..X XXXXXXXXXX",
        ),
        // There is too little ice high up to climb by.
        (
            Proof::Abstraction,
            "10 10 XXXXXXXXXX X....X..XX X.....X..X X..#.....X X..X.....X XO.X.....X XO@...O..X XOO..OXOOX XOOOOOXOOX XXXXXXXXXX",
        ),
    ];
    for (proof, drawing) in rooms {
        assert_eq!(
            solve(&drawing.parse().unwrap(), &mut Budget::default()),
            Outcome::Impossible(proof)
        );
    }
}
