//! The `gridwalk` command: arguments in, printing out. The libraries do the work.

mod args;
mod batch;
mod case_folder;
mod commands;
mod diagnostic;
mod explanation;
mod input;
mod records;
mod stress;
mod terminal;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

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

/// Runs the command on the arguments of this process.
pub fn run() -> ExitCode {
    let status = parse_and_run().unwrap_or_else(|error| {
        if terminal::is_closed_pipe(&error) {
            return Status::Success;
        }
        diagnostic::error(format_args!("{error:#}"));
        Status::Unable
    });
    ExitCode::from(status as u8)
}

fn parse_and_run() -> anyhow::Result<Status> {
    match Cli::try_parse() {
        Ok(cli) => cli.run(),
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
