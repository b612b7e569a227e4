//! Callers of each release's public interface. They must keep compiling and passing, so add to this
//! folder after a release, and never adapt it to a change. A `match` with no `_` arm is deliberate: it
//! fails if the enum gains a variant.

mod grid;
mod judge;
mod search;
