//! The rules as a student writes them, square by square, with at most one mistake.
//!
//! `self.has(SomeMistake)` marks a wrong rule. With each such test false, the right rules remain.

use std::ops::RangeInclusive;

use common::grid::Pos;

use super::catalogue::Mistake::{self, *};
use crate::{Move, Room, Square};

// The codes of the squares.
const EMPTY: u8 = 0;
/// Ice has this bit, plus `LEFT` or `RIGHT` for each side on which it is joined. So a square that
/// equals `ICE` is a lone block. A `side` is `LEFT` or `RIGHT` too.
const ICE: u8 = 4;
const LEFT: u8 = 1;
const RIGHT: u8 = 2;
const ROCK: u8 = 8;
const ICEMAN: u8 = 16;

/// The state of a room: everything that a move can change.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Grid {
    /// The codes of the squares, row after row. The destination counts as an empty square.
    squares: Vec<u8>,
    pub(super) iceman: usize,
}

/// The rules for one room, with at most one mistake. A square is an index into [`Grid::squares`], so
/// `at + cols` is the square below `at`, and `at - cols` the one above.
pub(super) struct Simulator {
    pub(super) start: Grid,
    pub(super) cols: usize,
    pub(super) destination: usize,
    pub(super) mistake: Option<Mistake>,
}

impl Simulator {
    pub(super) fn of(room: &Room, mistake: Option<Mistake>) -> Self {
        let square = |pos| match room.square(pos) {
            Square::Rock => ROCK,
            Square::Empty | Square::Destination => EMPTY,
            Square::Iceman => ICEMAN,
            Square::Ice { left, right } => ICE + LEFT * u8::from(left) + RIGHT * u8::from(right),
        };
        let cols = room.cols();
        let index = |pos: Pos| pos.row * room.cols() + pos.col;
        let squares = Pos::all(room.rows(), cols).map(square).collect();
        let start = Grid { squares, iceman: index(room.iceman()) };
        Self { start, cols, destination: index(room.destination()), mistake }
    }

    /// The grid after `step`, or `None` if the wrong program discards that state.
    pub(super) fn play(&self, grid: &Grid, step: Move) -> Option<Grid> {
        let mut grid = grid.clone();
        let is_cast = matches!(step, Move::CastLeft | Move::CastRight);
        let side = if matches!(step, Move::CastLeft | Move::GoLeft) { LEFT } else { RIGHT };
        if is_cast {
            self.cast(&mut grid.squares, beside(grid.iceman, side));
        } else {
            self.go(&mut grid, side);
        }
        if !(is_cast && self.has(NoFallAfterCast)) {
            self.settle(&mut grid);
        }
        // The program has lost track of him, or wrongly takes the room to be lost.
        let is_dead = grid.squares[grid.iceman] != ICEMAN
            || self.has(IceOnHeadKills) && is_ice(grid.squares[grid.iceman - self.cols])
            || self.has(IceErasesDestination) && is_ice(grid.squares[self.destination]);
        (!is_dead).then_some(grid)
    }

    /// The key of `grid` in the set of visited states. Some mistakes leave a part of the state out.
    pub(super) fn key(&self, grid: &Grid) -> Vec<u8> {
        let left_out = match self.mistake {
            Some(KeyOmitsIce) => ICE | LEFT | RIGHT,
            Some(KeyOmitsIceman) => ICEMAN,
            Some(KeyOmitsJoins) => LEFT | RIGHT,
            _ => 0,
        };
        grid.squares.iter().map(|square| square & !left_out).collect()
    }

