//! A random walk through the judge's largest valid rooms, which tends toward a high score.

use common::judge::Rng;

use super::answer::Answer;
use crate::cli::puzzle::MAX_SIDE;
use crate::parse::drawing::Drawing;
use crate::{Pos, Square};

/// The chance in percent of keeping a change that costs one point. It leads out of dead ends.
const SETBACK_CHANCE: usize = 1;

/// Tries this many changes, and returns the room where the walk ends. `score` is called for each
/// valid room on the way.
pub(super) fn walk(
    mut here: Answer,
    tries: usize,
    score: &mut dyn FnMut(&Answer) -> usize,
    rng: &mut Rng,
) -> Answer {
    let mut points = score(&here);
    for _ in 0..tries {
        let mut drawing = Drawing::of(&here.room);
        for _ in 0..rng.within(1..=3) {
            change(&mut drawing, rng);
        }
        let changed = drawing.mended().filter(|&room| room != here.room);
        let Some(next) = changed.and_then(Answer::of) else { continue };
        let next_points = score(&next);
        // Keep a change that loses no points, and now and then one that loses a single point.
        if next_points + usize::from(rng.chance(SETBACK_CHANCE)) >= points {
            here = next;
            points = next_points;
        }
    }
    here
}

/// A random valid room.
pub(super) fn random_start(rng: &mut Rng) -> Answer {
    loop {
        if let Some(answer) = Drawing::random(MAX_SIDE, MAX_SIDE, rng).mended().and_then(Answer::of)
        {
            return answer;
        }
    }
}

/// Mostly changes one square. Sometimes it repeats one row or column and drops another, which can
/// lengthen a shaft or a bridge in one change.
fn change(drawing: &mut Drawing, rng: &mut Rng) {
    if !rng.chance(15) {
        return drawing.mutate(rng);
    }
    let inside = 1..=MAX_SIDE - 2;
    // For each row or column of the new drawing, the old one that it copies.
    let mut lines: Vec<usize> = (0..MAX_SIDE).collect();
    lines.remove(rng.within(inside.clone()));
    // This may be either border, whose copy is then a line of rock inside the room.
    let repeated = rng.within(inside) - rng.below(2);
    lines.insert(repeated, lines[repeated]);

    let is_row = rng.chance(50);
    let old = |pos: Pos| match is_row {
        true => Pos::new(lines[pos.row], pos.col),
        false => Pos::new(pos.row, lines[pos.col]),
    };
    drawing.squares = Pos::all(MAX_SIDE, MAX_SIDE).map(|pos| drawing.at(old(pos))).collect();
}

/// Turns each square to rock, if the result `is_as_good`. Few states are then left, so that even a
/// slow program gets to its wrong answer.
pub(super) fn filled_with_rock(mut best: Answer, is_as_good: impl Fn(&Answer) -> bool) -> Answer {
    for pos in Pos::all(MAX_SIDE, MAX_SIDE) {
        let mut drawing = Drawing::of(&best.room);
        drawing.set(pos, Square::Rock);
        best = drawing.mended().and_then(Answer::of).filter(&is_as_good).unwrap_or(best);
    }
    best
}
