//! What is known about a puzzle's judge, as plain data.

use std::time::Duration;

/// The facts about a judge. [`Self::new`] has a default for all but one.
#[derive(Clone, Debug)]
pub struct JudgeFacts {
    /// What the input is, for someone who is about to type it.
    pub input: &'static str,
    /// The line that follows the last case, or `""` if the format has none.
    pub closing_line: &'static str,
    /// How many cases one test may hold.
    pub max_cases: usize,
    /// How it runs a program.
    pub limits: JudgeLimits,
    /// How it runs a program in Java, if that differs.
    pub java_limits: Option<JudgeLimits>,
    /// The flags that select this judge on our command line, each after a space.
    pub flags: String,
    /// The advice for a program that does not read its standard input.
    pub advice_on_files: &'static str,
    /// Another judge's format for the same puzzle.
    pub other_format: Option<OtherFormat>,
}

impl JudgeFacts {
    /// A judge of which only the `input` is known.
    pub fn new(input: &'static str) -> Self {
        Self {
            input,
            closing_line: "",
            max_cases: usize::MAX,
            limits: JudgeLimits::DEFAULT,
            java_limits: None,
            flags: String::new(),
            advice_on_files: "if it uses files, name them with `--files IN OUT`",
            other_format: None,
        }
    }
}

/// How a judge runs a program.
#[derive(Clone, Copy, Debug)]
pub struct JudgeLimits {
    /// The time limit.
    pub time: Duration,
    /// The memory limit in MiB, if it is known.
    pub memory_mib: Option<u32>,
    /// The size of the stack in MiB, if it is larger than usual.
    pub stack_mib: Option<u32>,
    /// Whether the limits apply to each case, and not to a whole test.
    pub are_for_each_case: bool,
}

impl JudgeLimits {
    /// For a judge whose limits are not known.
    pub const DEFAULT: Self = Self {
        time: Duration::from_secs(2),
        memory_mib: None,
        stack_mib: None,
        are_for_each_case: false,
    };
}

/// A sample by which `stress` recognises a program that was written for another judge.
#[derive(Clone, Copy, Debug)]
pub struct OtherFormat {
    /// The flag that selects that judge's format.
    pub flag: &'static str,
    /// A test in that format.
    pub input: &'static str,
    /// Its right output.
    pub output: &'static str,
}
