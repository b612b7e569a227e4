//! What `stress` and `gen --suite` need to know about Magic Board.

use clap::ValueEnum;
use common::judge::text::spell;
use common::judge::{Rng, Seed, Test, Tests};

use super::generate::{Kind, shortest, suite};
use super::mistakes::Mistake::{self, *};
use super::mistakes::clues;
use super::puzzle::{Format, Judge, MagicBoard};
use crate::{Board, Pair, Width};

impl Tests for MagicBoard {
    type Mistake = Mistake;

    fn random_case(&self, size: usize, rng: &mut Rng) -> Result<Pair, String> {
        use Kind::{Any, Equal, Farthest, Near, Tie};
        // Wide boards get only pairs that are a few moves apart, because the checker would need
        // seconds for each random pair.
        let kinds: &[Kind] = match self.judge.width.columns() {
            ..=4 if size > 20 => &[Any, Any, Any, Any, Equal, Farthest, Near, Tie],
            5 if size > 20 => &[Any, Any, Equal, Near, Tie],
            _ => &[Equal, Near, Near, Tie],
        };
        rng.choose(kinds).unwrap_or(Near).pair(self.judge, rng)
    }

    /// Lists simpler pairs. The first is `pair` relabelled to start from the sorted board, unless
    /// it starts there already. The others keep the start, and their target is reached by a prefix
    /// or a suffix of the answer.
    fn simpler(&self, pair: &Pair) -> Vec<Pair> {
        let (start, sorted) = (pair.start, Board::sorted(self.judge.width));
        let answer = shortest(pair);
        let prefixes = (0..answer.len()).map(|cut| &answer[..cut]);
        let suffixes = (1..answer.len()).rev().map(|cut| &answer[cut..]);
        let shorter =
            prefixes.chain(suffixes).map(|part| Pair { start, target: start.play_all(part) });
        let relabelled = Pair { start: sorted, target: pair.relabelled() };
        (start != sorted).then_some(relabelled).into_iter().chain(shorter).collect()
    }

    fn edge_tests(&self, seed: Seed) -> Vec<Test<Self>> {
        suite::edges(self.judge, seed)
    }

    fn heavy_tests(&self, seed: Seed) -> Vec<Test<Self>> {
        suite::heavy(self.judge, seed)
    }

    fn why_slow(&self, test: &[Pair]) -> Option<String> {
        let why = match test {
            _ if test.len() >= 7 => "on many pairs: see \"One search for all pairs\"",
            _ if test.iter().any(|pair| shortest(pair).len() >= 12) => {
                "on far boards: see \"Method\""
            }
            _ => return None,
        };
        Some(format!("{why} in docs/magic-board.md"))
    }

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

    fn features(&self, pair: &Pair, right: &str) -> Vec<String> {
        clues::features(pair, right)
    }
}
