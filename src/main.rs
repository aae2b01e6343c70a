//! The `gridwalk` command, with the built-in puzzles.

use gridwalk_cli::{PUZZLES, Registry};

fn main() -> std::process::ExitCode {
    gridwalk_cli::run(&Registry::new(PUZZLES))
}
