use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use common::grid::{BitGrid, Bitboard, Bits8x8, Bits16x16, Bits32x32, Direction, Distances, Pos};
use common::search::Limit;

/// A user's own bitboard, with only the items that the first release required.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Own(Bits8x8);

macro_rules! forward_operators {
    ($($op:ident $method:ident $assign_op:ident $assign:ident,)*) => {$(
        impl $op for Own {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
        impl $assign_op for Own {
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    )*};
}

forward_operators! {
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    Sub sub SubAssign sub_assign,
}

impl Not for Own {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl Bitboard for Own {
    const SIDE: usize = 8;
    const EMPTY: Self = Self(Bits8x8::EMPTY);

    fn from_row(row: usize, bits: u16) -> Self {
        Self(Bits8x8::from_row(row, bits))
    }
    fn row(self, row: usize) -> u16 {
        self.0.row(row)
    }
    fn pick(self) -> Self {
        Self(self.0.pick())
    }
    fn entered(direction: Direction) -> Self {
        Self(Bits8x8::entered(direction))
    }
    fn shift_unmasked(self, direction: Direction, by: u32) -> Self {
        Self(self.0.shift_unmasked(direction, by))
    }
    fn add_words(self, other: Self) -> Self {
        Self(self.0.add_words(other.0))
    }
}

fn use_bitboard<B: Bitboard>(side: usize) {
    let corner = B::square(Pos::new(0, 0));
    let run = corner.fill(Direction::Right, B::from_row(0, 0b0110));
    assert_eq!((B::SIDE, run.row(0), run.singles().count()), (side, 0b0111, 3));
    assert!(run.meets(corner) && (corner - run).is_empty());
    let lower: Bits16x16 = corner.shift(Direction::Down).resize();
    assert!(lower.squares().eq([Pos::new(1, 0)]));
}

#[test]
fn release_f23d512() {
    use_bitboard::<Bits8x8>(8);
    use_bitboard::<Bits16x16>(16);
    use_bitboard::<Own>(8);
    for way in Direction::ALL {
        let (Direction::Down | Direction::Left | Direction::Right | Direction::Up) = way;
        assert_eq!(Direction::from_letter(way.letter()), Some(way.opposite().opposite()));
    }

    let mut grid = BitGrid::with_capacity(4);
    grid.push(0b1111, 4);
    grid.fold(2);
    assert_eq!(grid, BitGrid::from_fn(grid.rows(), grid.cols(), |_| true));
    assert!(Pos::all(2, 2).all(|pos| grid.covers(pos) && grid.contains(pos)));

    let start = Pos { row: 0, col: 0 };
    let distances: Distances = Distances::search(&grid, start, Pos::new(1, 1), []).unwrap();
    assert_eq!(distances.after_step(distances.of_start(), start.step(Direction::Right)), 1_u64);
    assert!(distances.route(start, 2).eq([Direction::Down, Direction::Right]));
}

#[test]
fn release_3a90867() {
    use_bitboard::<Bits32x32>(32);
    assert_eq!(Bits32x32::from_wide_row(31, 1 << 31).wide_row(31), 1_u32 << 31);
    let (grid, start) = (BitGrid::from_fn(1, 1, |_| false), Pos::default());
    let distances: Result<Option<Distances>, Limit> =
        Distances::try_search(&grid, start, start, []);
    assert!(matches!(distances, Ok(None)));
}
