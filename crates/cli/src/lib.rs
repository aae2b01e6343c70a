//! The `gridwalk` command, for any [`Registry`] of puzzles.
//!
//! This is the whole of the `gridwalk` binary:
//!
//! ```no_run
//! use gridwalk_cli::{PUZZLES, Registry};
//!
//! fn main() -> std::process::ExitCode {
//!     gridwalk_cli::run(&Registry::new(PUZZLES))
//! }
//! ```
//!
//! Add a puzzle of your own with [`Registry::with`], and every subcommand handles it as far as the
//! puzzle allows. `gridwalk-puzzle` has the traits to implement. The built-in puzzles are behind
//! the default features `crucible`, `salmon` and `dice`.

mod args;
mod batch;
mod case_folder;
mod commands;
mod diagnostic;
mod explanation;
mod input;
mod puzzle_options;
mod records;
mod strength;
mod stress;
mod terminal;

use std::io::Write;
use std::process::ExitCode;

use clap::FromArgMatches;
pub use gridwalk_runner::{PUZZLES, Registry};

use crate::commands::Cli;

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    /// All went well.
    Success = 0,
    /// A bad input, or a wrong or missing answer.
    Failure = 1,
    /// The command had to stop. Any `Err` from a command means this.
    Unable = 2,
}

/// Runs the command on the arguments of this process, and returns its exit status.
pub fn run(registry: &Registry) -> ExitCode {
    let status = parse_and_run(registry).unwrap_or_else(|error| {
        if terminal::is_closed_pipe(&error) {
            return Status::Success;
        }
        diagnostic::error(format_args!("{error:#}"));
        Status::Unable
    });
    ExitCode::from(status as u8)
}

fn parse_and_run(registry: &Registry) -> anyhow::Result<Status> {
    let matches = commands::definition(registry)?.try_get_matches();
    match matches.and_then(|mut matches| Cli::from_arg_matches_mut(&mut matches)) {
        Ok(cli) => cli.run(registry),
        Err(mistake) if mistake.use_stderr() => {
            diagnostic::usage(&mistake);
            Ok(Status::Unable)
        }
        Err(help) => {
            let mut out = terminal::Stdout::new();
            write!(out, "{}", help.render().ansi())?;
            out.flush()?;
            Ok(Status::Success)
        }
    }
}
