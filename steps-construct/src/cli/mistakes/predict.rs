//! Whether a program with a known mistake could have printed a given output.
//!
//! The judge accepts any walk, so two programs with the same mistake seldom print the same letters. A
//! prediction therefore says only what kind of line each case gets: empty, a right walk, or a walk
//! that is wrong in the way that the mistake causes.

use super::catalogue::Mistake::{self, *};
use super::facts::{distances, has_loop};
use crate::rules::is_walk;
use crate::{Board, Direction, Outcome, Pos, Trip};

impl Mistake {
    /// Whether a program with this mistake could have `printed` this for `test`.
    pub(crate) fn could_print(self, test: &[Trip], printed: &str) -> bool {
        let mut lines = printed.lines().map(str::trim_end);
        for (trip, simulated) in test.iter().zip(self.answers(test)) {
            if self == NoLineForNoWalk && simulated.is_none() {
                continue;
            }
            // A program whose arrays are too small may crash, and print no line.
            let may_crash = matches!(self, FortyNineCells | OneStepShort) && simulated.is_none();
            let simulated: String = simulated.iter().flatten().map(|step| step.letter()).collect();
            let fits = match lines.next() {
                Some(line) => self.could_answer(trip, &simulated, line),
                None => may_crash,
            };
            if !fits {
                return false;
            }
        }
        lines.next().is_none()
    }

    /// Whether a program with this mistake could print `line` for `trip`. `simulated` is the line
    /// that our own program with this mistake prints.
    fn could_answer(self, trip: &Trip, simulated: &str, line: &str) -> bool {
        let Outcome::Solved(walk) = crate::solve(trip) else {
            return self.could_answer_if_no_walk(trip, simulated, line);
        };
        let spare = (trip.steps() - walk.distance()) as usize;
        // Whether the line spends all spare steps on this `bounce`, then takes a shortest route.
        let bounces_first = |bounce: &str| {
            let route = line.strip_prefix(&bounce.repeat(spare / 2));
            let shortest = Trip { steps: walk.distance(), ..trip.clone() };
            route.is_some_and(|route| is_walk(&shortest, route))
        };
        // Whether the line is a walk once the letters after the first `kept` are reversed.
        let is_backward_after = |kept: usize| {
            let mut letters: Vec<char> = line.chars().collect();
            letters.get_mut(kept..).unwrap_or_default().reverse();
            is_walk(trip, &String::from_iter(letters))
        };
        match self {
            _ if line == simulated => true,
            AlwaysBouncesDown => bounces_first("DU"),
            AlwaysBouncesRight => bounces_first("RL"),
            // Either the whole walk is backward, or only the route after the bounces.
            PrintsBackward => is_backward_after(0) || is_backward_after(spare),
            // Which route a depth-first search finds depends on the order of the directions. An
            // empty line means that the route was longer than k. That needs a board with several
            // routes, and a k below the number of reachable cells, since a route never visits a
            // cell twice.
            SearchesDepthFirst if line.is_empty() => {
                has_loop(trip) && trip.steps() < distances(trip, &Direction::ALL).len() as u64
            }
            SearchesDepthFirst => is_walk(trip, line),
            // With any other mistake, a program finds no walk if our own finds none.
            _ if simulated.is_empty() => false,
            WrapsRound => is_wrapping_walk(trip, line),
            NeverStepsBack => {
                let steps_back = ["DU", "UD", "LR", "RL"].iter().any(|pair| line.contains(pair));
                is_walk(trip, line) && !steps_back
            }
            _ => is_walk(trip, line),
        }
    }

    /// As [`Self::could_answer`], for a trip that has no walk.
    fn could_answer_if_no_walk(self, trip: &Trip, simulated: &str, line: &str) -> bool {
        match self {
            // A program may notice later that its walk misses the goal.
            NeedsEvenSteps if line.is_empty() => true,
            _ if simulated.is_empty() || line.is_empty() => line == simulated,
            IgnoresBlockedStart => is_walk_if_empty(trip, trip.start(), line),
            IgnoresBlockedGoal => is_walk_if_empty(trip, trip.goal(), line),
            WrapsRound => is_wrapping_walk(trip, line),
            // The program believes that there is a walk. Its steps cannot be predicted, so accept
            // any line of `D`, `L`, `R` and `U`.
            _ => line.chars().all(|letter| Direction::from_letter(letter).is_some()),
        }
    }
}

/// Whether `line` would be a right walk, if `cell` were empty.
fn is_walk_if_empty(trip: &Trip, cell: Pos, line: &str) -> bool {
    let board = trip.board();
    Board::from_fn(board.rows(), board.cols(), |pos| pos == cell || board.is_open(pos))
        .is_ok_and(|board| is_walk(&Trip { board, ..trip.clone() }, line))
}

/// Whether `line` would be a right walk, if the end of each row touched the start of the next.
fn is_wrapping_walk(trip: &Trip, line: &str) -> bool {
    let mut cell = trip.start();
    for letter in line.chars() {
        let Some(step) = Direction::from_letter(letter) else { return false };
        cell = WrapsRound.step(trip, cell, step);
        if !trip.board().is_open(cell) {
            return false;
        }
    }
    cell == trip.goal() && line.len() as u64 == trip.steps()
}
