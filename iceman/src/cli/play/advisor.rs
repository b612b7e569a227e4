//! The solver on a thread of its own, so that a search never freezes the game.

use std::mem;
use std::ops::ControlFlow;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::game::{Advice, Question};
use crate::search::portfolio::Wanted;
use crate::{Answer, Budget, Limit, Limits, Outcome};

/// How long a hint searches for a shortest answer, before it accepts any answer.
const SHORTEST_HINT_TIME: Duration = Duration::from_millis(300);

/// The game's handle on the solver's thread, which runs until the process ends.
#[derive(Clone, Default)]
pub(super) struct Advisor {
    mailbox: Arc<Mutex<Mailbox>>,
    /// Wakes the solver's thread when there is a new question.
    asked: Arc<Condvar>,
}

/// What the game and the solver's thread tell each other.
#[derive(Default)]
struct Mailbox {
    /// The question that the game wants answered now, if any.
    question: Option<Question>,
    /// Whether the solver has yet to start on `question`.
    is_new: bool,
    answers: Vec<(Question, Advice)>,
}

impl Advisor {
    pub(super) fn start(limits: Limits) -> Self {
        Self::start_observed(limits, || ())
    }

    /// Like [`Self::start`], and calls `on_tick` often during each search. A test needs that to
    /// know that a search is under way.
    pub(super) fn start_observed(limits: Limits, on_tick: impl Fn() + Send + 'static) -> Self {
        let advisor = Self::default();
        let solver = advisor.clone();
        thread::spawn(move || {
            loop {
                solver.answer_next(limits, &on_tick);
            }
        });
        advisor
    }

    /// Starts to search for the answer to `question`, and cancels the search for any other.
    pub(super) fn consider(&self, question: Option<Question>) {
        let mut mailbox = self.mailbox();
        if mailbox.question != question {
            (mailbox.question, mailbox.is_new) = (question, true);
            self.asked.notify_one();
        }
    }

    /// The answers that have been found since the last call.
    pub(super) fn answers(&self) -> Vec<(Question, Advice)> {
        mem::take(&mut self.mailbox().answers)
    }

    /// Waits for a new question, and answers it unless the game asks another first.
    fn answer_next(&self, limits: Limits, on_tick: &dyn Fn()) {
        let waited = self.asked.wait_while(self.mailbox(), |mailbox| !mailbox.is_new);
        let mut mailbox = waited.unwrap_or_else(PoisonError::into_inner);
        mailbox.is_new = false;
        let Some(question) = mailbox.question else { return };
        drop(mailbox);

        let still_wanted = |_, _| {
            on_tick();
            match self.mailbox().question == Some(question) {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        };
        let advice =
            advise(question, limits, |limits| Budget::new(limits).watched_by(&still_wanted));
        if !matches!(advice, Outcome::Stopped(stop) if stop.limit == Limit::Cancelled) {
            self.mailbox().answers.push((question, advice));
        }
    }

    fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn advise<'a>(
    (room, wanted): Question,
    limits: Limits,
    budget: impl Fn(Limits) -> Budget<'a>,
) -> Advice {
    let shortest = |limits| crate::solve(&room, &mut budget(limits)).map(Answer::shortest);
    if wanted == Wanted::FirstShortest {
        return shortest(limits);
    }
    let time = limits.time().unwrap_or(Duration::MAX).min(SHORTEST_HINT_TIME);
    match shortest(limits.with_time(time)) {
        Outcome::Stopped(_) => crate::solve_any(&room, &mut budget(limits)),
        advice => advice,
    }
}
