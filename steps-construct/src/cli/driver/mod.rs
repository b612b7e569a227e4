//! `driver`: print a `main` for a TopCoder solution, which is only a class.

use clap::{Args, ValueEnum};
use common::judge::Failure;
use common::judge::terminal::with_stdout;

pub(super) const EXAMPLES: &str = "Examples:
  steps-construct driver cpp > driver.cpp && g++ -O2 -o driver driver.cpp
  steps-construct driver java > Driver.java && javac Driver.java StepsConstruct.java
  steps-construct driver python > driver.py";

#[derive(Args, Debug)]
pub struct DriverArgs {
    /// The class is in StepsConstruct.cpp, .java or .py, in the same folder as the driver
    language: Language,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Language {
    Cpp,
    Java,
    Python,
}

impl DriverArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let source = match self.language {
            Language::Cpp => include_str!("driver.cpp"),
            Language::Java => include_str!("Driver.java"),
            Language::Python => include_str!("driver.py"),
        };
        Ok(with_stdout(|out| out.write_all(source.as_bytes()))?)
    }
}
