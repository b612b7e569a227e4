//! What the benchmarks share: inputs that never change, and a way to time several solutions of
//! the same task.

mod contest;
mod input;
mod turns;
pub mod workloads;

pub use contest::{Contest, settings};
pub use input::Input;
