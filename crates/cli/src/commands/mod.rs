//! The subcommands. Each is a module with its `Args`, and a `run` that gives the exit status.

mod check;
mod completions;
mod explain;
mod generate;
mod solve;
mod stress;

use clap::CommandFactory;
use gridwalk_puzzle::Registry;

use crate::{Status, puzzle_options};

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

/// The command's arguments and help, with what the puzzles in `registry` declare.
pub fn definition(registry: &Registry) -> anyhow::Result<clap::Command> {
    let command = Cli::command().mut_subcommands(|subcommand| match subcommand.get_name() {
        "gen" => subcommand.after_help(generate::shapes_and_examples(registry)),
        _ => subcommand,
    });
    puzzle_options::add_to(command, registry)
}

impl Cli {
    pub fn run(&self, registry: &Registry) -> anyhow::Result<Status> {
        match &self.command {
            Command::Solve(args) => solve::run(args, registry),
            Command::Check(args) => check::run(args, registry),
            Command::Explain(args) => explain::run(args, registry),
            Command::Gen(args) => generate::run(args, registry),
            Command::Stress(args) => stress::run(args, registry),
            Command::Completions(args) => completions::run(args, registry),
        }
    }
}
