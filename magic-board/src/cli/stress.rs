//! What `stress` and `gen --suite` need to know about Magic Board.

use clap::ValueEnum;
use common::judge::text::spell;
use common::judge::{Narration, Puzzle, Rng, Seed, Size, Test, Tests};
use common::search::{Budget, Outcome};

use super::generate::{Kind, shortest, suite};
use super::mistakes::Mistake::{self, *};
use super::playback::Playback;
use super::puzzle::{Format, Judge, MagicBoard};
use super::small;
use crate::{Board, Move, Pair, Width};

/// A random case of up to this `size` has boards that are close to each other.
const MAX_NEAR_SIZE: usize = 20;
/// A right program may be too slow for a test with this many pairs, or with an answer this long.
const MIN_SLOW_PAIRS: usize = 7;
const MIN_SLOW_MOVES: usize = 12;

impl Tests for MagicBoard {
    type Mistake = Mistake;

    fn random_case(&self, size: usize, rng: &mut Rng) -> Result<Pair, String> {
        use Kind::{Any, Equal, Farthest, Near, Tie};
        // Wide boards get only pairs that are a few moves apart, because the checker would need
        // seconds for each random pair.
        // A kind that is listed several times is chosen that much more often.
        let kinds: &[Kind] = match self.judge.width.columns() {
            ..=4 if size > MAX_NEAR_SIZE => &[Any, Any, Any, Any, Equal, Farthest, Near, Tie],
            5 if size > MAX_NEAR_SIZE => &[Any, Any, Equal, Near, Tie],
            _ => &[Equal, Near, Near, Tie],
        };
        rng.choose(kinds).unwrap_or(Near).pair(self.judge, rng)
    }

    fn size(&self, pair: &Pair) -> Size {
        let moves = match self.solve(pair, &mut Budget::default()) {
            Outcome::Solved(answer) => answer.len(),
            _ => usize::MAX,
        };
        let clutter = small::misplaced(pair.start).count();
        Size { moves, squares: self.judge.width.tiles(), clutter }
    }

    fn small_cases(&self) -> Vec<Pair> {
        small::stock(self.judge.width)
    }

    fn simpler(&self, pair: &Pair, _: &str) -> Vec<Pair> {
        small::simpler(pair)
    }

    /// Puts each of `moves` into words, with the pair that is left to solve after it.
    fn narrate(&self, pair: &Pair, moves: &str) -> Vec<Narration<Pair>> {
        let sorted = Board::sorted(self.judge.width);
        let narration = |(step, _, after): (Move, Board, Board)| {
            let rule = match step {
                Move::A => "the rows swap",
                Move::B => "both rows rotate right",
                Move::C => "the middle four turn clockwise",
            };
            let mut rest = Pair { start: after, target: pair.target };
            // If the start was sorted, rename the tiles so that the new one is too: USACO allows no
            // other. Otherwise do not, because some bugs show only with a start that is not sorted.
            if pair.start == sorted {
                rest = Pair { start: sorted, target: rest.relabelled() };
            }
            Narration {
                letter: step.letter(),
                words: format!("{rule}, which gives {after}"),
                case_after: Some(rest),
            }
        };
        Playback::new(*pair, moves).turns().map(narration).collect()
    }

    fn edge_tests(&self, seed: Seed) -> Vec<Test<Self>> {
        suite::edges(self.judge, seed)
    }

    fn heavy_tests(&self, seed: Seed) -> Vec<Test<Self>> {
        suite::heavy(self.judge, seed)
    }

    fn why_slow(&self, test: &[Pair]) -> Option<String> {
        let why = if test.len() >= MIN_SLOW_PAIRS {
            "on many pairs: see \"One search for all pairs\""
        } else if test.iter().any(|pair| shortest(pair).len() >= MIN_SLOW_MOVES) {
            "on far boards: see \"Method\""
        } else {
            return None;
        };
        Some(format!("{why} in docs/magic-board.md"))
    }

    /// The known mistakes that this format can expose. At any width but the judge's there are none.
    fn mistakes(&self) -> Vec<Mistake> {
        // To expose these, a test needs a start that is not sorted, or a second case.
        let needs_hdu =
            [IgnoresStart, KeepsFirstStart, RelabelsByTile, RelabelsPlaces, NoLineForEqualBoards];
        let Judge { width, format } = self.judge;
        let fits = |mistake: &Mistake| {
            width == Width::JUDGE && (format == Format::Hdu || !needs_hdu.contains(mistake))
        };
        Mistake::value_variants().iter().copied().filter(fits).collect()
    }

    /// A pair or two of the kind that is most likely to expose the `mistake`.
    fn draft(&self, mistake: Mistake, rng: &mut Rng) -> Vec<Pair> {
        let kinds: &[Kind] = match mistake {
            TwentyOneMovesDeep | KeepsTwentyMoves => &[Kind::Farthest],
            StartIsNotSeen => &[Kind::Equal],
            NoLineForEqualBoards => &[Kind::Equal, Kind::Near],
            KeepsFirstStart => &[Kind::Near, Kind::Near],
            PrefersLastTie => &[Kind::Tie],
            _ => &[Kind::Near],
        };
        suite::pairs(kinds, self.judge, rng)
    }

    fn simulate(&self, mistake: Mistake, test: &[Pair]) -> String {
        let answers = mistake.answers(test).into_iter().flatten();
        answers.map(|moves| self.judge.format.lines_of(&spell(&moves))).collect()
    }
}
