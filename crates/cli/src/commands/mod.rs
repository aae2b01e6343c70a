//! The subcommands. Each is a module with its `Args`, and a `run` that gives the exit status.

mod check;
mod completions;
mod explain;
mod generate;
mod solve;
mod stress;

use crate::Status;

const ABOUT: &str = "Solve, check, explain and stress-test grid puzzles, exactly and fast";

const EXAMPLES: &str = "\
Examples:
  gridwalk solve input.txt                  Print the answers to one input
  gridwalk solve data                       Solve every input in a folder
  gridwalk check data                       Compare each with its answer file
  gridwalk explain input.txt                Show why the answer is what it is
  gridwalk gen salmon --seed 7              Make an input
  gridwalk stress dice -- python3 mine.py   Find an input that your program gets wrong

Exit status:
  0  All went well
  1  A bad input, or a wrong or missing answer; the other inputs were still done
  2  A mistake in the arguments, or a failure that stopped the command";

#[derive(Debug, clap::Parser)]
#[command(name = "gridwalk", version, about = ABOUT, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Each subcommand's help is the doc comment of its `Args`.
#[derive(Debug, clap::Subcommand)]
enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Explain(explain::Args),
    Gen(generate::Args),
    Stress(stress::Args),
    Completions(completions::Args),
}

impl Cli {
    pub fn run(&self) -> anyhow::Result<Status> {
        match &self.command {
            Command::Solve(args) => solve::run(args),
            Command::Check(args) => check::run(args),
            Command::Explain(args) => explain::run(args),
            Command::Gen(args) => generate::run(args),
            Command::Stress(args) => stress::run(args),
            Command::Completions(args) => completions::run(args),
        }
    }
}
