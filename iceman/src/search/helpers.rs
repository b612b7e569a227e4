//! The searches that run beside the exact one in the [portfolio](super::portfolio), and their shares
//! of the work.

use common::search::{Budget, Limit, Round, Task};

use super::beam::Beam;
use super::novelty::{Guidance, Novelty};
use super::problem::Searchable;
use super::shorten::Shortener;
use crate::proof::prover::Prover;
use crate::room::Scene;
use crate::{Move, Proof};

/// The states that the exact search examines in one turn.
pub(super) const TURN: u64 = 512;
/// The turns that the exact search takes before any helper starts.
pub(super) const HEAD_START: u64 = 3;

/// A search that works in turns. It owns all that it needs, so any thread can take its turn.
pub(super) trait Helper: Send {
    /// Does its share of the work for one turn of the exact search.
    fn take_turn(&mut self, budget: &mut Budget) -> Result<Progress, Limit>;

    /// The shortest answer that it knows.
    fn answer(&self) -> Option<&[Move]>;

    /// The most memory that it may need soon.
    fn bytes(&self) -> usize;
}

/// What a helper's turn has shown.
pub(super) enum Progress {
    /// It has more to do.
    Open,
    /// It has nothing more to do.
    Done,
    /// No answer is shorter than this one.
    Shortest(Vec<Move>),
    Impossible(Proof),
}

/// A helper that has taken a turn.
pub(super) struct Turn {
    pub(super) helper: Box<dyn Helper>,
    pub(super) progress: Result<Progress, Limit>,
    /// The states that it examined in this turn.
    pub(super) states: usize,
}

/// Offers the helper's next turn to the threads of `budget`. The exact search holds `bytes`
/// meanwhile, so the helper may use only the rest of the memory.
pub(super) fn start_turn<'a>(
    mut helper: Box<dyn Helper>,
    bytes: usize,
    budget: &Budget<'a>,
) -> Task<'a, Turn> {
    let own_budget = budget.beside(bytes);
    budget.pool().spawn(move || {
        let mut budget = own_budget();
        let progress = helper.take_turn(&mut budget);
        Turn { helper, progress, states: budget.stats().states as usize }
    })
}

/// How fast [`Deciding`] works. It finds the same answer at either pace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// The user waits for its answer.
    Full,
    /// Its answer matters only if the exact search fails, so it must not slow that search much.
    Background,
}

/// Decides whether the room has an answer. The [`Prover`] and two [`Novelty`] searches advance in
/// *steps*, until one of them succeeds.
pub(super) struct Deciding<B: Searchable> {
    prover: Prover<B>,
    /// Each novelty search, with the number of states that it expands in one step.
    novelties: [(Novelty<B>, u64); 2],
    answer: Option<Vec<Move>>,
    pace: Pace,
    /// The turns that the exact search has had.
    turns: u64,
    steps: u64,
}

impl<B: Searchable> Deciding<B> {
    /// After about this many turns of the exact search, this helper gets its full share.
    const RAMP: u64 = 64;
    /// In the background, the novelty searches take part in only one step of this many.
    const NOVELTY_PERIOD: u64 = 3;

    /// Starts a prover, and two [`Novelty`] searches for any answer: one that has no guide, and one
    /// that follows the lower bound.
    pub(super) fn new(scene: &Scene<B>, pace: Pace) -> Self {
        let prover = Prover::new(&scene.terrain, &scene.state);
        // Each search, with the states that it expands each time that it runs. The guided one gets
        // fewer, because it also computes a bound for each.
        let novelties = [
            (Novelty::new(scene, Guidance::Blind), TURN / 2),
            (Novelty::new(scene, Guidance::ByBound), TURN / 4),
        ];
        // `turns` counts those of the exact search, which has had its head start by now.
        Self { prover, novelties, answer: None, pace, turns: HEAD_START, steps: 0 }
    }

    /// How many steps it should have taken by the end of this turn.
    fn steps_due(&self) -> u64 {
        let early = match self.pace {
            Pace::Full => self.turns,
            // One step in eight turns, rounded to the nearest.
            Pace::Background => (self.turns + 4) / 8,
        };
        // The longer nothing is found, the more likely it is that only a proof can end the search. So
        // after `RAMP` turns it takes a step in each turn. On wide boards it takes two, because there
        // a state costs it far less than it costs the exact search.
        let steps_per_turn = if B::COLS > 8 { 2 } else { 1 };
        let late = self.turns.saturating_sub(Self::RAMP) * steps_per_turn;
        early.max(late)
    }

