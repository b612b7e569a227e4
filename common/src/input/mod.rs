//! Reading input as people really save it, in bounded memory, with errors that point at the place.
//!
//! A [`Scanner`] hides line endings and odd white space. A puzzle's [`Format`] reads one case from
//! it, and [`Cases`] turns the two into an iterator that skips the text between cases.

mod buffer;
mod cases;
mod error;
mod rows;
mod scanner;
mod shape;
mod skip;

pub use cases::{Cases, Format};
pub use error::InputError;
pub use rows::{RowReader, Squares};
pub use scanner::{Mark, Scanner};
