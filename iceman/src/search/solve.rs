//! The solver's entry points.

use common::search::{Budget, Outcome, Stop, count_shortest};

use crate::room::{Scene, with_scene};
use crate::search::portfolio::{Wanted, search};
use crate::search::problem::Searchable;
use crate::{Move, Proof, Room};

/// An answer that need not be the shortest, and what is proved about the shortest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// Moves that win.
    pub moves: Vec<Move>,
    /// No answer has fewer moves than this.
    pub at_least: u32,
}

impl Answer {
    pub(crate) fn shortest(moves: Vec<Move>) -> Self {
        Self { at_least: moves.len() as u32, moves }
    }

    /// Whether it is proved that no answer is shorter.
    pub fn is_shortest(&self) -> bool {
        self.moves.len() == self.at_least as usize
    }
}

/// The shortest answers of a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// The first in ASCII order.
    pub first: Vec<Move>,
    /// Another, if there are several.
    pub another: Option<Vec<Move>>,
    /// How many there are; `None` if they are 2¹²⁸ − 1 or more.
    pub count: Option<u128>,
}

/// Finds the shortest answer that comes first in ASCII order, or proves that there is none.
///
/// Time and memory grow with the states visited, which only the `budget` limits.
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
pub fn solve(room: &Room, budget: &mut Budget) -> Outcome<Vec<Move>, Proof> {
    with_scene!(&room.scene, scene => search(scene, Wanted::FirstShortest, budget))
        .map(|(moves, _)| moves)
}

/// Finds some answer, and shortens it as far as is cheap; or proves that there is none. It decides
/// many rooms that are too hard for [`solve`]. Unless a limit is met, a room always gets the same.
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
    with_scene!(&room.scene, scene => search(scene, Wanted::Any, budget)).and_then(
        |(moves, at_least)| {
            if moves.len() <= budget.limits().moves() as usize {
                Outcome::Solved(Answer { moves, at_least })
            } else {
                solve(room, budget).map(Answer::shortest)
            }
        },
    )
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
        let census = with_scene!(&room.scene, Scene { terrain, state } => {
            count_shortest(terrain, Searchable::pack(terrain, state), length, budget)
        });
        match census {
            Ok(census) => {
                Outcome::Solved(Solutions { first, another: census.another, count: census.count })
            }
            Err(limit) => Outcome::Stopped(Stop::new(limit, length.saturating_sub(1))),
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
        with_scene!(&self.scene, Scene { terrain, state } => Searchable::bound(terrain, state))
    }
}
