//! The ways to get Iceman wrong: each rule in turn, then the common mistakes in a search.

use clap::ValueEnum;

/// `stress` prints each comment as a likely cause: what the program does, then what is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Mistake {
    // Making and melting.
    /// new ice does not join rock, but it should join both rock and ice beside it
    NewIceIgnoresRock,
    /// new ice does not join ice, but it should join both rock and ice beside it
    NewIceIgnoresIce,
    /// new ice joins nothing, but it should join both rock and ice beside it
    NewIceJoinsNothing,
    /// new ice joins on one side only, but it should join on both sides where it can
    NewIceJoinsOneSide,
    /// new ice does not join a bar, but it should join any ice beside it
    NewIceIgnoresBars,
    /// a bar is not joined back to new ice, but joins are mutual: `[` or `]` should become `=`
    BarsIgnoreNewIce,
    /// only lone ice melts, but a cast should melt joined ice too
    MeltsOnlyLoneIce,
    /// a whole bar melts, but a cast should empty one square only
    MeltsWholeBar,
    /// the neighbours of melted ice stay joined to it, but those joins should break
    MeltingKeepsJoins,
    /// the neighbours of melted ice lose both their joins, but only the joins to it should break
    MeltingBreaksFarJoins,
    /// casting removes rock, but a cast on rock should do nothing
    MeltsRock,
    /// he casts only when the square beside him is empty, but that square should not matter
    CastNeedsRoom,

    // Pushing.
    /// he steps after the ice that he pushes, but he should stay where he is
    FollowsPushedIce,
    /// he pushes whole bars, but only a lone `O` can be pushed
    PushesBars,
    /// he pushes whole bars a square along, but only a lone `O` can be pushed
    NudgesBars,
    /// he pushes several blocks at once, but a push needs an empty square behind the block
    PushesSeveralBlocks,
    /// ice with ice on top cannot be pushed, but what lies on a block should not matter
    LoadedIceStays,
    /// he climbs a block that he could push, but he should climb it only if it cannot move
    ClimbsInsteadOfPushing,
    /// pushed ice moves one square, but it should slide until it is blocked or nothing is under it
    SlidesOneSquare,
    /// pushed ice slides on after it drops, but it should stay where it lands
    SlidesOnAfterDrop,
    /// pushed ice slides over gaps, but it should fall as soon as nothing is under it
    SlidesOverGaps,
    /// pushed ice stops on top of ice, but it should slide on ice as it does on rock
    SlidesOnlyOnRock,
    /// pushed ice joins what it stops beside, but ice should never join by sliding
    SlidIceJoins,

    // Climbing.
    /// he climbs under a ceiling, but the square above his head must be empty too
    ClimbsWithoutHeadroom,
    /// he climbs two squares at once, but he can climb only one
    ClimbsTwoSquares,
    /// he never climbs rock, but he should climb rock just as he climbs ice
    CannotClimbRock,
    /// he never climbs joined ice, but he should climb any ice that he cannot push
    CannotClimbBars,
    /// he never climbs a lone `O`, but he should when the square behind it is not empty
    CannotClimbBlockedIce,

    // Falling.
    /// ice joins what it lands beside, but ice should never join by falling
    FallenIceJoins,
    /// bars never fall, but a bar should fall unless it rests on something or is joined to rock
    BarsNeverFall,
    /// a bar with a `=` in it never falls, but a bar of any length should fall unless something holds it
    LongBarsNeverFall,
    /// a bar falls one row a move, but it should fall until something is under it
    BarsFallOneRow,
    /// the blocks of a bar fall apart, but a bar should fall in one piece, or not at all
    BarsFallApart,
    /// only the ends of a bar hold it up, but anything under any of its squares should hold it
    BarRestsOnItsEnds,
    /// ice that is joined to rock falls, but it should hang where it is
    RockHoldsNothing,
    /// a bar hangs only from rock at both ends, but one join to rock is enough
    BarHangsFromBothEnds,
    /// things fall one row a move, but everything should come to rest before the next move
    FallsOneRow,
    /// higher things fall first and are left in mid-air, but everything should come to rest
    FallsTopFirst,
    /// ice that he held up stays in mid-air when he falls, but it should fall after him
    IcemanFallsLast,
    /// nothing falls after a cast, but everything should come to rest after every move
    NoFallAfterCast,
    /// ice on his head ends the game, but it should do no harm: he holds it up
    IceOnHeadKills,

    // The destination.
    /// ice cannot be made on `#`, but the destination is an empty square like any other
    NoIceOnDestination,
    /// pushed ice stops before `#`, but the destination is an empty square like any other
    DestinationStopsSlide,
    /// falling ice stops above `#`, but the destination is an empty square like any other
    DestinationHoldsIce,
    /// ice on `#` cannot be pushed off it, but the destination is a square like any other
    DestinationGripsIce,
    /// no ice ever gets onto `#`, but the destination is an empty square like any other
    DestinationIsSolid,
    /// new ice joins `#`, but the destination is an empty square like any other
    NewIceJoinsDestination,
    /// he cannot climb onto `#`, but the destination is an empty square like any other
    CannotClimbToDestination,
    /// ice erases `#`, but the square is still the destination when the ice has gone
    IceErasesDestination,

    // The search.
    /// the search looks only 14 moves deep, but an answer may take 15
    FourteenMovesDeep,
    /// visited states are compared only by where he stands, but where the ice is matters too
    KeyOmitsIce,
    /// visited states are compared only by their ice, but where he stands matters too
    KeyOmitsIceman,
    /// states that differ only in their joins count as the same state, but joins decide what falls
    KeyOmitsJoins,
    /// the search prunes as if a fall took a move for each row, but one move may drop him far
    PruningCountsFalls,
    /// the search prunes as if a climb took two moves, but one move takes him both up and across
    PruningCountsClimbsTwice,
    /// the search prunes by Manhattan distance, but a climb or a fall covers more than one square
    PruningIsManhattan,
    /// the estimate counts a move for each row of a fall, but one move may drop him far
    EstimateCountsFalls,
    /// the estimate counts two moves for a climb, but one move takes him both up and across
    EstimateCountsClimbsTwice,
    /// the estimate is the Manhattan distance, but a climb or a fall covers more than one square
    EstimateIsManhattan,
    /// `L` never follows `R`, nor `R` `L`, but he may need to turn back after a fall, a climb or a push
    NeverTurnsBack,
    /// he never casts twice on one square, but new ice can have different joins from the ice that melted
    NeverCastsTwice,
    /// states seen in one room are skipped in the next, but each room needs a search of its own
    KeepsSeenStates,
    /// every answer is labelled `Case 1`, but the number should go up with each case
    CaseNumberStandsStill,
}
