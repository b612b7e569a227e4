use common::judge::commands::Validate;

use super::options::{Format, MagicBoard};
use crate::Pair;

impl Validate for MagicBoard {
    fn write_case(&self, pair: &Pair) -> String {
        match self.judge.format {
            Format::Hdu => format!("{}\n{}\n", pair.start, pair.target),
            Format::Usaco => format!("{:#}\n", pair.target),
        }
    }

    /// Accepts every pair, because the judges promise nothing more than valid boards.
    fn check_promises(&self, _: &Pair) -> Result<(), String> {
        Ok(())
    }

    fn begins_case(&self, _: &[u8], lines: usize) -> bool {
        lines == 2 || self.judge.format == Format::Usaco
    }

    fn most_cases(&self) -> usize {
        if self.judge.format == Format::Usaco { 1 } else { usize::MAX }
    }
}
