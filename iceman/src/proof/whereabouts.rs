//! Where he may get to in a room that is proved impossible, which shows what stops him.

use common::grid::Pos;
use common::search::{Budget, Limit, Tree};

use crate::proof::prover::Prover;
use crate::room::{Scene, places, with_scene};
use crate::search::heuristic::Relaxed;
use crate::search::problem::Searchable;
use crate::{Move, Proof, Room};

/// Squares that hold all where he can come to rest, and not the destination. It does the work of
/// the `proof` again, and is as tight as that is.
pub(crate) fn whereabouts(
    room: &Room,
    proof: Proof,
    budget: &mut Budget,
) -> Result<Vec<Pos>, Limit> {
    with_scene!(&room.scene, scene => {
        let squares = if proof == Proof::Sketch { of_prover(scene, budget) } else { of_search(scene, budget) };
        Ok(places(squares?).collect())
    })
}

fn of_prover<B: Searchable>(
    Scene { terrain, state }: &Scene<B>,
    budget: &mut Budget,
) -> Result<B, Limit> {
    let mut prover = Prover::new(terrain, state);
    while !prover.has_given_up() {
        if let Some(squares) = prover.advance(1 << 10, budget)? {
            return Ok(squares & Relaxed::ever(terrain, state).0.iceman);
        }
    }
    // It had this proof before, so it can only have lacked the memory.
    Err(Limit::Memory)
}

/// His squares in the states with any hope, and wherever the heuristic lets him go from the rest.
fn of_search<B: Searchable>(
    Scene { terrain, state }: &Scene<B>,
    budget: &mut Budget,
) -> Result<B, Limit> {
    let (mut tree, mut squares, mut node) = (Tree::new(B::pack(terrain, state)), B::EMPTY, 0);
    while let Some(state) = tree.states().get(node as usize).map(|state| B::unpack(terrain, state))
    {
        budget.spend(|| tree.bytes())?;
        let ever = Relaxed::ever(terrain, &state).0.iceman;
        let is_hopeful = ever.meets(terrain.destination);
        squares |= if is_hopeful { state.iceman } else { ever };
        for step in Move::ALL.into_iter().filter(|_| is_hopeful) {
            let next = B::pack(terrain, &terrain.play(&state, step).unwrap_or(state));
            if tree.find(&next).is_none() {
                tree.add(node, (), next)?;
            }
        }
        node += 1;
    }
    Ok(squares)
}
