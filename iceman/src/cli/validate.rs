use common::judge::commands::{Validate, spell};

use super::options::Iceman;
use crate::{Budget, Limit, Limits, Outcome, Room};

/// The judge's limits.
pub(super) const MAX_SIDE: usize = 10;
pub(super) const MAX_MOVES: usize = 15;

/// A budget that limits a search to the longest answer that the judge allows.
pub(super) fn judges_budget() -> Budget<'static> {
    Budget::new(Limits::default().with_moves(MAX_MOVES as u32))
}

impl Validate for Iceman {
    const CLOSING: &str = "0\n";

    fn write_case(&self, room: &Room) -> String {
        room.to_string()
    }

    fn check_promises(&self, room: &Room) -> Result<(), String> {
        let (rows, cols) = (room.rows(), room.cols());
        if rows.max(cols) > MAX_SIDE {
            return Err(format!(
                "the room is {rows}×{cols}; the judge's are at most {MAX_SIDE}×{MAX_SIDE}"
            ));
        }
        match crate::count_solutions(room, &mut judges_budget()) {
            Outcome::Solved(found) => found.another.map_or(Ok(()), |another| {
                let (first, another) = (spell(&found.first), spell(&another));
                Err(format!("the shortest answer is not unique: {first} and {another} both win"))
            }),
            Outcome::Impossible(_) => {
                Err("the room is impossible; the judge's all have an answer".into())
            }
            Outcome::Stopped(stop) if stop.limit == Limit::Moves => {
                Err(format!("the room has no answer within the judge's {MAX_MOVES} moves"))
            }
            Outcome::Stopped(stop) => Err(format!("the room could not be decided: {stop}")),
        }
    }
}
