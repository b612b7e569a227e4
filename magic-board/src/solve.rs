//! The solver: a table look-up at the judge's width, and a search at any other.

use common::search::{Budget, Stop};

use crate::lookup_table::{self, Answer};
use crate::wide::MeetInTheMiddle;
use crate::{Move, Pair, Width};

/// Solves pairs of boards. It keeps its search tables, and reuses them for later pairs of the same
/// width.
#[derive(Debug, Default)]
pub struct Solver {
    search: Option<MeetInTheMiddle>,
}

impl Solver {
    /// Finds the shortest answer that comes first in ASCII order. Every pair has one.
    ///
    /// At the judge's width it takes constant time. At any other width, time and memory grow about
    /// as the square root of the number of boards, and only the `budget` limits them.
    pub fn solve(&mut self, pair: &Pair, budget: &mut Budget) -> Result<Vec<Move>, Stop> {
        let width = pair.start.width;
        if let Some(moves) = look_up(pair) {
            return within_move_limit(moves, budget);
        }
        if pair.start == pair.target {
            return Ok(Vec::new());
        }
        // The tables of another width are of no use. Free them before making new ones.
        self.search.take_if(|search| search.width != width);
        let search = match &mut self.search {
            Some(search) => search,
            None => {
                let search = MeetInTheMiddle::new(width).map_err(|limit| Stop::new(limit, 0))?;
                self.search.insert(search)
            }
        };
        search.solve(pair.relabelled().tiles, budget)
    }
}

/// Returns `moves`, which are a shortest answer, unless they are more than the move limit allows.
pub(crate) fn within_move_limit(moves: Vec<Move>, budget: &mut Budget) -> Result<Vec<Move>, Stop> {
    let length = moves.len() as u32;
    match budget.deepen(length) {
        Ok(()) => Ok(moves),
        // The stop reports what is proved: every answer is longer than `length - 1` moves.
        Err(limit) => Err(Stop::new(limit, length - 1)),
    }
}

/// The answer from the precomputed table, or `None` if the width is not the judge's.
fn look_up(pair: &Pair) -> Option<Vec<Move>> {
    if pair.start.width != Width::JUDGE {
        return None;
    }
    // Renaming the tiles so that the start is sorted leaves one board, whose rank is its index in
    // the table. The table writes its answer as letters.
    let rank = lookup_table::rank(pair.relabelled().tiles.row_keys())?;
    let mut line = [0; Answer::WRITE_BYTES];
    let length = Answer::of(rank).write(&mut line);
    let mut moves = Vec::with_capacity(length);
    moves.extend(line[..length].iter().filter_map(|&letter| Move::from_letter(letter.into())));
    Some(moves)
}
