//! The known mistakes in Magic Board programs: in reading the boards, in the moves, and in the
//! search.

use clap::ValueEnum;

/// `stress` prints each comment as a likely cause: what the program does, then what is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Mistake {
    // The boards.
    /// the second row is read left to right, but tiles are listed clockwise, so it runs backward
    SecondRowLeftToRight,
    /// the target's second row is read left to right, but tiles are listed clockwise
    TargetRowLeftToRight,
    /// the start's second row is read left to right, but tiles are listed clockwise
    StartRowLeftToRight,
    /// the start is ignored, but each pair begins with its own start, which need not be sorted
    IgnoresStart,
    /// the first start is kept for every pair, but each pair has its own
    KeepsFirstStart,
    /// the start and the target are swapped, but the moves must turn the start into the target
    SwapsStartAndTarget,
    /// relabelling turns `t` into the start's tile at place `t`, but must give its place in the start
    RelabelsByTile,
    /// relabelling reorders the target's tiles, but must rename each for its place in the start
    RelabelsPlaces,

    // The moves.
    /// `A` swaps the halves of the list, but it should swap the rows, which reverses the list
    ASwapsHalves,
    /// `B` rotates the rows left, but it should rotate them right
    BTurnsLeft,
    /// `B` rotates the whole list as one ring, but it should rotate each row right
    BTurnsTheRing,
    /// `B` rotates the second row left, but both rows should go right; that row is listed backward
    BTurnsSecondRowLeft,
    /// `C` turns the middle four tiles anticlockwise, but it should turn them clockwise
    CTurnsAnticlockwise,

    // The search, and its answer.
    /// ties go to the last answer in ASCII order, but the first is right: try `A`, `B`, then `C`
    PrefersLastTie,
    /// the moves are printed from last to first, but they should be in the order of play
    PrintsBackward,
    /// long answers are not found, but the farthest boards take 22 moves
    TwentyOneMovesDeep,
    /// answers are cut off at 20 moves, but the farthest boards take 22
    KeepsTwentyMoves,
    /// equal boards get `AA`, but they need no move: mark the start as seen
    StartIsNotSeen,
    /// equal boards get no line, but their answer is an empty line
    NoLineForEqualBoards,
}
