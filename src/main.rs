//! The `gridwalk` command, with the built-in puzzles.

fn main() -> std::process::ExitCode {
    gridwalk_cli::run()
}
