//! A binary's input files, standard output, messages and line of progress. The header of
//! [`batch`](super::batch) shows when the output is flushed.

mod blocks;
mod files;
mod output;
mod progress;
mod text;

pub use output::{note, with_stdout};
pub use progress::show_progress;
pub use text::{abridged, counted, enough, grouped};

pub(crate) use files::{Input, report_warnings, write_file};
pub(crate) use output::{flush, flush_now_and_then, report_error, report_warning};
pub(crate) use progress::clear_progress;
