//! Shortening an answer by local search.
//!
//! From each state along the answer, a small breadth-first search looks for a *short cut*: a quicker
//! way to a square that he reaches later in the answer. From there he tries to follow the rest of his
//! old route. The ice need not lie as it did. If he still arrives, and sooner, the answer is replaced.

use arrayvec::ArrayVec;
use common::search::{Bfs, Budget, Limit, Problem};

use super::problem::Searchable;
use crate::Move;
use crate::room::Scene;
use crate::room::rules::{State, Terrain};
use crate::room::sides::SideView;

/// For each pass over the answer, how many states each breadth-first search may find. The cheap
/// passes come first, and leave less for the costly ones.
const PASSES: [usize; 4] = [1, 30, 100, 600];

/// An answer that is being shortened. Its moves always win, so the work can stop at any time.
pub(crate) struct Shortener<B> {
    terrain: Terrain<B>,
    moves: Vec<Move>,
    /// The state before each move, and after the last.
    states: Vec<State<B>>,
    /// The index of the current pass in [`PASSES`].
    pass: usize,
    /// The index of the state that the next search starts from.
    from: usize,
}

impl<B: Searchable> Shortener<B> {
    /// `moves` must win `scene`.
    pub(crate) fn new(scene: &Scene<B>, moves: &[Move]) -> Self {
        let states = vec![scene.state];
        let mut shortener =
            Self { terrain: scene.terrain, moves: Vec::new(), states, pass: 0, from: 0 };
        shortener.replace_rest(moves);
        shortener
    }

    /// The shortest answer so far.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Examines about this many `states`. Returns `false` when the last pass is done.
    #[inline(never)]
    pub(crate) fn advance(&mut self, states: u64, budget: &mut Budget) -> Result<bool, Limit> {
        let end = budget.stats().states + states;
        while budget.stats().states < end {
            // A pass tries a short cut from each state of the answer in turn. `PASSES` gives the
            // size of those searches in each pass.
            if self.from >= self.moves.len() {
                self.pass += 1;
                self.from = 0;
            }
            let Some(&max_states) = PASSES.get(self.pass) else { return Ok(false) };
            match self.shorter_rest(max_states, budget)? {
                Some(rest) => self.replace_rest(&rest),
                None => self.from += 1,
            }
        }
        Ok(true)
    }

    /// Replaces the moves from `self.from` on with `rest`. It leaves out the moves that do nothing,
    /// and any that come after he has arrived.
    fn replace_rest(&mut self, rest: &[Move]) {
        self.moves.truncate(self.from);
        self.states.truncate(self.from + 1);
        for &step in rest {
            let state = &self.states[self.moves.len()];
            if state.iceman == self.terrain.destination {
                break;
            }
            if let Ok(next) = self.terrain.play(state, step) {
                self.states.push(next);
                self.moves.push(step);
            }
        }
    }

    /// Looks for moves that win from the state at `self.from`, and are fewer than the answer's own
    /// from there. The search for a short cut stops once it has found `max_states` or more.
    fn shorter_rest(
        &self,
        max_states: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, Limit> {
        let successors = |packed: &B::Packed| {
            let mut children = ArrayVec::<_, 4>::new();
            self.terrain.successors(packed, |step, next| children.push((step, next)));
            children
        };
        let mut search = Bfs::from_fn(B::pack(&self.terrain, &self.states[self.from]), successors);
        while search.states().len() < max_states && search.expand(budget)? {}
        for length in 0..=search.radius() {
            for found in search.layer(length) {
                let state = B::unpack(&self.terrain, &search.states()[found]);
                // `length` moves lead to `state`. That is a short cut if the old answer has him on
                // the same square at a later index, `rejoin`. The latest saves most, so it is first.
                for rejoin in (self.from + length + 1..self.states.len()).rev() {
                    if self.states[rejoin].iceman != state.iceman {
                        continue;
                    }
                    budget.spend(|| search.bytes())?;
                    let saved = rejoin - self.from - length;
                    if let Some(rest) = self.follow(state, rejoin, saved) {
                        return Ok(Some([search.path(found), rest].concat()));
                    }
                }
            }
        }
        Ok(None)
    }

    /// The moves that take him from `state` along his old route, starting at index `rejoin` of the
    /// old answer. He skips a cast if its square is already as the cast would leave it, and makes
    /// ice where a bridge is missing. Returns `None` if he leaves the route, or if the extra casts
    /// use up all the moves that the short cut has `saved`.
    fn follow(&self, mut state: State<B>, rejoin: usize, mut saved: usize) -> Option<Vec<Move>> {
        let mut rest = Vec::new();
        for (&step, old) in self.moves[rejoin..].iter().zip(self.states[rejoin..].windows(2)) {
            let (old_before, old_after) = (&old[0], &old[1]);
            let cast = Move::cast(step.side());
            let ahead = state.iceman.toward(step.side());
            let had_ice = old_before.ice.meets(ahead.below());
            let has_ice = state.ice.meets(ahead.below());
            let is_needless_cast = step == cast && had_ice != has_ice;
            if is_needless_cast {
                saved += 1;
            } else {
                let lacks_bridge = step != cast && had_ice && !has_ice && old_after.iceman == ahead;
                if lacks_bridge {
                    saved = saved.checked_sub(1).filter(|&saved| saved > 0)?;
                    state = self.terrain.play(&state, cast).ok()?;
                    rest.push(cast);
                }
                state = self.terrain.play(&state, step).ok()?;
                rest.push(step);
            }
            if state.iceman != old_after.iceman {
                return None;
            }
        }
        Some(rest)
    }
}
