//! The solver on a thread of its own, so that a search never freezes the game.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use super::game::{Advice, Question};
use crate::search::portfolio::Wanted;
use crate::{Answer, Budget, Limit, Limits, Outcome};

/// How long a hint searches for a shortest answer, before it accepts any answer.
const SHORTEST_HINT_TIME: Duration = Duration::from_millis(300);

/// The game's handle on the solver's thread.
pub(super) struct Advisor {
    /// The question that the game wants answered now, if any. The solver has only a weak reference
    /// to it, so dropping it cancels its search.
    current: Option<Arc<Question>>,
    questions: Sender<Weak<Question>>,
    pub(super) answers: Receiver<(Question, Advice)>,
}

impl Advisor {
    /// Starts the solver's thread. Each search gets these `limits`.
    pub(super) fn start(limits: Limits) -> Self {
        let (questions, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        thread::spawn(move || {
            for asked in inbox {
                // There is no answer to send if the game has dropped this question meanwhile.
                let Some(answered) = answer(&asked, limits) else { continue };
                if outbox.send(answered).is_err() {
                    // The game has ended.
                    break;
                }
            }
        });
        Self { current: None, questions, answers }
    }

    /// Makes `question` the only one that the solver works on. `None` means that the game needs no
    /// answer now. If the question is the same as before, its search goes on.
    pub(super) fn consider(&mut self, question: Option<Question>) {
        if self.current.as_deref() != question.as_ref() {
            // This drops the only lasting `Arc` of the old question. The solver sees that its
            // `Weak` is dead, and cancels that search.
            self.current = question.map(Arc::new);
            if let Some(current) = &self.current {
                // This fails only if the solver has panicked, and the panic has been reported.
                let _ = self.questions.send(Arc::downgrade(current));
            }
        }
    }
}

/// The question with its answer, or `None` if the game drops the question first. Even where any
/// answer will do, it first looks briefly for a shortest one.
fn answer(asked: &Weak<Question>, limits: Limits) -> Option<(Question, Advice)> {
    let (room, wanted) = *asked.upgrade()?;
    let still_wanted = |_, _| if asked.strong_count() > 0 { Continue(()) } else { Break(()) };
    let budget = |limits| Budget::new(limits).watched_by(&still_wanted);
    let shortest = |limits| crate::solve(&room, &mut budget(limits)).map(Answer::shortest);
    let hint_time = limits.time().unwrap_or(Duration::MAX).min(SHORTEST_HINT_TIME);
    let advice = match wanted {
        Wanted::FirstShortest => shortest(limits),
        Wanted::Any => match shortest(limits.with_time(hint_time)) {
            Outcome::Stopped(_) => crate::solve_any(&room, &mut budget(limits)),
            advice => advice,
        },
    };
    let is_cancelled = matches!(advice, Outcome::Stopped(stop) if stop.limit == Limit::Cancelled);
    (!is_cancelled).then_some(((room, wanted), advice))
}
