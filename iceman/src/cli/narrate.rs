//! What a move does, in the words of the rules.

use common::grid::{Direction, Pos};
use common::judge::text::counted;
use itertools::Itertools;

use super::turn::Turn;
use crate::room::rules::Deed;
use crate::room::sides::Side;
use crate::{Room, Square};

/// A sentence such as "he steps right, and the bar stays on his head".
pub(super) fn narrate(turn: &Turn) -> String {
    let deed = match turn.deed {
        Ok(deed) => deed,
        Err(idle) => return format!("nothing happens, because {idle}"),
    };
    let mut clauses = vec![what_he_does(turn, deed)];
    clauses.extend(what_falls(turn));
    clauses.extend(what_stays(turn, deed).map(String::from));
    match &clauses[..] {
        [most @ .., last] if !most.is_empty() => format!("{}, and {last}", most.join(", ")),
        _ => clauses.concat(),
    }
}

fn what_he_does(turn: &Turn, deed: Deed) -> String {
    let side = name_of(turn.step.side());
    let target = turn.target();
    let on_destination = if target == turn.before.destination() { " on `#`" } else { "" };
    match deed {
        Deed::Step => format!("he steps {side}"),
        Deed::Climb => format!("he climbs {side} onto {}", noun(turn.before.square(target))),
        Deed::Push => format!(
            "he pushes the block{on_destination} and stays where he is, it slides {}",
            slide(turn)
        ),
        Deed::Make => format!("he makes ice{on_destination}, which joins {}", joins(turn, target)),
        Deed::Melt => {
            let melted = turn.before.square(target);
            let breaks = if is_joined(melted) { ", its joins break" } else { "" };
            format!("he melts the `{}`{on_destination}{breaks}", melted.glyph())
        }
    }
}

/// How far the pushed block slides, such as "2 squares left across `#`".
fn slide(turn: &Turn) -> String {
    let start = turn.target();
    let end = turn.pushed_to().unwrap_or(start);
    let squares = counted(end.col.abs_diff(start.col) as u64, "square");
    let between = start.col.min(end.col) + 1..start.col.max(end.col);
    let destination = turn.before.destination();
    let crosses = destination.row == start.row && between.contains(&destination.col);
    let across = if crosses { " across `#`" } else { "" };
    format!("{squares} {}{across}", name_of(turn.step.side()))
}

/// What the new ice at `pos` is joined to, such as "the rock on its left".
fn joins(turn: &Turn, pos: Pos) -> String {
    let sides = Side::BOTH.into_iter().filter(|&side| turn.acted.square(pos).is_joined(side));
    let mut joins = sides.map(|side| {
        let neighbour = turn.before.square(pos.step(side.direction()));
        format!("{} on its {}", noun(neighbour), name_of(side))
    });
    joins.join(" and ")
}

/// A clause for the iceman if he falls, and for each block and bar that does, the lowest first.
fn what_falls(turn: &Turn) -> Vec<String> {
    let pushed = turn.pushed_to();
    let squares = Pos::all(turn.acted.rows(), turn.acted.cols()).collect_vec();
    let falls = squares.into_iter().rev().filter_map(|pos| {
        // A bar is named once, at its left end.
        let body = match turn.acted.square(pos) {
            Square::Iceman => "he",
            // The sentence has named the pushed block already.
            _ if pushed == Some(pos) => "it",
            Square::Ice { left: false, right: false } => "a block",
            Square::Ice { left: false, right: true } => "a bar",
            _ => return None,
        };
        let end = turn.landing(pos);
        let onto = if end == turn.acted.destination() { " onto `#`" } else { "" };
        let rows = counted((end.row - pos.row) as u64, "row");
        (end != pos).then(|| format!("{body} falls {rows}{onto}"))
    });
    falls.collect()
}

/// After a step or a climb, a clause about the ice on his head or under him that does not fall. It
/// is worth saying, because a wrong program may let that ice fall.
fn what_stays(turn: &Turn, deed: Deed) -> Option<&'static str> {
    let above = |room: &Room| room.square(room.iceman().step(Direction::Up));
    let under_him = turn.after.iceman().step(Direction::Down);
    let under_that = turn.after.square(under_him.step(Direction::Down));
    let is_over_a_gap = matches!(under_that, Square::Empty | Square::Destination);
    if !matches!(deed, Deed::Step | Deed::Climb) {
        None
    } else if is_joined(above(&turn.before)) && is_joined(above(&turn.after)) {
        Some("the bar stays on his head")
    } else if is_ice(above(&turn.after)) {
        Some("there is ice on his head")
    } else if is_ice(turn.after.square(under_him)) && is_over_a_gap {
        Some("joins hold up the ice under him")
    } else {
        None
    }
}

fn noun(square: Square) -> &'static str {
    match square {
        Square::Rock => "the rock",
        _ if is_joined(square) => "the joined ice",
        _ => "the block",
    }
}

fn name_of(side: Side) -> &'static str {
    if side == Side::Left { "left" } else { "right" }
}

fn is_ice(square: Square) -> bool {
    matches!(square, Square::Ice { .. })
}

fn is_joined(square: Square) -> bool {
    Side::BOTH.into_iter().any(|side| square.is_joined(side))
}
