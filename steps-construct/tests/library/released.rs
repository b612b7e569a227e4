//! Callers of each release's public interface. They must keep compiling and passing, so add to this
//! file after a release, and never adapt it to a change. A `match` with no `_` arm is deliberate: it
//! fails if the enum gains a variant.

use std::error::Error;

use steps_construct::{
    Board, BoardError, Direction, InputError, NoWalk, OutOfMemory, Overrides, Pos, Trip, Walk,
};

#[test]
fn release_f23d512() -> Result<(), Box<dyn Error + Send + Sync>> {
    let board = Board::from_fn(1, 2, |_: Pos| true)?;
    assert_eq!(board, Board::from_rows(&[String::from("..")])?);
    assert!(board.rows() * board.cols() <= Board::MAX_CELLS && board.is_open(Pos::new(0, 1)));
    assert_eq!(board.to_string(), "..\n");
    assert!(matches!(
        Trip::new(board.clone(), Trip::MAX_STEPS + 1),
        Err(BoardError::TooManySteps
            | BoardError::Empty
            | BoardError::TooLarge
            | BoardError::Ragged(_)
            | BoardError::Glyph(_)
            | BoardError::OffBoard(_))
    ));

    let trip = Trip::new(board, 3)?.between(Pos::new(0, 1), Pos::new(0, 0))?;
    let mut overrides = Overrides::default();
    overrides.steps = Some(trip.steps());
    overrides.start = Some(trip.start());
    overrides.goal = Some(trip.goal());
    let trips: Vec<Trip> =
        steps_construct::read(&b"1 2 1\n..\n"[..], overrides).collect::<Result<_, InputError>>()?;
    assert!(trips[0] == trip && trips[0].board() == trip.board());

    let walk: Walk = match steps_construct::solve(&trip) {
        Ok(walk) => walk,
        Err(NoWalk::TooFewSteps { distance } | NoWalk::WrongParity { distance }) => {
            panic!("{distance}")
        }
        Err(NoWalk::Blocked(_) | NoWalk::NoRoute | NoWalk::NowhereToStep) => panic!(),
        Err(other) => return Err(other.into()),
    };
    assert_eq!((walk.distance(), walk.steps().next()), (1_u64, Some(Direction::Left)));
    assert_eq!(walk.to_string(), "LRL");
    assert_eq!(steps_construct::construct(&["..#", "#.."], 3_u32)?, "RDR");
    Ok(())
}

#[test]
fn release_3a90867() -> Result<(), Box<dyn Error + Send + Sync>> {
    let trip = Trip::new(Board::from_rows(&[".."])?, 1)?;
    let answer: Result<Result<Walk, NoWalk>, OutOfMemory> = steps_construct::try_solve(&trip);
    assert_ne!(answer.as_ref().err(), Some(&OutOfMemory));
    assert_eq!(answer??.to_string(), "R");
    Ok(())
}
