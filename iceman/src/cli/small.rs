//! Small rooms, in which `stress` looks for the smallest failure: a stock of tiny ones, and the
//! simpler variants of a given one.

use std::iter;
use std::sync::LazyLock;

use common::grid::{Direction, Pos};
use common::judge::{Rng, Size};
use foldhash::HashMap;
use itertools::{Itertools, chain};

use super::narrate::narrate;
use super::playback::Playback;
use super::puzzle::{only_answer, promised_answer};
use super::turn::Turn;
use crate::parse::drawing::Drawing;
use crate::{Room, Square};

/// How many drawings are tried for the stock. About one in twelve is kept.
const DRAWINGS: usize = 60_000;
/// The percentage of them that are new. The others are changed copies of rooms in the stock.
const NEW_PERCENT: usize = 40;
/// How many rooms of one kind the stock has, for answers of 1 move, 2 moves, and so on. Short answers
/// have few kinds, and their rooms must also differ in the moves that the answer does not make.
const ROOMS_PER_KIND: [usize; 6] = [12, 4, 2, 1, 1, 1];

/// A room's place in the order of failures. A room that is not valid comes after all that are.
pub(super) fn size(room: &Room) -> Size {
    size_with(room, promised_answer(room).map_or(usize::MAX, |answer| answer.len()))
}

/// As [`size`], for a room whose answer is known to have this many `moves`.
fn size_with(room: &Room, moves: usize) -> Size {
    // Ice counts for more than rock, and each of its joins adds to that.
    let clutter = |pos| match room.square(pos) {
        Square::Ice { left, right } => 2 + usize::from(left) + usize::from(right),
        Square::Rock => 1,
        _ => 0,
    };
    let squares = room.rows() * room.cols();
    Size { moves, squares, clutter: Pos::all(room.rows(), room.cols()).map(clutter).sum() }
}

/// Valid rooms of 5 or 6 by 5 to 7 squares, with short answers of many kinds. The smallest is first.
pub(super) static STOCK: LazyLock<Vec<Room>> = LazyLock::new(draw_stock);

/// Makes the [`STOCK`] from random drawings, and from changed copies of the rooms that it has kept.
///
/// In most random rooms he only walks and falls. So two rooms count as one *kind* if their answers are
/// told in the same words, and only a few of each kind are kept.
fn draw_stock() -> Vec<Room> {
    let rng = &mut Rng::new(1);
    let mut stock: Vec<(Size, Room)> = Vec::new();
    let mut rooms_of_kind: HashMap<String, Vec<Room>> = HashMap::default();
    for _ in 0..DRAWINGS {
        let drawing = match stock.get(rng.below(stock.len())) {
            Some((_, room)) if !rng.chance(NEW_PERCENT) => changed(room, rng),
            _ => Drawing::random(rng.within(5..=6), rng.within(5..=7), rng),
        };
        let Some(room) = drawing.mended() else { continue };
        // `ROOMS_PER_KIND` has an entry for each length of answer that the stock takes.
        let Some(answer) = only_answer(&room, ROOMS_PER_KIND.len()) else { continue };
        let kind = Turn::all(room, &answer).map(|turn| narrate(&turn)).join("\n");
        let alike = rooms_of_kind.entry(kind).or_default();
        if alike.len() < ROOMS_PER_KIND[answer.len() - 1] && !alike.contains(&room) {
            alike.push(room);
            stock.push((size_with(&room, answer.len()), room));
        }
    }
    stock.into_iter().sorted_by_key(|&(size, _)| size).map(|(_, room)| room).collect()
}

/// A drawing of `room` with one or two random changes.
fn changed(room: &Room, rng: &mut Rng) -> Drawing {
    let mut drawing = Drawing::of(room);
    for _ in 0..rng.within(1..=2) {
        drawing.mutate(rng);
    }
    drawing
}

/// Rooms with a shorter answer, and then rooms with fewer or plainer squares. `said` is the answer of
/// the program that fails on `room`.
pub(super) fn simpler(room: &Room, said: &str) -> Vec<Room> {
    let right = Playback::new(*room, &promised_answer(room).unwrap_or_default());
    let said = Playback::of_letters(*room, said);
    // A shorter room may start at any stage of either answer.
    let later = chain(right.turns(), said.turns()).map(|turn| turn.after);
    let starts = iter::once(*room).chain(later).unique().collect_vec();

    // Its destination may be where he is at any such stage, or any open square on rock.
    let is_on_rock = |pos: &Pos| room.square(pos.step(Direction::Down)) == Square::Rock;
    let open = Pos::all(room.rows(), room.cols()).filter(|&pos| room.square(pos) != Square::Rock);
    let visited = starts.iter().map(Room::iceman);
    let destinations = chain(visited, open.filter(is_on_rock)).unique().collect_vec();

    let shorter = starts.iter().cartesian_product(destinations).map(|(start, destination)| {
        let mut drawing = Drawing::of(start);
        drawing.put(Square::Destination, destination);
        drawing
    });
    chain(shorter, Drawing::of(room).simpler()).filter_map(Drawing::mended).collect()
}
