//! Callers of each release's public interface. They must keep compiling and passing, so add to this
//! file after a release, and never adapt it to a change. A `match` with no `_` arm is deliberate: it
//! fails if the enum gains a variant.

use std::collections::HashSet;
use std::error::Error;
use std::num::NonZeroUsize;

use magic_board::{
    Board, BoardError, Budget, InputError, Layers, Limit, Limits, Move, Pair, Solver, Stats, Stop,
    Width,
};

#[test]
fn release_f23d512() -> Result<(), Box<dyn Error + Send + Sync>> {
    const WIDTH: Width = Width::new(4).unwrap();
    const SORTED: Board = Board::sorted(WIDTH);
    assert_eq!([Width::MIN, Width::JUDGE, Width::MAX].map(Width::columns), [3, 4, 8]);
    assert_eq!(SORTED.width().tiles(), SORTED.tiles().len());
    assert_eq!(Board::new(&SORTED.tiles().collect::<Vec<u8>>())?, "12345678".parse()?);
    assert!(matches!(
        Board::new(&[]),
        Err(BoardError::Count(0)
            | BoardError::OutOfRange(..)
            | BoardError::Repeated(_)
            | BoardError::Widths)
    ));
    for step in Move::ALL {
        let (Move::A | Move::B | Move::C) = step;
        assert_eq!(Move::from_letter(step.letter()), Some(step));
        assert_eq!(step.to_string(), String::from(step.letter()));
    }

    let input = "12345678\n17245368\n";
    let pairs: HashSet<Pair> =
        magic_board::read(input.as_bytes(), WIDTH).collect::<Result<_, InputError>>()?;
    let pair = Pair::new(SORTED, SORTED.play(Move::C))?;
    assert!(pairs.contains(&pair) && pair.target().to_string() == "17245368");

    let mut budget = Budget::new(Limits::default());
    let answer: Result<Vec<Move>, Stop> = Solver::default().solve(&pair, &mut budget);
    let Stats { depth, .. } = budget.stats();
    assert_eq!((pair.start().play_all(&answer?), depth), (pair.target(), 1));

    let mut output = Vec::new();
    let unread: &[u8] = magic_board::solve_lines(input.as_bytes(), &mut output);
    assert_eq!((unread, &output[..]), (&b""[..], &b"C\n"[..]));

    let layers = Layers::count(Width::MIN, NonZeroUsize::MIN, |_: u32, _: u64| ()).unwrap();
    let (counts, farthest): (&[u64], &[Board]) = (layers.counts(), layers.farthest());
    assert_eq!((counts.len(), farthest.len()), (13, 2));
    Ok(())
}

#[test]
fn release_3a90867() {
    let layers: Option<Result<Layers, Limit>> =
        Layers::try_count(Width::MAX, NonZeroUsize::MIN, |_: u32, _: u64| ());
    assert_eq!(layers, None);
}
