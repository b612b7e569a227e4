//! Property tests of each bound, pruning rule and proof, on random rooms. They compare with the
//! reference, which plays the rules square by square and shares no code with the solver.

mod proofs;
mod rooms;
mod vector;

use std::ops::ControlFlow;
use std::time::Duration;

use common::grid::{Bitboard, Bits8x8, Bits16x16, Bits32x32};
use common::judge::testing::seeded;
use common::search::Round;
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use crate::proof::prover::ever;
use crate::room::sides::{Side, SideView};
use crate::room::{AnyScene, Scene};
use crate::search::beam::Beam;
use crate::search::heuristic::Relaxed;
use crate::search::novelty::{Guidance, Novelty};
use crate::search::shorten::Shortener;
use crate::{
    Budget, Limit, Limits, Outcome, Room, Stats, count_solutions, improve, solve, solve_any,
};
use proofs::is_refuted;
use rooms::{any_size, both, drawings, exhaust, fixture, moves, solved, wins};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_move_follows_the_rules(drawing in any_size(), moves in moves(60)) {
        let (mut room, mut plain) = both(&drawing);
        for step in moves {
            prop_assert_eq!(room.to_string(), plain.drawing());
            room = room.play(step);
            plain = plain.play(step.letter());
        }
    }

    /// Tests the induction that shows the heuristic to be a lower bound, for each of its five
    /// facts.
    #[test]
    fn the_relaxation_holds_every_fact_of_a_random_game(drawing in any_size(), moves in moves(60), skipped in 0..60_usize) {
        let room = drawing.parse::<Room>().unwrap().play_all(&moves[..skipped]);
        let Scene { terrain, mut state } = room.resized::<Bits32x32>();
        let mut relaxed = Relaxed::of(&terrain, &state);
        for &step in &moves[skipped..] {
            state = terrain.play(&state, step).unwrap_or(state);
            (relaxed, _) = relaxed.after_turn(&terrain);
            let empty = terrain.open - state.ice;
            prop_assert!(state.iceman.meets(relaxed.iceman));
            prop_assert!((state.ice - relaxed.ice).is_empty());
            prop_assert!((empty - relaxed.empty).is_empty());
            for side in Side::BOTH {
                prop_assert!((state.ice - state.joined[side] - relaxed.free_end[side]).is_empty());
                let firm = !terrain.open | (state.ice - empty.facing(side));
                prop_assert!((firm - relaxed.firm[side]).is_empty());
            }
        }
    }

    /// The proof by abstraction is correct only if ice never falls out of a square outside this
    /// mask.
    #[test]
    fn ice_falls_only_out_of_the_heuristics_mask(drawing in any_size(), moves in moves(60)) {
        let Scene { terrain, mut state } = drawing.parse::<Room>().unwrap().resized::<Bits32x32>();
        let (_, falling) = ever(&terrain, &state);
        for step in moves {
            state = terrain.act(&state, step).map_or(state, |(next, _)| next);
            while !terrain.loose(&state).is_empty() {
                let loose = terrain.loose(&state);
                prop_assert!(((loose & state.ice) - falling).is_empty());
                state = state.lowered(loose);
            }
        }
    }

    #[test]
    fn no_bound_overshoots_and_no_proof_is_wrong(drawing in drawings(2..=4, 2..=4)) {
        // `needs` is the fewest moves that win from a state, if any do.
        for (index, (room, needs)) in exhaust(&drawing).into_iter().enumerate() {
            let Some(needs) = needs else { continue };
            let Scene { terrain, state } = room.resized::<Bits8x8>();
            let wide = room.resized::<Bits16x16>();
            let bound = Relaxed::bound(&terrain, &state);
            prop_assert!(bound.is_some_and(|bound| bound <= needs && (bound == 0) == (needs == 0)), "{room}");
            prop_assert_eq!(bound, Relaxed::bound(&wide.terrain, &wide.state));
            // The prover is slow, so it gets only every 64th state.
            prop_assert!(index % 64 != 0 || !is_refuted::<Bits8x8>(&room), "{room}");
        }
    }

    #[test]
    fn novelty_search_agrees_with_the_reference(drawing in drawings(2..=4, 2..=5), guidance in select(&[Guidance::Blind, Guidance::ByBound][..])) {
        let (room, plain) = both(&drawing);
        prop_assume!(!room.is_won());
        let mut novelty = Novelty::new(&room.resized::<Bits8x8>(), guidance);
        let round = novelty.advance(u64::MAX, &mut Budget::default());
        match (round, plain.search(usize::MAX)) {
            (Ok(Round::Found(moves)), Some(_)) => prop_assert!(wins(&plain, &moves)),
            (round, expected) => prop_assert_eq!((round, expected), (Ok(Round::Exhausted), None)),
        }
    }

    /// Each answer must win and be shorter than the last, and the search may end only at the
    /// shortest.
    #[test]
    fn beam_search_ends_at_the_references_length(drawing in drawings(2..=5, 2..=6), mut known in 1..12_usize) {
        let (room, plain) = both(&drawing);
        prop_assume!(!room.is_won());
        // `known` stands for the length of a known answer. It stays if no answer is shorter.
        let fewest = plain.search(known).map_or(known, |(first, _)| first.len());
        let scene = room.resized::<Bits8x8>();
        let mut beam = Beam::new(&scene);
        while let Round::Found(moves) = beam.advance(u64::MAX, known as u32, &mut Budget::default()).unwrap() {
            prop_assert!(moves.len() < known && wins(&plain, &moves));
            known = moves.len();
        }
        prop_assert_eq!(known, fewest);
    }

    /// To get a long answer, play random moves that end above rock, and put the destination there.
    #[test]
    fn a_shortened_answer_still_wins(drawing in drawings(3..=8, 3..=8), mut moves in moves(60)) {
        let (room, plain) = both(&drawing);
        let mut scene = room.resized::<Bits8x8>();
        while !moves.is_empty() && !room.play_all(&moves).resized::<Bits8x8>().state.iceman.meets(scene.terrain.floor()) {
            moves.pop();
        }
        let end = room.play_all(&moves);
        scene.terrain.destination = end.resized().state.iceman;
        let mut shortener = Shortener::new(&scene, &moves);
        while shortener.advance(1000, &mut Budget::default()).unwrap() {}
        let shortened = shortener.moves();
        prop_assert!(shortened.len() <= moves.len());
        let by_reference = shortened.iter().fold(plain, |plain, step| plain.play(step.letter()));
        prop_assert_eq!(by_reference.drawing(), room.play_all(shortened).to_string());
        prop_assert_eq!(room.play_all(shortened).iceman(), end.iceman());
    }

    #[test]
    fn a_frame_of_rock_changes_no_answer(drawing in drawings(1..=8, 2..=8), (top, left, bottom, right) in (0..=11_usize, 0..=11_usize, 0..=11_usize, 0..=11_usize)) {
        let room: Room = drawing.parse().unwrap();
        let rock = "X".repeat(left + room.cols() + right);
        let mut rows = vec![rock.clone(); top];
        rows.extend(drawing.lines().skip(1).map(|row| "X".repeat(left) + row + &"X".repeat(right)));
        rows.extend(vec![rock.clone(); bottom]);
        let framed: Room = format!("{} {}\n{}", rows.len(), rock.len(), rows.join("\n")).parse().unwrap();
        prop_assert!(matches!(framed.cropped().scene, AnyScene::Small(_)));
        let solved = |room| count_solutions(room, &mut Budget::new(Limits::default().with_moves(10)));
        prop_assert_eq!(solved(&framed), solved(&room));
    }

    #[test]
    fn small_rooms_get_the_reference_verdict_and_count(drawing in drawings(1..=4, 2..=5)) {
        let (room, plain) = both(&drawing);
        match (count_solutions(&room, &mut Budget::default()), plain.search(usize::MAX)) {
            (Outcome::Solved(found), Some((first, count))) => {
                prop_assert_eq!((found.first.iter().join(""), found.count), (first, Some(count)));
                prop_assert_eq!(found.another.is_some(), count > 1);
                if let Some(another) = found.another {
                    prop_assert!(another != found.first && another.len() == found.first.len());
                    prop_assert!(wins(&plain, &another));
                }
            }
            (outcome, expected) => prop_assert!(matches!((outcome, expected), (Outcome::Impossible(_), None))),
        }
    }

    #[test]
    fn large_rooms_agree_with_the_reference_as_deep_as_it_looks(drawing in drawings(5..=20, 5..=20)) {
        let (room, plain) = both(&drawing);
        let found = match solve(&room, &mut Budget::new(Limits::default().with_moves(9))) {
            Outcome::Solved(moves) => Some(moves.iter().join("")),
            _ => None,
        };
        prop_assert_eq!(found, plain.search(9).map(|(first, _)| first));
    }
}

