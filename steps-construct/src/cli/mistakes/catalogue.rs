//! The ways to get StepsConstruct wrong: the conditions, the search, the padding, then the limits.

use clap::ValueEnum;

/// `stress` prints each comment as a likely cause: what the program does, then what is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Mistake {
    // When there is a walk.
    /// only the parity is checked, but k must be at least the distance too
    IgnoresDistance,
    /// only the distance is checked, but k must also have the same parity as the distance
    IgnoresParity,
    /// k is required to be even, but it is k minus the distance that must be even
    NeedsEvenSteps,
    /// k is required to be more than the distance, but it may be equal to it
    NeedsSpareSteps,
    /// k is required to equal the distance, but it may be more, since cells may be revisited
    NeverRevisits,
    /// the start is assumed to be empty, but it may be an obstacle
    IgnoresBlockedStart,
    /// the goal is assumed to be empty, but it may be an obstacle
    IgnoresBlockedGoal,
    /// a goal that was never reached counts as being at distance 0, but then there is no walk
    IgnoresMissingRoute,

    // The search.
    /// the search never steps up, but a route may go in any direction
    NeverGoesUp,
    /// the search never steps left, but a route may go in any direction
    NeverGoesLeft,
    /// a step off one side comes back on the other, but the board ends there
    WrapsRound,
    /// the route that it finds is too long: the first route of a depth-first search need not be the shortest, whatever its order of directions
    SearchesDepthFirst,
    /// cells seen on one board are skipped on the next, but each needs a search of its own
    KeepsSeenCells,

    // The answer.
    /// it never steps straight back, but spare steps may go to a neighbour and back
    NeverStepsBack,
    /// spare steps go down and up from the start, but the cell that they go to may be an obstacle
    AlwaysBouncesDown,
    /// spare steps go right and left from the start, but the cell that they go to may be an obstacle
    AlwaysBouncesRight,
    /// the route is printed from its end, but the walk begins at the top left
    PrintsBackward,
    /// a board with no walk gets no line, but its answer is an empty line
    NoLineForNoWalk,

    // The limits.
    /// distances stop at 1,000, but a corridor can be longer
    ShortInfinity,
    /// there is room for 49 rows and columns, but a board may have 50
    FortyNineCells,
    /// there is room for 2,999 steps, but k may be 3,000
    OneStepShort,
}
