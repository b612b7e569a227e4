//! The solver's entry points.

use std::time::Duration;

use common::search::{Budget, Outcome, Stop, count_shortest};

use crate::room::{Scene, with_scene};
use crate::search::heuristic::Relaxed;
use crate::search::portfolio::{Answer, Wanted, search};
use crate::search::problem::Searchable;
use crate::{Move, Proof, Room};

/// The shortest answers of a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// The one that is first in ASCII order.
    pub first: Vec<Move>,
    /// Another one, if there are several.
    pub another: Option<Vec<Move>>,
    /// How many there are; `None` if they are 2¹²⁸ − 1 or more.
    pub count: Option<u128>,
}

/// Finds the shortest answer that comes first in ASCII order, or proves that there is none.
///
/// Time and memory grow with the number of states examined. Only `budget` limits them.
///
/// ```
/// use iceman::{Budget, Limits, Outcome, Room};
///
/// let room: Room = "5 5 XXXXX X@.#X XX.XX X...X XXXXX".parse()?;
/// let mut budget = Budget::new(Limits::default().with_moves(2));
/// let Outcome::Stopped(stop) = iceman::solve(&room, &mut budget) else { panic!() };
/// assert_eq!(stop.longer_than, 2);
/// # Ok::<(), iceman::InputError>(())
/// ```
///
/// It starts no thread. To make a hard room quicker, give it some. The result stays the same.
///
/// ```
/// use iceman::{Budget, Pool, Room};
///
/// let room: Room = "5 5 XXXXX X@.#X XX.XX X...X XXXXX".parse()?;
/// let helped = |pool: &Pool| iceman::solve(&room, &mut Budget::default().helped_by(pool));
/// assert_eq!(Pool::with_workers(1, helped), iceman::solve(&room, &mut Budget::default()));
/// # Ok::<(), iceman::InputError>(())
/// ```
pub fn solve(room: &Room, budget: &mut Budget) -> Outcome<Vec<Move>, Proof> {
    search_room(room, Wanted::FirstShortest, Duration::ZERO, budget).map(|answer| answer.moves)
}

/// Finds some answer, or proves that there is none. It decides many rooms that are too hard for
/// [`solve`]. The answer is a shortest one if that is cheap to find, and is otherwise shortened a
/// little. Unless a limit is met, a room always gets the same answer.
///
/// ```
/// use iceman::{Budget, Outcome, Room};
///
/// let room: Room = "5 5 XXXXX X@.#X XX.XX X...X XXXXX".parse()?;
/// let Outcome::Solved(answer) = iceman::solve_any(&room, &mut Budget::default()) else { panic!() };
/// assert!(room.play_all(&answer.moves).is_won() && answer.is_shortest());
/// # Ok::<(), iceman::InputError>(())
/// ```
pub fn solve_any(room: &Room, budget: &mut Budget) -> Outcome<Answer, Proof> {
    improve(room, Duration::ZERO, budget)
}

/// As [`solve_any`], and then spends up to the `extra` time on a shorter answer and on a higher
/// [`Answer::at_least`]. It stops early once the answer is proved shortest, or at a limit of the
/// `budget`, and returns the best answer so far. So the result depends on the machine's speed.
///
/// ```
/// use std::time::Duration;
///
/// use iceman::{Budget, Outcome, Room};
///
/// let room: Room = "5 5 XXXXX X@.#X XX.XX X...X XXXXX".parse()?;
/// let outcome = iceman::improve(&room, Duration::from_secs(5), &mut Budget::default());
/// assert!(matches!(outcome, Outcome::Solved(answer) if answer.is_shortest()));
/// # Ok::<(), iceman::InputError>(())
/// ```
pub fn improve(room: &Room, extra: Duration, budget: &mut Budget) -> Outcome<Answer, Proof> {
    match search_room(room, Wanted::Any, extra, budget) {
        // This answer is over the move limit, so search again for a shortest one. Only that search
        // can tell whether some answer is within the limit.
        Outcome::Solved(answer) if answer.moves.len() > budget.limits().moves() as usize => {
            match search_room(room, Wanted::FirstShortest, Duration::ZERO, budget) {
                Outcome::Stopped(stop) => {
                    Outcome::Stopped(stop.with_answer(Some(answer.moves.len() as u32)))
                }
                outcome => outcome,
            }
        }
        outcome => outcome,
    }
}

fn search_room(
    room: &Room,
    wanted: Wanted,
    extra: Duration,
    budget: &mut Budget,
) -> Outcome<Answer, Proof> {
    with_scene!(&room.cropped().scene, scene => search(scene, wanted, extra, budget))
}

/// As [`solve`], and counts the shortest answers too.
///
/// ```
/// use iceman::{Budget, Outcome, Room};
///
/// let room: Room = "5 5 XXXXX X.@.X X.X.X X.#.X XXXXX".parse()?;
/// let Outcome::Solved(found) = iceman::count_solutions(&room, &mut Budget::default()) else { panic!() };
/// assert_eq!(found.count, Some(2));
/// # Ok::<(), iceman::InputError>(())
/// ```
pub fn count_solutions(room: &Room, budget: &mut Budget) -> Outcome<Solutions, Proof> {
    solve(room, budget).and_then(|first| {
        let length = first.len() as u32;
        let census = with_scene!(&room.cropped().scene, Scene { terrain, state } => {
            count_shortest(terrain, Searchable::pack(terrain, state), length, budget)
        });
        match census {
            Ok(census) => {
                Outcome::Solved(Solutions { first, another: census.another, count: census.count })
            }
            // Only the count is missing: no answer is shorter than `length`, and one has that
            // length.
            Err(limit) => Outcome::Stopped(
                Stop::new(limit, length.saturating_sub(1)).with_answer(Some(length)),
            ),
        }
    })
}

impl Room {
    /// A lower bound on the moves that the room needs, or `None` if the bound alone proves that it
    /// cannot be won. It is the search's admissible heuristic, and is 0 only for a room that is won.
    ///
    /// ```
    /// let room: iceman::Room = "5 5 XXXXX X@.#X XX.XX X...X XXXXX".parse()?;
    /// assert_eq!(room.bound(), Some(3));
    /// assert_eq!(room.play(iceman::Move::GoRight).bound(), None);
    /// # Ok::<(), iceman::InputError>(())
    /// ```
    pub fn bound(&self) -> Option<u32> {
        with_scene!(&self.scene, Scene { terrain, state } => Relaxed::bound(terrain, state))
    }
}
