//! What a program might cap. Each measure of an answer is a number, and the stored rooms have the
//! highest that was found.

use common::grid::Bitboard;
use common::grid::Direction::Up;
use itertools::{Itertools, chain};

use super::answer::{Answer, across, distance, ice, most_repeats, rows_below, scene, size};
use crate::Pos;
use crate::cli::turn::Turn;
use crate::room::places;
use crate::room::rules::Deed::{Climb, Make, Melt, Push, Step};
use crate::room::sides::{Side, SideView};

/// A name, and how to measure it.
pub(super) type Measure = (&'static str, fn(&Answer) -> usize);

pub(super) fn measures() -> impl Iterator<Item = Measure> {
    chain!(PLACES, MOVES, ICE).copied()
}

/// Where he goes.
const PLACES: &[Measure] = &[
    ("rows below the destination", |it| it.most(&|turn| rows_below(turn.end(), it.goal))),
    ("rows above the destination", |it| it.most(&|turn| rows_below(it.goal, turn.end()))),
    ("rows below the start", |it| it.most(&|turn| rows_below(turn.end(), it.start))),
    ("rows above the start", |it| it.most(&|turn| rows_below(it.start, turn.end()))),
    ("rows below both", |it| it.most(&|turn| rows_below(turn.end(), it.start.max(it.goal)))),
    ("rows above both", |it| it.most(&|turn| rows_below(it.start.min(it.goal), turn.end()))),
    ("columns outside both", |it| {
        it.most(&|turn| {
            let way_round = across(it.start, turn.end()) + across(turn.end(), it.goal);
            (way_round - across(it.start, it.goal)) / 2
        })
    }),
    ("columns gained", |it| {
        it.most(&|turn| across(turn.end(), it.goal).saturating_sub(across(it.start, it.goal)))
    }),
    ("distance gained", |it| {
        it.most(&|turn| distance(turn.end(), it.goal).saturating_sub(distance(it.start, it.goal)))
    }),
    ("distance from the destination", |it| it.most(&|turn| distance(turn.end(), it.goal))),
    ("moves that take him farther", |it| {
        it.count(&|turn| distance(turn.end(), it.goal) > distance(turn.start(), it.goal))
    }),
    ("moves in a row that take him no nearer", |it| {
        it.run(&|turn| distance(turn.end(), it.goal) >= distance(turn.start(), it.goal))
    }),
    ("moves left beside the destination", |it| {
        it.moves_left(&|turn| turn.start().row == it.goal.row && across(turn.start(), it.goal) == 1)
    }),
    ("moves left above the destination", |it| {
        it.moves_left(&|turn| {
            turn.start().col == it.goal.col && turn.start().row + 1 == it.goal.row
        })
    }),
    ("moves made, plus the distance", |it| it.highest_sum(&|pos| distance(pos, it.goal))),
    ("moves made, plus columns and rows to climb", |it| {
        it.highest_sum(&|pos| across(pos, it.goal) + rows_below(pos, it.goal))
    }),
    ("moves made, plus rows to fall", |it| it.highest_sum(&|pos| rows_below(it.goal, pos))),
    ("rows and columns from the start", |it| it.most(&|turn| distance(turn.end(), it.start))),
    ("moves below the destination", |it| it.count(&|turn| turn.end().row > it.goal.row)),
    ("squares visited", |it| it.path().unique().count()),
    ("returns to a square", |it| it.path().count() - it.path().unique().count()),
    ("visits to one square", |it| most_repeats(it.path())),
    ("visits to the start", |it| it.path().filter(|&pos| pos == it.start).count()),
    ("moves made when he last leaves the start", |it| {
        it.turns.iter().rposition(|turn| turn.start() == it.start).unwrap_or(0)
    }),
    ("moves from one square", |it| most_repeats(it.turns.iter().map(Turn::start))),
    ("rows fallen", |it| it.turns.iter().map(Turn::fall).sum()),
    ("falls", |it| it.count(&|turn| turn.fall() > 0)),
    ("falls in a row", |it| it.run(&|turn| turn.fall() > 0)),
    ("changes between up and down", |it| {
        let vertical = it.turns.iter().filter(|turn| turn.start().row != turn.end().row);
        vertical.map(|turn| turn.does(Climb)).dedup().count().saturating_sub(1)
    }),
    ("falls after a cast", |it| it.count(&|turn| turn.is_cast() && turn.fall() > 0)),
];

/// Which moves he makes. The mirror images have as many of `>` and `R` as of `<` and `L`.
const MOVES: &[Measure] = &[
    ("steps", |it| it.count(&|turn| turn.does(Step))),
    ("climbs", |it| it.count(&|turn| turn.does(Climb))),
    ("pushes", |it| it.count(&|turn| turn.does(Push))),
    ("blocks made", |it| it.count(&|turn| turn.does(Make))),
    ("blocks made that he does not step on next", |it| {
        let is_for_later =
            |(turn, next): &(&Turn, &Turn)| turn.does(Make) && next.end() != turn.target().step(Up);
        it.turns.iter().tuple_windows().filter(is_for_later).count()
    }),
    ("blocks melted", |it| it.count(&|turn| turn.does(Melt))),
    ("casts", |it| it.count(&Turn::is_cast)),
    ("moves `<`", |it| it.count(&|turn| turn.is_leftward() && turn.is_cast())),
    ("moves `L`", |it| it.count(&|turn| turn.is_leftward() && !turn.is_cast())),
    ("moves that leave him in place", |it| it.count(&|turn| !turn.he_moves())),
    ("steps in a row", |it| it.run(&|turn| turn.does(Step))),
    ("climbs in a row", |it| it.run(&|turn| turn.does(Climb))),
    ("pushes in a row", |it| it.run(&|turn| turn.does(Push))),
    ("blocks melted in a row", |it| it.run(&|turn| turn.does(Melt))),
    ("casts in a row", |it| it.run(&Turn::is_cast)),
    ("moves `<` in a row", |it| it.run(&|turn| turn.is_leftward() && turn.is_cast())),
    ("moves `L` in a row", |it| it.run(&|turn| turn.is_leftward() && !turn.is_cast())),
    ("moves in a row to one side", |it| it.run(&|turn| turn.is_leftward())),
    ("moves in a row with no cast", |it| it.run(&|turn| !turn.is_cast())),
    ("moves in a row that leave him in place", |it| it.run(&|turn| !turn.he_moves())),
    ("changes of side", |it| it.reversals(&|_| true)),
    ("changes between `L` and `R`", |it| it.reversals(&|turn| !turn.is_cast())),
    ("changes between `<` and `>`", |it| it.reversals(&Turn::is_cast)),
    ("turns back", |it| it.reversals(&|turn| turn.start().col != turn.end().col)),
    ("casts on one square", |it| it.on_one_square(&Turn::is_cast)),
    ("blocks made on one square", |it| it.on_one_square(&|turn| turn.does(Make))),
    ("blocks melted on one square", |it| it.on_one_square(&|turn| turn.does(Melt))),
    ("blocks made and then melted", |it| it.follow_ups(Make, Melt)),
    ("blocks melted and made again", |it| it.follow_ups(Melt, Make)),
    ("casts on the destination", |it| it.count(&|turn| turn.is_cast() && turn.target() == it.goal)),
    ("casts below the destination", |it| {
        it.count(&|turn| turn.is_cast() && turn.target().row > it.goal.row)
    }),
    ("casts away from the destination", |it| {
        it.count(&|turn| turn.is_cast() && faces_away(turn, it.goal))
    }),
    ("rows of a cast above the destination", |it| {
        it.most(&|turn| if turn.is_cast() { rows_below(it.goal, turn.target()) } else { 0 })
    }),
    ("rows of a cast below the destination", |it| {
        it.most(&|turn| if turn.is_cast() { rows_below(turn.target(), it.goal) } else { 0 })
    }),
    ("pushes away from the destination", |it| {
        it.count(&|turn| turn.does(Push) && faces_away(turn, it.goal))
    }),
];

/// How much ice there is, and what happens to it.
const ICE: &[Measure] = &[
    ("squares of ice", |it| size(ice(&it.room))),
    ("lone blocks", |it| {
        let state = scene(&it.room).state;
        size(state.ice - state.joined[Side::Left] - state.joined[Side::Right])
    }),
    ("bars", |it| {
        let joined = scene(&it.room).state.joined;
        size(joined[Side::Right] - joined[Side::Left])
    }),
    ("joins", |it| size(scene(&it.room).state.joined[Side::Left])),
    ("empty squares", |it| size(scene(&it.room).terrain.open - ice(&it.room))),
    ("ice gained", |it| {
        it.most(&|turn| size(ice(&turn.after)).saturating_sub(size(ice(&it.room))))
    }),
    ("ice lost", |it| it.most(&|turn| size(ice(&it.room)).saturating_sub(size(ice(&turn.after))))),
    ("squares that differ from the start", |it| {
        it.most(&|turn| {
            size(ice(&turn.after) - ice(&it.room)) + size(ice(&it.room) - ice(&turn.after))
        })
    }),
    ("squares cleared by one move", |it| it.most(&|turn| size(turn.cleared()))),
    ("squares that fall at once", |it| {
        it.most(&|turn| turn.falls.first().map_or(0, |loose| loose.count() as usize))
    }),
    ("rounds of falling after one move", |it| it.most(&|turn| turn.falls.len())),
    ("moves that shift ice", |it| {
        it.count(&|turn| !turn.cleared().is_empty() && !turn.filled().is_empty())
    }),
    ("distance from him to ice that moves", |it| {
        it.most(&|turn| {
            places(turn.filled()).map(|pos| distance(pos, turn.start())).max().unwrap_or(0)
        })
    }),
    ("moves with ice on the destination", |it| {
        it.count(&|turn| ice(&turn.after).meets(scene(&it.room).terrain.destination))
    }),
    ("moves with ice on his head", |it| {
        it.count(&|turn| ice(&turn.after).meets(scene(&turn.after).state.iceman.above()))
    }),
];

fn faces_away(turn: &Turn, goal: Pos) -> bool {
    across(turn.target(), goal) > across(turn.start(), goal)
}
