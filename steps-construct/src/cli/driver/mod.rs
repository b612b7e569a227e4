//! `driver`: print a `main` for a TopCoder solution, which is only a class.

use clap::ValueEnum;

pub(super) const EXAMPLES: &str = "Examples:
  steps-construct driver cpp > driver.cpp
  g++ -std=c++11 -fsyntax-only StepsConstruct.cpp
  g++ -std=c++11 -O2 -o driver driver.cpp
  steps-construct stress -- ./driver

  steps-construct driver java > Driver.java
  javac Driver.java StepsConstruct.java
  steps-construct stress -- java -Xms256m -Xmx256m Driver

  steps-construct driver python > driver.py
  steps-construct stress -- python3 driver.py";

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum Language {
    Cpp,
    Java,
    Python,
}

impl Language {
    /// The source of the driver.
    pub(super) fn driver(self) -> &'static str {
        match self {
            Self::Cpp => include_str!("driver.cpp"),
            Self::Java => include_str!("Driver.java"),
            Self::Python => include_str!("driver.py"),
        }
    }
}
