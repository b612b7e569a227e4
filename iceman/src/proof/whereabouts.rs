//! The squares that he may reach in an impossible room. A picture of them shows what stops him.

use common::grid::Pos;
use common::search::{Budget, Limit, Tree};

use crate::proof::prover::{Prover, ever};
use crate::room::{Scene, places, with_scene};
use crate::search::problem::Searchable;
use crate::{Move, Proof, Room};

/// A superset of the squares where he can stand. It never includes the destination. The squares are
/// found by repeating the search that gave `proof`.
pub(crate) fn whereabouts(
    room: &Room,
    proof: Proof,
    budget: &mut Budget,
) -> Result<Vec<Pos>, Limit> {
    with_scene!(&room.scene, scene => {
        let squares = if proof == Proof::Abstraction { of_prover(scene, budget) } else { of_search(scene, budget) };
        Ok(places(squares?).collect())
    })
}

/// Runs the prover until it has its proof. Returns the squares that he may reach both by that proof
/// and by the heuristic.
fn of_prover<B: Searchable>(
    Scene { terrain, state }: &Scene<B>,
    budget: &mut Budget,
) -> Result<B, Limit> {
    const STATES_PER_CALL: u64 = 1024;
    let mut prover = Prover::new(terrain, state);
    while !prover.has_given_up() {
        if let Some(squares) = prover.advance(STATES_PER_CALL, budget)? {
            let (by_heuristic, _) = ever(terrain, state);
            return Ok(squares & by_heuristic);
        }
    }
    // The prover found this proof before, so this time it must have run out of memory.
    Err(Limit::Memory)
}

/// Searches every state that the heuristic does not rule out, and collects his squares. For a state
/// that it rules out, it collects every square where the heuristic says that he may be.
fn of_search<B: Searchable>(
    Scene { terrain, state }: &Scene<B>,
    budget: &mut Budget,
) -> Result<B, Limit> {
    let mut tree = Tree::new(B::pack(terrain, state));
    let mut squares = B::EMPTY;
    let mut node = 0;
    while let Some(packed) = tree.states().get(node as usize) {
        let state = B::unpack(terrain, packed);
        budget.spend(|| tree.bytes())?;
        let (may_reach, _) = ever(terrain, &state);
        let is_hopeful = may_reach.meets(terrain.destination);
        squares |= if is_hopeful { state.iceman } else { may_reach };
        let steps: &[Move] = if is_hopeful { &Move::ALL } else { &[] };
        for &step in steps {
            let next = B::pack(terrain, &terrain.play(&state, step).unwrap_or(state));
            if tree.find(&next).is_none() {
                tree.add(node, (), next)?;
            }
        }
        node += 1;
    }
    Ok(squares)
}
