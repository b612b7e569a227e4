//! The same interface for systems other than Unix. The program is a direct child, and is not measured.

use std::ffi::OsString;
use std::io;
use std::process::{Child, Command};

use super::Exit;

pub(crate) struct Launcher;

impl Launcher {
    pub(crate) fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub(crate) fn command(&self, words: &[OsString]) -> io::Result<Command> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        Ok(command)
    }

    pub(crate) fn delete_report(&self) {}

    pub(crate) fn end(&self, mut program: Child) -> io::Result<Exit> {
        // This fails only if the program has exited already.
        let _ = program.kill();
        Ok((program.wait()?, None))
    }
}

/// Without CPU times, the machine is taken to be idle.
pub(crate) fn slowdown() -> f64 {
    1.0
}
