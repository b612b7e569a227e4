//! The `magic-board` command.

common::link_unwinder_statically!();

fn main() -> std::process::ExitCode {
    magic_board::cli::main()
}