    /// Takes one step: advances the prover, and then each novelty search. Each may use only the
    /// memory that the others do not hold.
    fn step(&mut self, budget: &mut Budget) -> Result<Progress, Limit> {
        self.steps += 1;
        let bytes_of_others = self.bytes() - self.prover.bytes();
        let proof = budget.holding(bytes_of_others, |budget| self.prover.advance(TURN, budget))?;
        if proof.is_some() {
            return Ok(Progress::Impossible(Proof::Abstraction));
        }
        if self.pace == Pace::Background && !self.steps.is_multiple_of(Self::NOVELTY_PERIOD) {
            return Ok(Progress::Open);
        }
        for index in 0..self.novelties.len() {
            let bytes_of_others = self.bytes() - self.novelties[index].0.bytes();
            let (novelty, states) = &mut self.novelties[index];
            match budget.holding(bytes_of_others, |budget| novelty.advance(*states, budget))? {
                Round::Open => {}
                Round::Exhausted => return Ok(Progress::Impossible(Proof::Exhausted)),
                Round::Found(moves) => {
                    self.answer = Some(moves);
                    return Ok(Progress::Done);
                }
            }
        }
        Ok(Progress::Open)
    }
}

impl<B: Searchable> Helper for Deciding<B> {
    fn take_turn(&mut self, budget: &mut Budget) -> Result<Progress, Limit> {
        self.turns += 1;
        while self.steps < self.steps_due() {
            match self.step(budget)? {
                Progress::Open => {}
                last => return Ok(last),
            }
        }
        Ok(Progress::Open)
    }

    fn answer(&self) -> Option<&[Move]> {
        self.answer.as_deref()
    }

    fn bytes(&self) -> usize {
        let novelties = self.novelties.iter().map(|(novelty, _)| novelty.bytes());
        self.prover.bytes() + novelties.sum::<usize>()
    }
}

/// Runs the [`Shortener`] on an answer.
pub(super) struct Shortening<B> {
    shortener: Shortener<B>,
    turns: u64,
}

impl<B: Searchable> Shortening<B> {
    /// The states of one turn, which then takes about as long as a turn of the exact search.
    const STATES: u64 = 3 * TURN;
    /// This limit keeps the shortening of a very long answer to a fraction of a second.
    const MAX_TURNS: u64 = 80;

    pub(super) fn new(scene: &Scene<B>, moves: &[Move]) -> Self {
        Self { shortener: Shortener::new(scene, moves), turns: 0 }
    }
}

impl<B: Searchable> Helper for Shortening<B> {
    fn take_turn(&mut self, budget: &mut Budget) -> Result<Progress, Limit> {
        self.turns += 1;
        let has_more = self.shortener.advance(Self::STATES, budget)?;
        Ok(if has_more && self.turns < Self::MAX_TURNS { Progress::Open } else { Progress::Done })
    }

    fn answer(&self) -> Option<&[Move]> {
        Some(self.shortener.moves())
    }

    /// It keeps nothing large from one turn to the next.
    fn bytes(&self) -> usize {
        0
    }
}

/// The [`Beam`] looks for a shorter answer, and the [`Shortener`] works on each that it finds.
pub(super) struct Improving<B: Searchable> {
    scene: Scene<B>,
    beam: Beam<B>,
    best: Shortener<B>,
}

impl<B: Searchable> Improving<B> {
    /// The states of one turn. It gets more than the exact search, because each further move of the
    /// lower bound costs that search about twice as much as the last.
    const STATES: u64 = 5 * TURN;

    pub(super) fn new(scene: &Scene<B>, moves: &[Move]) -> Self {
        Self { scene: *scene, beam: Beam::new(scene), best: Shortener::new(scene, moves) }
    }
}

impl<B: Searchable> Helper for Improving<B> {
    fn take_turn(&mut self, budget: &mut Budget) -> Result<Progress, Limit> {
        // The beam search waits until the shortener is done with the best answer.
        let shorten = |budget: &mut Budget| self.best.advance(Self::STATES, budget);
        let is_shortening = budget.holding(self.beam.bytes(), shorten)?;
        if is_shortening {
            return Ok(Progress::Open);
        }
        match self.beam.advance(Self::STATES, self.best.moves().len() as u32, budget)? {
            Round::Open => {}
            Round::Found(moves) => self.best = Shortener::new(&self.scene, &moves),
            Round::Exhausted => return Ok(Progress::Shortest(self.best.moves().to_vec())),
        }
        Ok(Progress::Open)
    }

    fn answer(&self) -> Option<&[Move]> {
        Some(self.best.moves())
    }

    fn bytes(&self) -> usize {
        self.beam.bytes()
    }
}