    pub(super) fn has(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    /// Whether ice may enter the square `at`. A program that has this `mistake` does not let it enter
    /// the destination.
    fn takes_ice(&self, squares: &[u8], at: usize, mistake: Mistake) -> bool {
        let is_barred =
            at == self.destination && (self.has(mistake) || self.has(DestinationIsSolid));
        squares[at] == EMPTY && !is_barred
    }

    /// Makes or melts the ice under the square `ahead` of him.
    fn cast(&self, squares: &mut [u8], ahead: usize) {
        let at = ahead + self.cols;
        match squares[at] {
            _ if self.has(CastNeedsRoom) && squares[ahead] != EMPTY => {}
            EMPTY if self.takes_ice(squares, at, NoIceOnDestination) => {
                squares[at] = ICE;
                self.join(squares, at);
            }
            ROCK if self.has(MeltsRock) && self.is_inside(squares, at) => melt(squares, at),
            EMPTY | ROCK => {}
            ice if self.has(MeltsOnlyLoneIce) && ice != ICE => {}
            _ if self.has(MeltsWholeBar) => {
                let whole_bar = bar(squares, at);
                squares[whole_bar].fill(EMPTY);
            }
            _ if self.has(MeltingKeepsJoins) => squares[at] = EMPTY,
            _ => {
                melt(squares, at);
                for other in [at - 1, at + 1] {
                    if self.has(MeltingBreaksFarJoins) && is_ice(squares[other]) {
                        melt(squares, other);
                        squares[other] = ICE;
                    }
                }
            }
        }
    }

    /// Whether `at`, which is below the top row, is not on the border.
    fn is_inside(&self, squares: &[u8], at: usize) -> bool {
        at + self.cols < squares.len() && (1..self.cols - 1).contains(&(at % self.cols))
    }

    /// Joins the ice on the square `at` to any rock or ice beside it.
    fn join(&self, squares: &mut [u8], at: usize) {
        for side in [LEFT, RIGHT] {
            let other = beside(at, side);
            let joins = match squares[other] {
                _ if self.has(NewIceJoinsNothing) => false,
                // It is no longer plain `ICE` once it has a join.
                _ if self.has(NewIceJoinsOneSide) && squares[at] != ICE => false,
                EMPTY => self.has(NewIceJoinsDestination) && other == self.destination,
                ROCK => !self.has(NewIceIgnoresRock),
                ICEMAN => false,
                ice => !self.has(NewIceIgnoresIce) && (ice == ICE || !self.has(NewIceIgnoresBars)),
            };
            if !joins {
                continue;
            }
            squares[at] |= side;
            let is_lone_ice = squares[other] == ICE;
            if is_lone_ice || is_ice(squares[other]) && !self.has(BarsIgnoreNewIce) {
                squares[other] |= opposite(side);
            }
        }
    }

    /// He steps, pushes or climbs.
    fn go(&self, Grid { squares, iceman }: &mut Grid, side: u8) {
        let from = *iceman;
        let ahead = beside(*iceman, side);
        *iceman = match self.pushed(squares, ahead, side) {
            Some(blocks) => {
                self.slide(squares, blocks, side);
                if self.has(FollowsPushedIce) { ahead } else { from }
            }
            None if squares[ahead] == EMPTY => ahead,
            None => self.climb(squares, from, ahead).unwrap_or(from),
        };
        squares.swap(from, *iceman);
    }

    /// The squares of the ice that moves if he pushes the square `ahead`, or `None` if he cannot.
    fn pushed(&self, squares: &[u8], ahead: usize, side: u8) -> Option<RangeInclusive<usize>> {
        // Whether the ice on this square takes the next block along. By the right rules none does.
        let pushes_next = |at: usize| match self.mistake {
            Some(PushesBars | NudgesBars) => is_linked(squares, at, side),
            Some(PushesSeveralBlocks) => squares[at] == ICE && squares[beside(at, side)] == ICE,
            _ => false,
        };
        let mut front = ahead;
        while is_ice(squares[front]) && pushes_next(front) {
            front = beside(front, side);
        }
        let is_held = self.has(ClimbsInsteadOfPushing) && squares[ahead - self.cols] == EMPTY
            || self.has(DestinationGripsIce) && ahead == self.destination
            || self.has(LoadedIceStays) && is_ice(squares[ahead - self.cols]);
        let is_pushable = squares[ahead] == ICE || front != ahead;
        let can_move =
            is_pushable && self.takes_ice(squares, beside(front, side), DestinationStopsSlide);
        (can_move && !is_held).then_some(ahead.min(front)..=ahead.max(front))
    }

    /// Slides the pushed `blocks` toward `side`, until they are blocked or nothing is under them.
    fn slide(&self, squares: &mut [u8], blocks: RangeInclusive<usize>, side: u8) {
        let mut left = *blocks.start();
        // How far the right end is from the left end.
        let last = blocks.end() - blocks.start();
        loop {
            // The blocks change places with the empty square ahead of them.
            match side {
                LEFT => squares[left - 1..=left + last].rotate_left(1),
                _ => squares[left..=left + last + 1].rotate_right(1),
            }
            left = beside(left, side);
            while self.has(SlidesOnAfterDrop) && squares[left + self.cols] == EMPTY {
                squares.swap(left, left + self.cols);
                left += self.cols;
            }
            let supports = |under| match self.mistake {
                Some(SlidesOverGaps) => true,
                Some(SlidesOnlyOnRock) => squares[under] == ROCK,
                _ => !self.takes_ice(squares, under, DestinationIsSolid),
            };
            let next = if side == LEFT { left - 1 } else { left + last + 1 };
            let is_supported = (left..=left + last).any(|at| supports(at + self.cols));
            let is_blocked = !self.takes_ice(squares, next, DestinationStopsSlide);
            let moves_only_once = self.has(SlidesOneSquare) || self.has(NudgesBars) && last > 0;
            if !is_supported || is_blocked || moves_only_once {
                if is_supported && self.has(SlidIceJoins) {
                    self.join(squares, left);
                }
                return;
            }
        }
    }

    /// The square that he reaches by climbing onto the square `ahead`, or `None` if he cannot.
    fn climb(&self, squares: &[u8], from: usize, ahead: usize) -> Option<usize> {
        let is_refused = match squares[ahead] {
            ROCK => self.has(CannotClimbRock),
            ICE => self.has(CannotClimbBlockedIce),
            _ => self.has(CannotClimbBars),
        };
        if is_refused {
            return None;
        }
        let max_rows = if self.has(ClimbsTwoSquares) { 2 } else { 1 };
        for rows in 1..=max_rows {
            let over_him = from - rows * self.cols;
            if squares[over_him] != EMPTY && !self.has(ClimbsWithoutHeadroom) {
                return None;
            }
            let top = ahead - rows * self.cols;
            if squares[top] == EMPTY {
                let is_barred = top == self.destination && self.has(CannotClimbToDestination);
                return (!is_barred).then_some(top);
            }
        }
        None
    }

    /// Drops the iceman and each bar. The lowest go first, so one pass is enough.
    fn settle(&self, grid: &mut Grid) {
        let inside = self.cols..grid.squares.len() - self.cols;
        for (from_top, from_bottom) in inside.clone().zip(inside.rev()) {
            let at = if self.has(FallsTopFirst) { from_top } else { from_bottom };
            // A bar is dropped once, from its left end.
            if is_ice(grid.squares[at]) && !is_linked(&grid.squares, at, LEFT) {
                self.drop_bar(&mut grid.squares, at);
            } else if at == grid.iceman && !self.has(IcemanFallsLast) {
                self.drop_iceman(grid);
            }
        }
        if self.has(IcemanFallsLast) {
            self.drop_iceman(grid);
        }
    }

    fn drop_iceman(&self, Grid { squares, iceman }: &mut Grid) {
        while squares[*iceman + self.cols] == EMPTY {
            squares.swap(*iceman, *iceman + self.cols);
            *iceman += self.cols;
            if self.has(FallsOneRow) {
                break;
            }
        }
    }

    /// Drops the bar whose left end is at `start`.
    fn drop_bar(&self, squares: &mut [u8], start: usize) {
        let mut left = start;
        // How far the right end is from the left end.
        let last = bar(squares, start).end() - start;
        let is_bar = last > 0;
        let never_falls =
            self.has(BarsNeverFall) && is_bar || self.has(LongBarsNeverFall) && last > 1;
        // The ends of a whole bar can be joined only to rock.
        let hangs_left = squares[left] & LEFT != 0;
        let hangs_right = squares[left + last] & RIGHT != 0;
        let hangs = match self.mistake {
            Some(RockHoldsNothing) => false,
            Some(BarHangsFromBothEnds) => hangs_left && hangs_right,
            _ => hangs_left || hangs_right,
        };
        if never_falls || hangs {
            return;
        }
        let is_clear =
            |squares: &[u8], at| self.takes_ice(squares, at + self.cols, DestinationHoldsIce);
        if is_bar && self.has(BarsFallApart) {
            if (left..=left + last).any(|at| is_clear(squares, at)) {
                squares[left..=left + last].fill(ICE);
                for at in left..=left + last {
                    self.drop_bar(squares, at);
                }
            }
            return;
        }
        // A stride of the bar's whole length looks only under its two ends.
        let stride = if self.has(BarRestsOnItsEnds) { last.max(1) } else { 1 };
        while (left..=left + last).step_by(stride).all(|at| is_clear(squares, at)) {
            // A bar that wrongly falls away from rock loses its joins to it.
            squares[left] &= !LEFT;
            squares[left + last] &= !RIGHT;
            squares.copy_within(left..=left + last, left + self.cols);
            squares[left..=left + last].fill(EMPTY);
            left += self.cols;
            if self.has(FallsOneRow) || self.has(BarsFallOneRow) && is_bar {
                break;
            }
        }
        if left != start && self.has(FallenIceJoins) {
            self.join(squares, left);
            self.join(squares, left + last);
        }
    }
}

fn beside(at: usize, side: u8) -> usize {
    if side == LEFT { at - 1 } else { at + 1 }
}

/// `LEFT` for `RIGHT`, and `RIGHT` for `LEFT`.
fn opposite(side: u8) -> u8 {
    side ^ (LEFT | RIGHT)
}

fn is_ice(square: u8) -> bool {
    square & ICE != 0
}

/// Whether the ice on the square `at` is joined to ice, not rock, on this `side`.
fn is_linked(squares: &[u8], at: usize, side: u8) -> bool {
    squares[at] & side != 0 && squares[beside(at, side)] & opposite(side) != 0
}

/// The squares of the whole bar that the ice on the square `at` is part of.
fn bar(squares: &[u8], at: usize) -> RangeInclusive<usize> {
    let [left, right] = [LEFT, RIGHT].map(|side| {
        let mut end = at;
        while is_linked(squares, end, side) {
            end = beside(end, side);
        }
        end
    });
    left..=right
}

/// Empties the square `at`, and breaks its neighbours' joins to it.
fn melt(squares: &mut [u8], at: usize) {
    squares[at] = EMPTY;
    squares[at - 1] &= !RIGHT;
    squares[at + 1] &= !LEFT;
}
