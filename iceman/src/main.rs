//! The `iceman` command.

common::link_unwinder_statically!();

fn main() -> std::process::ExitCode {
    iceman::cli::main()
}
