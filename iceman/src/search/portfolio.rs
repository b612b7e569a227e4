//! The search: [`Fringe`], guided by the [heuristic](crate::search::heuristic).
//!
//! That alone decides nearly every room. One that goes on for long is impossible, or has only long
//! answers, so between its rounds two helpers get a share of the work: the [`Prover`], which looks
//! for a proof that there is no answer, and [`Novelty`] search, which looks for any answer at all.
//! Shares are counted in states and not in time, so the result is the same on every machine.

use common::search::{Budget, Fringe, Limit, Novelty, Outcome, Round, Stop};

use crate::proof::prover::Prover;
use crate::room::Scene;
use crate::room::rules::{State, Terrain};
use crate::room::sides::SideView;
use crate::search::problem::Searchable;
use crate::search::shorten::shorten;
use crate::{Move, Proof};

/// Most rooms are decided in fewer states than this, and never see a helper.
const ALONE: u64 = 1 << 11;
/// The helpers take turns in slices of about this many states.
const SLICE: u64 = 1 << 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    FirstShortest,
    Any,
}

/// An answer and a number of moves that every answer has at least, or a proof that there is none.
type Verdict = Outcome<(Vec<Move>, u32), Proof>;

pub(crate) fn search<B: Searchable>(
    scene: &Scene<B>,
    wanted: Wanted,
    budget: &mut Budget,
) -> Verdict {
    let mut fringe = Fringe::new(&scene.terrain, B::pack(&scene.terrain, &scene.state));
    let outcome = decide(scene, &mut fringe, wanted, budget);
    let longer_than = fringe.longer_than();
    drop(fringe);
    let outcome = outcome.unwrap_or_else(|limit| Outcome::Stopped(Stop::new(limit, longer_than)));
    outcome.and_then(|mut moves| {
        let at_least = (longer_than + 1).min(moves.len() as u32);
        if moves.len() > at_least as usize {
            // A limit only ends the shortening.
            let _ = shorten(&scene.terrain, scene.state, &mut moves, budget);
        }
        Outcome::Solved((moves, at_least))
    })
}

fn decide<B: Searchable>(
    scene: &Scene<B>,
    fringe: &mut Fringe<Terrain<B>>,
    wanted: Wanted,
    budget: &mut Budget,
) -> Result<Outcome<Vec<Move>, Proof>, Limit> {
    let (mut helpers, mut are_needed, mut spent) = (None::<Helpers<B>>, true, 0);
    loop {
        let (before, mut held) =
            (budget.stats().states, helpers.as_ref().map_or(0, Helpers::bytes));
        // A round cannot be resumed, so the helpers make way before one that they might crowd out.
        if wanted == Wanted::FirstShortest
            && held > 0
            && held + 3 * fringe.bytes() > budget.limits().memory()
        {
            (helpers, are_needed, held) = (None, false, 0);
        }
        let round = budget.holding(held, |budget| fringe.round(budget))?;
        spent += budget.stats().states - before;
        match round {
            Round::Found(moves) => return Ok(Outcome::Solved(moves)),
            Round::Exhausted if spent == 0 => return Ok(Outcome::Impossible(Proof::OutOfReach)),
            Round::Exhausted => return Ok(Outcome::Impossible(Proof::Exhausted)),
            Round::Open if spent < ALONE || !are_needed => continue,
            Round::Open => {}
        }
        let team = helpers.get_or_insert_with(|| Helpers::new(scene));
        match budget.holding(fringe.bytes(), |budget| team.catch_up(spent, wanted, budget)) {
            Ok(None) => {}
            Ok(Some(Outcome::Solved(_))) if wanted == Wanted::FirstShortest => {
                (helpers, are_needed) = (None, false);
            }
            Ok(Some(outcome)) => return Ok(outcome),
            // The search proper may still fit in memory.
            Err(Limit::Memory) => (helpers, are_needed) = (None, false),
            Err(limit) => return Err(limit),
        }
    }
}

struct Helpers<'a, B: Searchable> {
    terrain: &'a Terrain<B>,
    prover: Prover<B>,
    novelty: Novelty<'a, Terrain<B>>,
    slices: u64,
}

impl<'a, B: Searchable> Helpers<'a, B> {
    fn new(Scene { terrain, state }: &'a Scene<B>) -> Self {
        let novelty = Novelty::new(terrain, B::pack(terrain, state));
        Self { terrain, prover: Prover::new(terrain, state), novelty, slices: 0 }
    }

    /// Does the work that is due when the search proper has `spent` so many states.
    fn catch_up(
        &mut self,
        spent: u64,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Option<Outcome<Vec<Move>, Proof>>, Limit> {
        let (due, novelty_slice) = match wanted {
            // The longer a search, the likelier that it is in vain. An answer that is not the
            // shortest only shows that the prover can stop.
            Wanted::FirstShortest => ((spent / 4).max(spent.saturating_sub(16 * ALONE)), SLICE / 4),
            Wanted::Any => (4 * spent, SLICE),
        };
        // States look alike if he is on the same square, with the same ice right round him.
        let look = |state: &_| {
            let State { iceman, ice, .. } = B::unpack(self.terrain, state);
            (iceman, ice & iceman.widened())
        };
        while self.slices < due / SLICE {
            self.slices += 1;
            let (prover, novelty) = (&mut self.prover, &mut self.novelty);
            if !prover.has_given_up()
                && budget
                    .holding(novelty.bytes(), |budget| prover.advance(SLICE, budget))?
                    .is_some()
            {
                return Ok(Some(Outcome::Impossible(Proof::Sketch)));
            }
            match budget
                .holding(prover.bytes(), |budget| novelty.advance(novelty_slice, look, budget))?
            {
                Round::Found(moves) => return Ok(Some(Outcome::Solved(moves))),
                Round::Exhausted => return Ok(Some(Outcome::Impossible(Proof::Exhausted))),
                Round::Open => {}
            }
        }
        Ok(None)
    }

    fn bytes(&self) -> usize {
        self.prover.bytes() + self.novelty.bytes()
    }
}
