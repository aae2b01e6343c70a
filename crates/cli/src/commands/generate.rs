//! `gridwalk gen`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::builder::TypedValueParser;
use gridwalk_core::Size;
use gridwalk_puzzle::explain::counted;
use gridwalk_puzzle::generate::{Catalogue, Meaning, Recipe};
use gridwalk_puzzle::{Input, Puzzle};
use gridwalk_runner::PUZZLES;

use crate::Status;
use crate::args::{parse_count, puzzle_parser};
use crate::case_folder::CaseFolder;
use crate::terminal::{self, Progress, safe_path};

const EXAMPLES: &str = "\
Examples:
  gridwalk gen crucible                              Print an input like the published ones
  gridwalk gen salmon --shape maze --size 9x15       Print a small maze
  gridwalk gen dice --seed 7 --count 20 --out cases  Write 20 inputs with their answer files";

/// Make inputs, the same on every machine
#[derive(Debug, clap::Args)]
#[command(after_help = shapes_and_examples())]
pub struct Args {
    /// The puzzle
    #[arg(value_name = "P", value_parser = puzzle_parser())]
    puzzle: &'static dyn Puzzle,

    /// Another seed gives another input
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// The size of the grid [default: the largest official one]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parse_size)]
    size: Option<Size>,

    /// What the grid looks like [default: the puzzle's first shape]
    #[arg(long, value_name = "S")]
    shape: Option<String>,

    /// The width of the smoke's pattern, for salmon [default: the largest official one]
    #[arg(long, value_name = "K", value_parser = parse_count.map(|count| count.get() as u64))]
    period: Option<u64>,

    /// The number of moves, for dice [default: the largest official one]
    #[arg(long, value_name = "K")]
    moves: Option<u64>,

    /// Write this many inputs, each from the next seed [default: 1]
    #[arg(long, value_name = "N", requires = "out", value_parser = parse_count)]
    count: Option<NonZeroUsize>,

    /// Write numbered inputs and their answer files into this folder; nothing is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let recipe = args.recipe()?;
    let make = |index| {
        let recipe = Recipe { seed: recipe.seed.wrapping_add(index), ..recipe };
        let input = args.puzzle.generate(recipe).map_err(anyhow::Error::from_boxed);
        input.with_context(|| format!("cannot make that {} input", args.puzzle.name()))
    };
    // A recipe that is refused leaves no folder behind.
    let first = make(0)?;
    if let Some(folder) = &args.out {
        let count = args.count.map_or(1, NonZeroUsize::get);
        write_all(folder, count, [Ok(first)].into_iter().chain((1..).map(make)))?;
    } else {
        let mut out = terminal::Stdout::new();
        out.write_all(first.to_string().as_bytes())?;
        out.flush()?;
    }
    Ok(Status::Success)
}

fn write_all(
    path: &Path,
    count: usize,
    inputs: impl Iterator<Item = anyhow::Result<Box<dyn Input>>>,
) -> anyhow::Result<()> {
    let mut folder = CaseFolder::open(path)?;
    let mut names = (1u64..).map(|number| number.to_string());
    let mut progress = Progress::new("Writing", count);
    for input in inputs.take(count) {
        folder.add(&mut names, &*input?)?;
        progress.advance();
    }
    drop(progress);
    let [inputs, answers] = ["input", "answer file"].map(|noun| counted(count, noun));
    terminal::eprintln(format_args!("Wrote {inputs} and {answers} to {}.", safe_path(path)));
    Ok(())
}

impl Args {
    fn recipe(&self) -> anyhow::Result<Recipe> {
        let (name, catalogue) = (self.puzzle.name(), self.puzzle.catalogue());
        let mut recipe = catalogue.largest(self.seed);
        recipe.size = self.size.unwrap_or(recipe.size);
        for (option, meaning, given) in
            [("--period", Meaning::Period, self.period), ("--moves", Meaning::Moves, self.moves)]
        {
            let applies = catalogue.k.is_some_and(|k| k.0 == meaning);
            ensure!(applies || given.is_none(), "{option} does not apply to {name}");
            recipe.k = given.unwrap_or(recipe.k);
        }
        if let Some(shape) = &self.shape {
            let names: Vec<_> = catalogue.shapes.iter().map(|shape| shape.0).collect();
            recipe.shape = names.iter().position(|name| name == shape).with_context(|| {
                format!("{name} has no shape `{shape}`: its shapes are {}", names.join(", "))
            })?;
        }
        Ok(recipe)
    }
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let size =
        sides.and_then(|(rows, cols)| Some(Size::new(rows.parse().ok()?, cols.parse().ok()?)));
    size.ok_or("a size is ROWSxCOLS, such as 20x30")
}

/// Lists each puzzle's shapes, once for neighbours in the registry that share them.
fn shapes_and_examples() -> String {
    let catalogues: Vec<(_, Catalogue)> =
        PUZZLES.iter().map(|puzzle| (puzzle.name(), puzzle.catalogue())).collect();
    let mut lines = Vec::new();
    for family in catalogues.chunk_by(|a, b| a.1.shapes == b.1.shapes) {
        let names: Vec<_> = family.iter().map(|puzzle| puzzle.0).collect();
        lines.push(format!("Shapes for {}:", names.join(" and ")));
        lines.extend(family[0].1.shapes.iter().map(|(name, look)| format!("  {name:<17}{look}")));
        lines.push(String::new());
    }
    lines.push(EXAMPLES.into());
    lines.join("\n")
}
