//! [Beam search](https://en.wikipedia.org/wiki/Beam_search) for an answer shorter than a known one.
//!
//! A *run* is a breadth-first search that keeps only a part of each layer. It sorts the layer's
//! states into *groups* of similar ones, and keeps the `width` most promising states of each group.
//! Keeping the best of the whole layer would not do: they all crowd at the same dead end. With a
//! width of 2:
//!
//! ```text
//! state    s1 s2 s3 s4 s5
//! group    a  a  a  b  b
//! bound    7  5  6  9  9      s1 is dropped; s4 and s5 stay, though their bounds are higher
//! ```
//!
//! No one [`Style`] of grouping suits every room. So runs of three styles take turns, and each run
//! is twice as wide as the last of its style.
//!
//! A run also skips each state whose distance plus bound is not below the known length. That loses
//! no shorter answer. So if a run ends with no answer, and has dropped no state for lack of width,
//! it was a complete breadth-first search, and the known answer is a shortest one.

use std::hash::BuildHasher;
use std::mem;

use arrayvec::ArrayVec;
use common::search::growth::{bytes_soon, try_push};
use common::search::{Budget, Goal, Limit, Node, Round, Tree};
use foldhash::fast::FixedState;

use super::problem::Searchable;
use crate::Move;
use crate::room::Scene;
use crate::room::rules::State;
use crate::room::sides::SideView;

/// What the states of a group have in common, besides his square.
#[derive(Clone, Copy)]
enum Style {
    /// Nothing. Its runs are cheap, so they soon become wide.
    Square,
    /// The amount of ice in the room. This suits rooms where he must build.
    Amount,
    /// The ice next to him. This suits rooms where he must arrange blocks.
    Surroundings,
}

/// A state of one layer. In sorted order, each group's most promising states come first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// The hash of its group.
    group: u64,
    bound: u32,
    /// The number of squares whose ice differs from the start. A short answer changes few.
    changed: u32,
    node: Node,
}

/// The runs of one style.
#[derive(Clone, Copy)]
struct Series {
    style: Style,
    width: usize,
    /// The states that its runs have expanded. The series with the fewest gets the next run.
    states: u64,
}

/// The beam search of one room, which can be paused.
pub(crate) struct Beam<B: Searchable> {
    scene: Scene<B>,
    /// The first is the series of the current run.
    series: [Series; 3],
    /// Every state that this run has reached, kept or not.
    tree: Tree<B::Packed, Move>,
    /// The states of the current layer that are still to be expanded, and their distance.
    layer: Vec<Candidate>,
    distance: u32,
    next_layer: Vec<Candidate>,
    /// Whether this run has dropped a state for lack of width.
    has_dropped: bool,
}

impl<B: Searchable> Beam<B> {
    /// A search of `scene`, which must not be won already.
    pub(crate) fn new(scene: &Scene<B>) -> Self {
        let styles = [Style::Square, Style::Amount, Style::Surroundings];
        Self::start_run(scene, styles.map(|style| Series { style, width: 1, states: 0 }))
    }

    /// A search at the start of a run of `series[0]`.
    #[inline(never)]
    fn start_run(scene: &Scene<B>, series: [Series; 3]) -> Self {
        let tree = Tree::new(B::pack(&scene.terrain, &scene.state));
        // The default candidate has node 0, the root of the tree.
        let layer = vec![Candidate::default()];
        let next_layer = Vec::new();
        Self { scene: *scene, series, tree, layer, distance: 0, next_layer, has_dropped: false }
    }

    /// Expands up to this many `states`, in search of an answer with fewer moves than `known`.
    /// [`Round::Exhausted`] proves that there is none. After an answer, it can go on to find a
    /// shorter one; `known` must never rise. After an error it cannot go on.
    #[inline(never)]
    pub(crate) fn advance(
        &mut self,
        states: u64,
        known: u32,
        budget: &mut Budget,
    ) -> Result<Round<Move>, Limit> {
        for _ in 0..states {
            budget.spend(|| self.bytes())?;
            if self.layer.is_empty() {
                self.has_dropped |= narrow(&mut self.next_layer, self.series[0].width);
                mem::swap(&mut self.layer, &mut self.next_layer);
                self.distance += 1;
            }
            let found = match self.layer.pop() {
                Some(parent) => match self.expand(parent.node, known)? {
                    None => continue,
                    found => found,
                },
                // No state is left. That proves nothing if the run has dropped some.
                None if self.has_dropped => None,
                None => return Ok(Round::Exhausted),
            };
            // The run has ended.
            *self = Self::start_run(&self.scene, next_run(self.series));
            if let Some(moves) = found {
                return Ok(Round::Found(moves));
            }
        }
        Ok(Round::Open)
    }

    /// Adds the new children of `parent` to the next layer, except those that cannot lead to an
    /// answer of fewer than `known` moves. Returns an answer if one of them wins.
    fn expand(&mut self, parent: Node, known: u32) -> Result<Option<Vec<Move>>, Limit> {
        let Scene { terrain, state: start } = &self.scene;
        let mut children = ArrayVec::<_, 4>::new();
        terrain.bounded_successors(
            &self.tree.states()[parent as usize],
            |child| self.tree.find(child).is_none(),
            |step, child, bound| children.push((step, child, bound)),
        );
        self.series[0].states += 1;
        for (step, child, bound) in children {
            let least_length = self.distance + 1 + bound;
            // The tree is asked again, because two moves may give the same child.
            if least_length >= known || self.tree.find(&child).is_some() {
                continue;
            }
            let node = self.tree.add(parent, step, child)?;
            // Only a state that is won has a bound of 0.
            if bound == 0 {
                return Ok(Some(self.tree.path(node)));
            }
            let State { iceman, ice, .. } = B::unpack(terrain, &child);
            let changed = ((ice - start.ice) | (start.ice - ice)).count();
            let (near, amount) = match self.series[0].style {
                Style::Square => (B::EMPTY, 0),
                Style::Amount => (B::EMPTY, ice.count()),
                Style::Surroundings => (ice & iceman.widened(), 0),
            };
            let group = FixedState::default().hash_one((iceman, near, amount));
            try_push(&mut self.next_layer, Candidate { group, bound, changed, node })?;
        }
        Ok(None)
    }

    /// The most memory that the search may need soon.
    pub(crate) fn bytes(&self) -> usize {
        self.tree.bytes() + bytes_soon(&self.layer) + bytes_soon(&self.next_layer)
    }
}

/// Widens the first series, whose run has ended, and puts first the series that is to run next.
fn next_run(mut series: [Series; 3]) -> [Series; 3] {
    series[0].width = series[0].width.saturating_mul(2);
    let next = (0..series.len()).min_by_key(|&index| series[index].states).unwrap_or(0);
    series.swap(0, next);
    series
}

/// Keeps the first `width` candidates of each group. Returns whether it dropped any.
fn narrow(layer: &mut Vec<Candidate>, width: usize) -> bool {
    // This puts each group together, with its most promising candidates first.
    layer.sort_unstable();
    let before = layer.len();
    let mut group = None;
    let mut rank = 0;
    layer.retain(|candidate| {
        rank = if group == Some(candidate.group) { rank + 1 } else { 0 };
        group = Some(candidate.group);
        rank < width
    });
    layer.len() < before
}
