//! The kinds of room that `gen` offers, each aimed at a mistake.

use clap::ValueEnum;
use common::grid::{Bitboard, Bits32x32};

use crate::cli::turn::Turn;
use crate::room::rules::{Deed, Idle, State};
use crate::room::sides::{Side, SideView};
use crate::room::{Scene, with_scene};
use crate::{Budget, Limits, Move, Outcome, Room, Square};

/// What the one shortest answer must involve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Kind {
    /// Any room
    Any,
    /// A push: he stays where he is
    Push,
    /// A pushed block that drops, with room to slide on: it does not
    Drop,
    /// A bar that falls: it falls whole
    FallingBar,
    /// A bar that he stands on, with nothing under it: rock holds it
    HangingBar,
    /// Ice that lands beside rock or ice, and moves again: it does not join
    Landing,
    /// Ice on the destination: the square is still the destination afterwards
    IceOnDestination,
    /// A short cut that is closed for lack of headroom
    Headroom,
}

impl Kind {
    /// Whether `answer`, the shortest for `room`, is of this kind.
    pub(super) fn fits(self, room: &Room, answer: &[Move]) -> bool {
        let mut turns = Turn::all(*room, answer);
        match self {
            Self::Any => true,
            Self::Push => turns.any(|turn| turn.deed == Ok(Deed::Push)),
            Self::Drop => turns.any(|turn| drops_with_room_to_slide(&turn)),
            // Something joined is among the first squares to fall.
            Self::FallingBar => turns.any(|turn| {
                turn.falls
                    .first()
                    .is_some_and(|loose| loose.meets(scene(&turn.acted).state.joined[Side::Left]))
            }),
            Self::HangingBar => turns.any(|turn| stands_on_hanging_bar(&turn.after)),
            Self::Landing => {
                let mut landed = Bits32x32::EMPTY;
                turns.any(|turn| moves_again(&turn, &mut landed))
            }
            Self::IceOnDestination => turns
                .any(|turn| scene(&turn.after).state.ice.meets(scene(room).terrain.destination)),
            Self::Headroom => turns
                .zip((0..answer.len()).rev())
                .any(|(turn, later_moves)| ceiling_blocks_a_short_cut(&turn.before, later_moves)),
        }
    }
}

/// `room` on the largest bitboards, so that one copy of the code serves every size.
fn scene(room: &Room) -> Scene<Bits32x32> {
    room.resized()
}

/// Whether a pushed block falls, and lands with an empty square ahead of it.
fn drops_with_room_to_slide(turn: &Turn) -> bool {
    let Some(pushed) = turn.pushed_to() else { return false };
    let landed = turn.landing(pushed);
    let ahead = turn.after.square(landed.step(turn.step.side().direction()));
    landed != pushed && !matches!(ahead, Square::Rock | Square::Ice { .. })
}

/// Whether he stands on two or more joined blocks that have only empty squares under them.
fn stands_on_hanging_bar(room: &Room) -> bool {
    let State { iceman, ice, joined } = scene(room).state;
    // Start from the ice under him, and follow its joins both ways.
    let bar = Side::BOTH.into_iter().fold(iceman.below() & ice, |bar, side| {
        bar.fill(side.direction(), ice & joined[side.opposite()])
    });
    let empty = scene(room).terrain.open - ice;
    let supported = bar - empty.above();
    bar.singles().count() > 1 && supported.is_empty()
}

/// Whether this turn moves any of the `landed` ice: ice that fell beside rock or ice in an earlier
/// turn, and did not join it. Also updates `landed` with this turn's falls.
fn moves_again(turn: &Turn, landed: &mut Bits32x32) -> bool {
    let vacated = scene(&turn.before).state.ice - scene(&turn.acted).state.ice;
    let pushed = if turn.deed == Ok(Deed::Push) { vacated } else { Bits32x32::EMPTY };
    let moved = turn.falls.iter().fold(pushed, |moved, &loose| moved | loose);
    let moves_landed_ice = moved.meets(*landed);

    let State { ice, joined, .. } = scene(&turn.after).state;
    let empty = scene(&turn.after).terrain.open - ice;
    let touches_without_join = |side| ice - empty.facing(side) - joined[side];
    let touching = touches_without_join(Side::Left) | touches_without_join(Side::Right);
    let fallen = ice - scene(&turn.acted).state.ice;
    *landed = (*landed & ice) | (fallen & touching);
    moves_landed_ice
}

/// Whether he could win `room` sooner if he were allowed to climb now with rock or ice on his head.
/// The real answer makes one move from `room`, and then `later_moves` more. The climb would replace
/// that one move, so it is a short cut if fewer than `later_moves` win after it.
fn ceiling_blocks_a_short_cut(room: &Room, later_moves: usize) -> bool {
    let lacks_headroom =
        |&side: &Side| Turn::play(*room, Move::go(side)).deed == Err(Idle::NoHeadroom);
    Side::BOTH.into_iter().filter(lacks_headroom).any(|side| {
        // The rules refuse this climb, so put him on top of the obstacle by hand.
        let mut climbed = *room;
        with_scene!(&mut climbed.scene, Scene { terrain, state } => {
            state.iceman = state.iceman.toward(side).above();
            terrain.settle(state);
        });
        let mut budget = Budget::new(Limits::default().with_moves(later_moves as u32));
        let outcome = crate::solve(&climbed, &mut budget);
        matches!(outcome, Outcome::Solved(rest) if rest.len() < later_moves)
    })
}
