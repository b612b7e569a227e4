//! The binary among other processes: pipes, compilers, and the programs that `stress` runs.

mod driver;
mod programs;
mod streams;
