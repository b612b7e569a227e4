//! Random rooms, and their right results by the reference implementation of the rules.

use std::collections::{HashMap, VecDeque};
use std::ops::RangeInclusive;

use proptest::collection::{SizeRange, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{Move, Outcome, Proof, Room, reference};

/// Valid drawings, whose ice may start in mid-air. `rows` and `cols` do not count the border.
pub(super) fn drawings(
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
) -> impl Strategy<Value = String> {
    // Each square is drawn from one of these, so the repeats set the shares of rock, air and ice.
    let mixes = select(vec!["X.....OO", "XX....O", "X...OOO", "X........O"]);
    (rows, cols, mixes).prop_flat_map(|(rows, cols, mix)| {
        let squares = vec((select(mix.as_bytes()), any::<bool>()), (rows + 2) * (cols + 2));
        (squares, any::<[Index; 2]>())
            .prop_map(move |(squares, picks)| draw(rows + 2, cols + 2, &squares, picks))
    })
}

/// Drawings for each size of bitboard, and the largest drawing that each size holds.
pub(super) fn any_size() -> impl Strategy<Value = String> {
    let largest = select(vec![(8, 8), (16, 15), (24, 20), (30, 30)])
        .prop_flat_map(|(rows, cols)| drawings(rows..=rows, cols..=cols));
    prop_oneof![drawings(1..=8, 2..=8), drawings(3..=16, 3..=15), drawings(3..=30, 3..=30), largest]
}

/// The text of a room of `rows` by `cols`, with its border. `squares` are in reading order.
/// Each of `squares` is a glyph, and whether to join it to its right neighbour if both are solid.
/// `picks` choose the destination and the iceman.
fn draw(rows: usize, cols: usize, squares: &[(u8, bool)], picks: [Index; 2]) -> String {
    let is_inside = |square: &usize| {
        (1..rows - 1).contains(&(square / cols)) && (1..cols - 1).contains(&(square % cols))
    };
    let mut inside: Vec<usize> = (0..rows * cols).filter(is_inside).collect();
    let mut glyphs = vec![b'X'; rows * cols];
    inside.iter().for_each(|&square| glyphs[square] = squares[square].0);

    let destination = *picks[0].get(&inside);
    glyphs[destination] = b'#';
    // The destination must stand on rock.
    glyphs[destination + cols] = b'X';
    inside.retain(|&square| square != destination && square != destination + cols);
    glyphs[*picks[1].get(&inside)] = b'@';

    let joins = |left: usize| {
        squares[left].1 && glyphs[left..=left + 1].iter().all(|glyph| b"XO".contains(glyph))
    };
    let glyph = |square: usize| match glyphs[square] {
        b'O' => match (joins(square - 1), joins(square)) {
            (false, false) => 'O',
            (false, true) => '[',
            (true, false) => ']',
            (true, true) => '=',
        },
        glyph => glyph.into(),
    };
    let lines =
        (0..rows).map(|row| (row * cols..(row + 1) * cols).map(glyph).collect::<String>() + "\n");
    format!("{rows} {cols}\n{}", lines.collect::<String>())
}

/// The drawing as our room, and as the reference's.
pub(super) fn both(drawing: &str) -> (Room, reference::Room) {
    (drawing.parse().unwrap(), reference::read(drawing).remove(0))
}

/// Each room of a judge's input, as [`both`] gives it.
pub(super) fn fixture(text: &str) -> impl Iterator<Item = (Room, reference::Room)> {
    crate::read(text.as_bytes()).map(Result::unwrap).zip(reference::read(text))
}

/// This `number` of random moves.
pub(super) fn moves(number: impl Into<SizeRange>) -> impl Strategy<Value = Vec<Move>> {
    vec(select(&Move::ALL[..]), number)
}

/// Whether `moves` win by the reference's rules.
pub(super) fn wins(room: &reference::Room, moves: &[Move]) -> bool {
    moves.iter().fold(room.clone(), |room, step| room.play(step.letter())).is_won()
}

#[track_caller]
pub(super) fn solved<T>(outcome: Outcome<T, Proof>) -> T {
    let Outcome::Solved(answer) = outcome else { panic!("the room was not solved") };
    answer
}

/// Every reachable state of a room, with the fewest moves that win it by the reference's rules.
pub(super) fn exhaust(drawing: &str) -> Vec<(Room, Option<u32>)> {
    // First number the states breadth first, and note which states lead to each.
    let mut states = vec![both(drawing)];
    let mut numbers = HashMap::from([(states[0].1.clone(), 0)]);
    let mut parents = vec![Vec::new()];
    let mut next = 0;
    while let Some((room, plain)) = states.get(next).cloned() {
        for step in Move::ALL.into_iter().filter(|_| !plain.is_won()) {
            let number = *numbers.entry(plain.play(step.letter())).or_insert_with_key(|plain| {
                states.push((room.play(step), plain.clone()));
                parents.push(Vec::new());
                states.len() - 1
            });
            parents[number].push(next);
        }
        next += 1;
    }
    // Then search backward from the won states, to find the moves that each state needs.
    let mut needs = vec![None; states.len()];
    let mut queue: VecDeque<_> =
        (0..states.len()).filter(|&state| states[state].1.is_won()).map(|won| (won, 0)).collect();
    while let Some((state, moves)) = queue.pop_front() {
        if needs[state].is_none() {
            needs[state] = Some(moves);
            queue.extend(parents[state].iter().map(|&parent| (parent, moves + 1)));
        }
    }
    states.into_iter().map(|(room, _)| room).zip(needs).collect()
}
