//! [Novelty search](NoveltyQueue), which finds some answer where the shortest is out of reach.
//!
//! Such answers are long because he has to build. He makes a bridge, cuts it loose, and climbs on
//! what fell. That takes dozens of moves, and the lower bound says little about any of them:
//!
//! ```text
//! X@.....X     X.....@X     X......X
//! XX.....X     XX====.X     XX.....X     after the bridge has fallen, he can stand
//! X......X     X......X     X......X     one row higher than the floor
//! X......X     X......X     X.[==].X
//! ```
//!
//! Two things help the search to find such answers. First, besides the four moves it has a *run* to
//! each side, which builds a whole bridge as one [`Action`]. Second, the queue sorts states into
//! groups, and prefers a state whose group is new. Two states are in one group only if they agree
//! on his square, the ice next to him, and the *amount* of ice in the room. So a state with more
//! ice counts as new, even on a square where he has been before.

use common::search::{Budget, Limit, Round, Tree};

use super::novelty_queue::NoveltyQueue;
use super::problem::Searchable;
use crate::Move;
use crate::room::Scene;
use crate::room::rules::{State, Terrain};
use crate::room::sides::{Side, SideView};

/// Whether a search uses the lower bound. Each way wins some rooms that the other does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guidance {
    /// It computes no bound, so it is several times as fast. That suits rooms where he builds.
    Blind,
    /// It drops states that the bound proves lost, and prefers those with a low bound. That suits
    /// rooms where he pushes blocks, since most pushes cannot be undone.
    ByBound,
}

/// What leads from one state of the search to the next.
#[derive(Clone, Copy)]
enum Action {
    Single(Move),
    /// He walks to this side until something is in his way, and makes ice in every gap.
    Run(Side),
}

impl Action {
    const ALL: [Self; 6] = [
        Self::Single(Move::CastLeft),
        Self::Single(Move::CastRight),
        Self::Single(Move::GoLeft),
        Self::Single(Move::GoRight),
        Self::Run(Side::Left),
        Self::Run(Side::Right),
    ];
}

/// A novelty search of one room, which can be paused.
pub(crate) struct Novelty<B: Searchable> {
    scene: Scene<B>,
    guidance: Guidance,
    tree: Tree<B::Packed, Action>,
    queue: NoveltyQueue,
}

impl<B: Searchable> Novelty<B> {
    /// A search of `scene`, which must not be won already.
    pub(crate) fn new(scene: &Scene<B>, guidance: Guidance) -> Self {
        let tree = Tree::new(B::pack(&scene.terrain, &scene.state));
        Self { scene: *scene, guidance, tree, queue: NoveltyQueue::with_root() }
    }

    /// Expands up to this many `states`. An answer that it finds need not be the shortest.
    #[inline(never)]
    pub(crate) fn advance(
        &mut self,
        states: u64,
        budget: &mut Budget,
    ) -> Result<Round<Move>, Limit> {
        let terrain = &self.scene.terrain;
        let mut moves = Vec::new();
        for _ in 0..states {
            budget.spend(|| self.bytes())?;
            // Every single move is tried, so an empty queue proves that there is no answer.
            let Some(node) = self.queue.pop() else { return Ok(Round::Exhausted) };
            let parent = &self.tree.states()[node as usize];
            // The children are queued with their parent's bound, so that a bound is computed only
            // for the states that are expanded.
            let bound = match self.guidance {
                Guidance::Blind => Some(0),
                Guidance::ByBound => B::bound(terrain, parent),
            };
            let Some(bound) = bound else { continue };
            let parent = B::unpack(terrain, parent);
            for action in Action::ALL {
                let mut state = parent;
                moves.clear();
                perform(terrain, &mut state, action, &mut moves);
                if moves.is_empty() {
                    continue;
                }
                let packed = B::pack(terrain, &state);
                if self.tree.find(&packed).is_some() {
                    continue;
                }
                let child = self.tree.add(node, action, packed)?;
                let State { iceman, ice, .. } = state;
                if iceman == terrain.destination {
                    return Ok(Round::Found(self.moves_of(self.tree.path(child))));
                }
                // His square, the ice around him, the amount of ice, and the parent's bound.
                let group = (iceman, ice & iceman.widened(), ice.count(), bound);
                self.queue.push(child, group, bound)?;
            }
        }
        Ok(Round::Open)
    }

    /// The most memory that the search may need soon.
    pub(crate) fn bytes(&self) -> usize {
        self.tree.bytes() + self.queue.bytes()
    }

    /// The single moves that make up `actions`, played from the start.
    fn moves_of(&self, actions: Vec<Action>) -> Vec<Move> {
        let mut state = self.scene.state;
        let mut moves = Vec::new();
        for action in actions {
            perform(&self.scene.terrain, &mut state, action, &mut moves);
        }
        moves
    }
}

/// Plays `action` on `state`, and appends each move that did something to `moves`.
fn perform<B: Searchable>(
    terrain: &Terrain<B>,
    state: &mut State<B>,
    action: Action,
    moves: &mut Vec<Move>,
) {
    let mut play = |state: &mut State<B>, step| {
        if let Ok(next) = terrain.play(state, step) {
            *state = next;
            moves.push(step);
        }
    };
    let side = match action {
        Action::Single(step) => return play(state, step),
        Action::Run(side) => side,
    };
    while state.iceman != terrain.destination {
        let ahead = state.iceman.toward(side);
        let empty = terrain.open - state.ice;
        if !ahead.meets(empty) {
            return;
        }
        if ahead.below().meets(empty) {
            play(state, Move::cast(side));
        }
        play(state, Move::go(side));
    }
}
