//! What every subcommand provides, and the ways in which one can fail.

use std::io;

use clap::Args;
use thiserror::Error;

use crate::judge::input::InputError;

/// The arguments of a shared subcommand, which know how to run it.
pub(crate) trait Subcommand: Args {
    const NAME: &'static str;
    /// One line for the help.
    const ABOUT: &'static str;
    /// What follows the binary's name, in each example of the help.
    const EXAMPLES: &'static [&'static str];

    /// Does the job, and returns the exit status.
    fn run(self) -> Result<u8, Failure>;
}

/// Why a subcommand could not do its job.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum Failure {
    /// The input is malformed. Status 1.
    #[error("{0:#}")]
    Input(#[from] InputError),
    /// The job cannot be done with this input, or on this machine. Status 1.
    #[error("{0}")]
    Refused(String),
    /// Standard output failed. Status 1, or a quiet 0 if its reader has left.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// The command line asks for something senseless. Status 2.
    #[error("{0}")]
    Usage(String),
    /// A search met a limit. Status 3.
    #[error("{0}")]
    Unknown(String),
}
