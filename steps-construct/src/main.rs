//! The `steps-construct` command.

common::link_unwinder_statically!();

fn main() -> std::process::ExitCode {
    steps_construct::cli::main()
}
