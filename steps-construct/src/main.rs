//! The `steps-construct` command.

common::link_unwinder_statically!();

fn main() -> std::process::ExitCode {
    common::judge::commands::main::<steps_construct::cli::StepsConstruct>()
}
