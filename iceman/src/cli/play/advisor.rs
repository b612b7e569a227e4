//! The solver on a thread of its own, so that a search never freezes the game.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::game::{Advice, Question};
use crate::search::portfolio::Wanted;
use crate::{Answer, Budget, Limit, Limits, Outcome};

/// How long a hint searches for a shortest answer, before it accepts any answer.
const SHORTEST_HINT_TIME: Duration = Duration::from_millis(300);

/// The question that the game wants answered now, if any.
type Asked = Mutex<Option<Question>>;

pub(super) struct Advisor {
    question: Arc<Asked>,
    wake: Sender<()>,
    answers: Receiver<(Question, Advice)>,
}

impl Advisor {
    pub(super) fn start(limits: Limits) -> Self {
        Self::start_observed(limits, || ())
    }

    /// Like [`Self::start`], and calls `on_tick` often during each search. A test needs that to
    /// know that a search is under way.
    pub(super) fn start_observed(limits: Limits, on_tick: impl Fn() + Send + 'static) -> Self {
        let question = Arc::<Asked>::default();
        let ((wake, woken), (answer, answers)) = (mpsc::channel(), mpsc::channel());
        let asked = Arc::clone(&question);
        thread::spawn(move || {
            while woken.recv().is_ok() {
                let Some(question) = *lock(&asked) else { continue };
                let still_wanted = |_, _| {
                    on_tick();
                    match *lock(&asked) == Some(question) {
                        true => ControlFlow::Continue(()),
                        false => ControlFlow::Break(()),
                    }
                };
                let advice = advise(question, limits, |limits| {
                    Budget::new(limits).watched_by(&still_wanted)
                });
                if !matches!(advice, Outcome::Stopped(stop) if stop.limit == Limit::Cancelled) {
                    // Sending fails only if the game has ended.
                    let _ = answer.send((question, advice));
                }
            }
        });
        Self { question, wake, answers }
    }

    /// Starts to search for the answer to `question`, and cancels the search for any other.
    pub(super) fn consider(&self, question: Option<Question>) {
        if std::mem::replace(&mut *lock(&self.question), question) != question {
            let _ = self.wake.send(());
        }
    }

    /// The answers that have been found since the last call.
    pub(super) fn answers(&self) -> impl Iterator<Item = (Question, Advice)> {
        self.answers.try_iter()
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
    match shortest(
        limits.with_time(SHORTEST_HINT_TIME.min(limits.time().unwrap_or(SHORTEST_HINT_TIME))),
    ) {
        Outcome::Stopped(_) => crate::solve_any(&room, &mut budget(limits)),
        advice => advice,
    }
}

fn lock(asked: &Asked) -> MutexGuard<'_, Option<Question>> {
    asked.lock().unwrap_or_else(PoisonError::into_inner)
}
