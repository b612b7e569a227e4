//! A complete fourth puzzle: measure some litres with two jugs and a tap. Its binary has help, JSON,
//! limits, and errors that give their line and column. To run it:
//! `echo 3 5 4 | cargo run -p search-puzzles-common --example jugs`

use common::input::{Format, Scanner};
use common::judge::{self, Effort, JudgeFacts, JudgeLimits, Puzzle, SolveArgs, ValidateArgs};
use common::search::{Budget, Exhausted, Outcome, bfs};

const MAX_LITRES: u64 = 1_000_000;

pub(crate) struct Jugs;

/// `A` and `B` fill a jug, `a` and `b` empty one, and `<` and `>` pour one into the other.
pub(crate) fn moves([size_a, size_b]: [u64; 2], [a, b]: [u64; 2]) -> [(char, [u64; 2]); 6] {
    // Pouring stops when one jug is empty or the other is full.
    let into_a = b.min(size_a - a);
    let into_b = a.min(size_b - b);
    [
        ('<', [a + into_a, b - into_a]),
        ('>', [a - into_b, b + into_b]),
        ('A', [size_a, b]),
        ('B', [a, size_b]),
        ('a', [0, b]),
        ('b', [a, 0]),
    ]
}

impl Puzzle for Jugs {
    /// The sizes of the two jugs, and the litres that must end up in one of them.
    type Case = ([u64; 2], u64);
    type Answer<'a> = String;
    type Proof = Exhausted;

    fn judge_facts(&self) -> JudgeFacts {
        let input = "lines of three numbers: the two sizes, and the litres wanted";
        // Only `stress` needs the limits.
        let limits = JudgeLimits {
            memory_mib: Some(32),
            stack_mib: Some(256),
            are_for_each_case: true,
            ..JudgeLimits::DEFAULT
        };
        JudgeFacts { limits, ..JudgeFacts::new(input) }
    }

    fn format(&self) -> impl Format<Case = Self::Case> + Send {
        |scanner: &mut Scanner| {
            let mut litres = || scanner.number("a number of litres", MAX_LITRES);
            let sizes = [litres()?, litres()?];
            let wanted = litres()?;
            Ok((sizes, wanted))
        }
    }

    fn write_case(&self, ([a, b], wanted): &Self::Case) -> String {
        format!("{a} {b} {wanted}\n")
    }

    fn solve(&self, case: &Self::Case, budget: &mut Budget) -> Outcome<String, Exhausted> {
        let &(sizes, wanted) = case;
        let both_empty = [0, 0];
        let is_goal = |jugs: &[u64; 2]| jugs.contains(&wanted);
        let outcome = bfs(both_empty, |&jugs| moves(sizes, jugs), is_goal, budget);
        outcome.map(String::from_iter)
    }
}

/// Measure some litres with two jugs, in the fewest moves
#[derive(clap::Parser)]
#[command(name = "jugs", version)]
enum Command {
    Solve(SolveArgs),
    Validate(ValidateArgs),
}

fn main() -> std::process::ExitCode {
    judge::main(|command| match command {
        Command::Solve(args) => judge::solve(&Jugs, &args, &Effort::default()),
        Command::Validate(args) => judge::validate(&Jugs, &args),
    })
}
