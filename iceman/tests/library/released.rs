//! Callers of each release's public interface. They must keep compiling and passing, so add to this
//! file after a release, and never adapt it to a change. A `match` with no `_` arm is deliberate: it
//! fails if the enum gains a variant.

use std::collections::HashSet;
use std::error::Error;

use iceman::{
    Answer, Budget, InputError, Limit, Limits, Move, Outcome, Pos, Proof, Room, Solutions, Square,
    Stats, Stop,
};

const BRIDGE: &str = "5 5\nXXXXX\nX@.#X\nXX.XX\nX...X\nXXXXX\n";

#[test]
fn release_f23d512() -> Result<(), Box<dyn Error + Send + Sync>> {
    let rooms: Vec<Room> = iceman::read(BRIDGE.as_bytes()).collect::<Result<_, InputError>>()?;
    let room: Room = BRIDGE.parse()?;
    assert_eq!(HashSet::from([room, rooms[0], room.to_string().parse()?]).len(), 1);
    assert!(room.rows().max(room.cols()) <= Room::MAX_SIDE);
    assert_eq!((room.iceman(), room.destination()), (Pos::new(1, 1), Pos { row: 1, col: 3 }));

    let square: Square = room.play(Move::CastRight).square(Pos::new(2, 2));
    match square {
        Square::Ice { left, right } => assert!(left && right),
        Square::Rock | Square::Empty | Square::Iceman | Square::Destination => panic!("{square:?}"),
    }
    assert_eq!(Square::from_glyph(square.glyph()), Some(square));
    for step in Move::ALL {
        let (Move::CastLeft | Move::CastRight | Move::GoLeft | Move::GoRight) = step;
        assert_eq!(Move::from_letter(step.letter()), Some(step));
        assert_eq!(step.to_string(), String::from(step.letter()));
    }

    let mut budget = Budget::new(Limits::default());
    let moves: Vec<Move> = match iceman::solve(&room, &mut budget) {
        Outcome::Solved(moves) => moves,
        Outcome::Impossible(proof @ (Proof::OutOfReach | Proof::Sketch | Proof::Exhausted)) => {
            panic!("{proof}")
        }
        Outcome::Impossible(proof) => panic!("{proof:?}"),
        Outcome::Stopped(Stop { limit, .. }) => panic!("{}", limit == Limit::Time),
    };
    let Stats { depth, .. } = budget.stats();
    assert!(room.play_all(&moves).is_won() && depth == 3);

    let Outcome::Solved(Solutions { first, another, count, .. }) =
        iceman::count_solutions(&room, &mut Budget::default())
    else {
        panic!()
    };
    assert_eq!((first, another, count), (moves, None, Some(1_u128)));
    Ok(())
}

#[test]
fn release_3a90867() {
    const { assert!(Room::MAX_SIDE >= 32) };
    let outcome: Outcome<Answer, Proof> =
        iceman::solve_any(&BRIDGE.parse().unwrap(), &mut Budget::default());
    let Outcome::Solved(answer) = outcome else { panic!() };
    assert_eq!((answer.moves.len(), answer.at_least, answer.is_shortest()), (3, 3_u32, true));
}
