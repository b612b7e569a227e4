//! What `solve` says about a case besides its answer.

use std::fmt::Display;

use super::terminal::{error, note, warn};
use super::{Field, Status};
use crate::input::InputError;
use crate::search::{Limit, Stop};

/// How a case went, apart from its answer.
pub(super) struct Report {
    pub(super) status: Status,
    /// Why there is no answer, for `--json`.
    pub(super) fields: Vec<Field>,
    /// What to say on standard error, after the output of the case.
    pub(super) message: Option<String>,
}

impl Report {
    #[inline]
    pub(super) fn of(status: Status) -> Self {
        Self { status, fields: Vec::new(), message: None }
    }

    pub(super) fn impossible(proof: &dyn Display) -> Self {
        Self { fields: vec![Field::text("reason", proof)], ..Self::of(Status::Impossible) }
    }

    pub(super) fn unknown(number: usize, stop: Stop) -> Self {
        let mut fields =
            vec![Field::text("reason", stop), Field::plain("longer_than", stop.longer_than)];
        fields.extend(stop.at_most.map(|moves| Field::plain("at_most", moves)));
        // A search is cancelled only when the output has failed, which has a message of its own.
        let message =
            (stop.limit != Limit::Cancelled).then(|| format!("case {number} is unknown: {stop}"));
        Self { status: Status::Unknown, fields, message }
    }

    /// The report on a case that could not be read. If it only did not fit in memory, it is unknown.
    pub(super) fn invalid(number: usize, error: &InputError) -> Self {
        if let Some(limit) = error.limit() {
            let longer_than = 0;
            return Self::unknown(number, Stop::new(limit, longer_than));
        }
        let fields = vec![
            Field::text("reason", error.message()),
            Field::plain("line", error.line()),
            Field::plain("column", error.column()),
        ];
        Self { status: Status::Invalid, fields, message: Some(format!("{error:#}")) }
    }

    /// Prints the message, and returns the status.
    pub(super) fn print(self) -> Status {
        match (self.message, self.status) {
            (None, _) => {}
            (Some(message), Status::Invalid) => error(message),
            (Some(message), Status::Unknown) => warn(message),
            (Some(message), _) => note(message),
        }
        self.status
    }
}
