//! The solver on a thread of its own, so that thinking never freezes the game.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::game::Advice;
use crate::{Budget, Limit, Limits, Outcome, Room};

type Question = Mutex<Option<Room>>;

pub(super) struct Advisor {
    question: Arc<Question>,
    wake: Sender<()>,
    answers: Receiver<(Room, Advice)>,
}

impl Advisor {
    pub(super) fn start(limits: Limits) -> Self {
        let question = Arc::<Question>::default();
        let ((wake, woken), (answer, answers)) = (mpsc::channel(), mpsc::channel());
        let asked = Arc::clone(&question);
        thread::spawn(move || {
            while woken.recv().is_ok() {
                let Some(room) = *lock(&asked) else { continue };
                let still_wanted = |_, _| match *lock(&asked) == Some(room) {
                    true => ControlFlow::Continue(()),
                    false => ControlFlow::Break(()),
                };
                let advice =
                    crate::solve(&room, &mut Budget::new(limits).watched_by(&still_wanted));
                if !matches!(advice, Outcome::Stopped(stop) if stop.limit == Limit::Cancelled) {
                    // The game may be over by now.
                    let _ = answer.send((room, advice));
                }
            }
        });
        Self { question, wake, answers }
    }

    /// Turns to `room`, and drops any other that is being thought about.
    pub(super) fn consider(&self, room: Option<Room>) {
        if std::mem::replace(&mut *lock(&self.question), room) != room {
            let _ = self.wake.send(());
        }
    }

    /// What has been worked out since the last call.
    pub(super) fn answers(&self) -> impl Iterator<Item = (Room, Advice)> {
        self.answers.try_iter()
    }
}

fn lock(question: &Question) -> MutexGuard<'_, Option<Room>> {
    question.lock().unwrap_or_else(PoisonError::into_inner)
}
