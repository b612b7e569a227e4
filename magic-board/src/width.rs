/// The number of columns of a board: 3 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Width(u8);

impl Width {
    /// The judge's width: 4.
    pub const JUDGE: Self = Self(4);
    /// The smallest width: 3.
    pub const MIN: Self = Self(3);
    /// The largest width: 8. A board of this width fills a 64-bit word.
    pub const MAX: Self = Self(8);

    /// The width with this number of `columns`, if that is from 3 to 8.
    pub const fn new(columns: usize) -> Option<Self> {
        if columns >= Self::MIN.columns() && columns <= Self::MAX.columns() {
            Some(Self(columns as u8))
        } else {
            None
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn columns(self) -> usize {
        self.0 as usize
    }

    /// The number of tiles.
    #[inline]
    pub const fn tiles(self) -> usize {
        2 * self.columns()
    }
}
