//! The `magic-board` command.

fn main() -> std::process::ExitCode {
    common::cli::main::<magic_board::cli::MagicBoard>()
}
