//! The `magic-board` command.

common::link_unwinder_statically!();

fn main() -> std::process::ExitCode {
    common::judge::commands::main::<magic_board::cli::MagicBoard>()
}
