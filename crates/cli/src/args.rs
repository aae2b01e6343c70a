//! Arguments that several subcommands take.

use std::num::NonZeroUsize;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridwalk_puzzle::{Part, Puzzle, Question, RunRange};
use gridwalk_runner::{PUZZLES, puzzle_named};

/// Which puzzle an input is, and what to ask of it.
#[derive(Clone, Copy, Debug, clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct Rules {
    /// Read every input as this puzzle [default: each file's first lines tell]
    #[arg(long, value_name = "P", value_parser = puzzle_parser())]
    pub puzzle: Option<&'static dyn Puzzle>,

    /// Give only this part's answer, for crucible
    #[arg(long, value_name = "1|2", value_parser = part_parser(), hide_possible_values = true)]
    part: Option<Part>,

    /// Give one answer for straight runs of these lengths, for crucible
    #[arg(long, value_name = "MIN-MAX", conflicts_with = "part")]
    run: Option<RunRange>,
}

impl Rules {
    pub fn question(&self) -> Question {
        self.part.map(Question::Part).or(self.run.map(Question::Runs)).unwrap_or_default()
    }
}

/// How many threads to use.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Jobs {
    /// Work on this many inputs at a time [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = parse_count)]
    pub jobs: Option<NonZeroUsize>,
}

/// Takes the name of any registered puzzle.
pub fn puzzle_parser() -> impl TypedValueParser<Value = &'static dyn Puzzle> {
    PossibleValuesParser::new(PUZZLES.iter().map(|puzzle| puzzle.name()))
        .try_map(|name| puzzle_named(&name).ok_or("no puzzle has that name"))
}

/// Takes `1` or `2`.
pub fn part_parser() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(["1", "2"])
        .map(|part| if part == "1" { Part::One } else { Part::Two })
}

/// Takes a number of things, of which there must be some.
pub fn parse_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "a count is a whole number, at least 1")
}
