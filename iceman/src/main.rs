//! The `iceman` command.

common::link_unwinder_statically!();

fn main() -> std::process::ExitCode {
    common::judge::commands::main::<iceman::cli::Iceman>()
}
