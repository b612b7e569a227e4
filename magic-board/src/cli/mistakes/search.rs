//! Simulates a typical student's solution that has one given mistake. The solution relabels each
//! pair, and looks the target up in one breadth-first search from the sorted board.

use common::search::{Bfs, Budget};

use super::catalogue::Mistake::{self, *};
use crate::rules::Tiles;
use crate::{Move, Pair, Width};

const WIDTH: Width = Width::JUDGE;

impl Mistake {
    /// The answer to each pair of the judge's width, or `None` where the program prints no line.
    pub(crate) fn answers(self, test: &[Pair]) -> Vec<Option<Vec<Move>>> {
        let mut search = Bfs::from_fn(Tiles::sorted(WIDTH), |&board| self.successors(board));
        let answer = |pair: &Pair| {
            let start = if self == KeepsFirstStart { test[0].start } else { pair.start };
            let target = self.relabelled(start.tiles, pair.target.tiles);
            // The search is shared by all pairs, and goes on only until it has this target.
            while search.find(&target).is_none()
                && search.expand(&mut Budget::default()) == Ok(true)
            {}
            let mut moves =
                search.find(&target).map(|found| search.path(found)).unwrap_or_default();
            match self {
                PrintsBackward => moves.reverse(),
                TwentyOneMovesDeep if moves.len() > 21 => moves.clear(),
                KeepsTwentyMoves => moves.truncate(20),
                StartIsNotSeen if moves.is_empty() => moves = vec![Move::A; 2],
                NoLineForEqualBoards if moves.is_empty() => return None,
                _ => {}
            }
            Some(moves)
        };
        test.iter().map(answer).collect()
    }

    /// The board that the program looks for, in its search from the sorted one.
    fn relabelled(self, start: Tiles, target: Tiles) -> Tiles {
        // `misread` reverses the second row. The right relabelling is the last arm: it renames each
        // tile of the target to that tile's place in the start.
        let misread = |board| reorder(board, b"12348765");
        match self {
            SecondRowLeftToRight => misread(target).seen_from(misread(start), WIDTH),
            TargetRowLeftToRight => misread(target).seen_from(start, WIDTH),
            StartRowLeftToRight => target.seen_from(misread(start), WIDTH),
            IgnoresStart => target,
            SwapsStartAndTarget => start.seen_from(target, WIDTH),
            // Renames tile t to the start's tile at place t.
            RelabelsByTile => start.pick(target, WIDTH),
            // Reorders the target's places in the way that would sort the start.
            RelabelsPlaces => target.pick(start.places(WIDTH), WIDTH),
            _ => target.seen_from(start, WIDTH),
        }
    }

    /// The moves from `board`, as a program with this mistake makes them.
    fn successors(self, board: Tiles) -> [(Move, Tiles); 3] {
        let order = if self == PrefersLastTie { [Move::C, Move::B, Move::A] } else { Move::ALL };
        order.map(|step| {
            // The sorted board after this move.
            let result = match (step, self) {
                (Move::A, ASwapsHalves) => b"56781234",
                (Move::A, _) => b"87654321",
                (Move::B, BTurnsLeft) => b"23418567",
                (Move::B, BTurnsTheRing) => b"81234567",
                (Move::B, BTurnsSecondRowLeft) => b"41238567",
                (Move::B, _) => b"41236785",
                (Move::C, CTurnsAnticlockwise) => b"13645728",
                (Move::C, _) => b"17245368",
            };
            (step, reorder(board, result))
        })
    }
}

/// The tiles that `board` has at these `places`, which are written as digits from 1.
fn reorder(board: Tiles, places: &[u8; 8]) -> Tiles {
    board.pick(Tiles::from_fn(WIDTH, |place| places[place] - b'1'), WIDTH)
}