#[test]
fn any_answer_is_a_shortest_one_where_that_is_cheap() {
    let rooms = fixture(include_str!("../../tests/fixtures/deep.in"));
    for ((room, plain), line) in rooms.zip(include_str!("../../tests/fixtures/deep.out").lines()) {
        // A line is `Case K: MOVES`, with a letter for each move.
        let fewest = line.split_once(": ").unwrap().1.len();
        for limits in [Limits::default(), Limits::default().with_moves(fewest as u32)] {
            let answer = solved(solve_any(&room, &mut Budget::new(limits)));
            assert!(wins(&plain, &answer.moves), "{room}");
            assert_eq!((answer.moves.len(), answer.at_least as usize), (fewest, fewest), "{room}");
        }
    }
}

/// Cancels a search after this many `states`.
fn cancel_after(states: u64) -> impl Fn(Stats, Duration) -> ControlFlow<()> {
    move |stats, _| {
        if stats.states < states { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// For these rooms, the search for a shortest answer needs far more states than the budget allows.
#[test]
fn any_answer_is_found_where_he_must_cut_bridges_loose() {
    for (room, plain) in fixture(include_str!("../../tests/fixtures/towers.in")) {
        let answer =
            solved(solve_any(&room, &mut Budget::default().watched_by(&cancel_after(30_000))));
        assert!(wins(&plain, &answer.moves) && !answer.is_shortest(), "{room}");
        assert!(answer.at_least >= room.bound().unwrap());
    }
}

/// A room whose shortest answer has [`FEWEST`] moves. `solve_any` does not find that one.
const HARD: &str = "10 10\nXXXXXXXXXX\nX...X...XX\nX.X.X....X\nX...X#...X\nX....XX..X\nX.X......X\nX.....X..X\nX....X...X\nX.OO@.OOXX\nXXXXXXXXXX\n";
const FEWEST: u32 = 32;

#[test]
fn improving_ends_at_the_shortest_answer_or_gives_the_best_so_far() {
    let (room, plain) = both(HARD);
    // Asserts that the answer wins and that its lower bound is true. Returns its length, and
    // whether it is proved shortest.
    let improve_and_check = |mut budget: Budget| {
        let answer = solved(improve(&room, Duration::MAX, &mut budget));
        assert!(wins(&plain, &answer.moves) && answer.at_least <= FEWEST);
        (answer.moves.len() as u32, answer.is_shortest())
    };
    assert!(solved(solve_any(&room, &mut Budget::default())).moves.len() > FEWEST as usize);
    assert_eq!(improve_and_check(Budget::default()), (FEWEST, true));

    let too_few_states = 60_000;
    let watcher = cancel_after(too_few_states);
    let (_, is_proved_shortest) = improve_and_check(Budget::default().watched_by(&watcher));
    assert!(!is_proved_shortest);

    // With only 3 MiB, any length will do, so the closure's own assertions are the whole check.
    improve_and_check(Budget::new(Limits::default().with_memory(3 << 20)));
}

/// A stopped search reports the length of its best answer as `at_most`. That answer is shortened
/// only late in the search.
#[test]
fn a_long_search_that_stops_knows_the_length_that_solve_any_finds() {
    let (tower, _) = fixture(include_str!("../../tests/fixtures/towers.in")).next().unwrap();
    let at_most =
        |states| match solve(&tower, &mut Budget::default().watched_by(&cancel_after(states))) {
            Outcome::Stopped(stop) => stop.at_most.unwrap(),
            outcome => panic!("{outcome:?}"),
        };
    let length = solved(solve_any(&tower, &mut Budget::default())).moves.len() as u32;
    // The first stop comes before the shortening, and the second after it.
    assert!(at_most(100_000) > length);
    assert_eq!(at_most(550_000), length);
}

/// `at_most` is the length of the best answer found, and `None` if there was none. The three stops
/// are a cancelled search, an answer over the move limit, and a cancelled count.
#[test]
fn a_stop_tells_of_an_answer_that_was_found() {
    let (tower, _) = fixture(include_str!("../../tests/fixtures/towers.in")).next().unwrap();
    let outcome = solve(&tower, &mut Budget::default().watched_by(&cancel_after(60_000)));
    assert!(matches!(outcome, Outcome::Stopped(stop) if stop.at_most > Some(stop.longer_than)));

    let short = Limits::default().with_moves(FEWEST - 1);
    let Outcome::Stopped(stop) = solve_any(&both(HARD).0, &mut Budget::new(short)) else {
        panic!()
    };
    assert!(stop.limit == Limit::Moves && stop.at_most >= Some(FEWEST), "{stop}");

    // The states suffice for the answer, and only the count stops.
    let (deep, _) = fixture(include_str!("../../tests/fixtures/deep.in")).next().unwrap();
    let mut budget = Budget::default();
    let length = solved(solve(&deep, &mut budget)).len() as u32;
    let watcher = cancel_after(budget.stats().states);
    let outcome = count_solutions(&deep, &mut Budget::default().watched_by(&watcher));
    assert!(matches!(outcome, Outcome::Stopped(stop) if stop.at_most == Some(length)));
}
