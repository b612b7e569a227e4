//! The `iceman` command.

fn main() -> std::process::ExitCode {
    common::cli::main::<iceman::cli::Iceman>()
}
