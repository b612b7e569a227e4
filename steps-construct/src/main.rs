//! The `steps-construct` command.

fn main() -> std::process::ExitCode {
    common::cli::main::<steps_construct::cli::StepsConstruct>()
}
