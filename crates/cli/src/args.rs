//! Arguments that several subcommands take.

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::Context;
use gridwalk_puzzle::{Arguments, Part, Puzzle, Question, Registry};
use gridwalk_runner::Solver;

use crate::puzzle_options::PuzzleOptions;

/// Which puzzle an input is, and what to ask of it.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct Rules {
    /// Read every input as this puzzle [default: each file's text tells]
    #[arg(long, value_name = "P")]
    puzzle: Option<String>,

    /// Give only this part's answer, where a puzzle has several parts
    #[arg(long, value_name = "N", value_parser = parse_part)]
    part: Option<Part>,

    #[command(flatten)]
    parameters: PuzzleOptions,
}

impl Rules {
    /// A solver that follows these rules, on all cores.
    pub fn solver(&self, registry: &Registry) -> anyhow::Result<Solver> {
        let puzzle = self.puzzle.as_deref().map(|name| puzzle(registry, name)).transpose()?;
        self.ensure_used(puzzle.as_slice())?;
        let mut arguments = Arguments::default();
        for parameter in registry.puzzles().flat_map(Puzzle::parameters) {
            if let Some(value) = self.parameters.get(parameter.name) {
                arguments = arguments.with(parameter, value)?;
            }
        }
        let question = match self.part {
            Some(part) => Question::Part(part),
            None if arguments == Arguments::default() => Question::All,
            None => Question::With(arguments),
        };
        Ok(Solver { registry: registry.clone(), puzzle, question, jobs: None })
    }

    /// Fails if the inputs at hand are of `puzzles`, and none of those has a parameter that was
    /// given. Without any puzzle there is nothing to tell by.
    pub fn ensure_used(&self, puzzles: &[&dyn Puzzle]) -> anyhow::Result<()> {
        let names: Vec<_> = puzzles.iter().map(|puzzle| puzzle.name()).collect();
        let is_used =
            |name: &str| puzzles.is_empty() || puzzles.iter().any(|it| it.has_parameter(name));
        self.parameters.ensure_used(is_used, &names.join(" or "))
    }
}

/// How many threads to use.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Jobs {
    /// Work on this many inputs at a time [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = parse_count)]
    pub jobs: Option<NonZeroUsize>,
}

/// The puzzle that an argument names.
pub fn puzzle(registry: &Registry, name: &str) -> anyhow::Result<&'static dyn Puzzle> {
    registry.named(name).with_context(|| format!("no puzzle is called `{name}`"))
}

/// The name that this program was started by, for commands that the user is told to run.
pub fn program_name() -> String {
    let path = std::env::args_os().next().unwrap_or_default();
    Path::new(&path).file_stem().map_or("gridwalk".into(), |name| name.to_string_lossy().into())
}

/// Reads the number of a part.
pub fn parse_part(text: &str) -> Result<Part, &'static str> {
    text.parse().ok().and_then(Part::new).ok_or("a part is a whole number, at least 1")
}

/// Reads a count, which must not be zero.
pub fn parse_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "a count is a whole number, at least 1")
}
