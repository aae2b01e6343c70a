//! `gridwalk gen`.

use std::io::Write;
use std::iter::once;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use gridwalk_core::Size;
use gridwalk_puzzle::explain::counted;
use gridwalk_puzzle::generate::{Catalogue, Recipe};
use gridwalk_puzzle::{Problem, Puzzle, Registry};
use gridwalk_stress::Suite;

use crate::Status;
use crate::args::{self, parse_count};
use crate::case_folder::CaseFolder;
use crate::puzzle_options::PuzzleOptions;
use crate::terminal::{self, Progress, safe_path};

const EXAMPLES: &str = "\
Examples:
  gridwalk gen crucible                              Print an input like the published ones
  gridwalk gen salmon --shape maze --size 9x15       Print a small maze
  gridwalk gen dice --seed 7 --count 20 --out cases  Write 20 inputs with their answer files
  gridwalk gen salmon --suite --out tests            Write tests that no known mistake passes";

/// Make inputs, the same on every machine
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The puzzle
    #[arg(value_name = "P")]
    puzzle: String,

    /// Another seed gives another input
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// The size of the grid [default: the largest official one]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parse_size)]
    size: Option<Size>,

    /// What the grid looks like [default: the puzzle's first shape]
    #[arg(long, value_name = "S")]
    shape: Option<String>,

    #[command(flatten)]
    numbers: PuzzleOptions,

    /// Write this many inputs, each from the next seed [default: 1]
    #[arg(long, value_name = "N", requires = "out", value_parser = parse_count)]
    count: Option<NonZeroUsize>,

    /// Write up to 40 tests that reject every known mistake, into sample/ and secret/
    #[arg(long, requires = "out", conflicts_with_all = ["size", "shape", "count"])]
    suite: bool,

    /// Write numbered inputs and their answer files into this folder; nothing is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(args: &Args, registry: &Registry) -> anyhow::Result<Status> {
    let (name, puzzle) = (&args.puzzle, args::puzzle(registry, &args.puzzle)?);
    let generator = puzzle.generator().with_context(|| format!("{name} cannot generate inputs"))?;
    if let Some(folder) = args.out.as_deref().filter(|_| args.suite) {
        args.numbers.ensure_used(|_| false, "a suite")?;
        let suite = Suite::new(puzzle, args.seed);
        write_suite(&suite.with_context(|| format!("{name} has no known mistakes"))?, folder)?;
        return Ok(Status::Success);
    }
    let recipe = args.recipe(&generator.catalogue())?;
    let make = |index| {
        let recipe = Recipe { seed: recipe.seed.wrapping_add(index), ..recipe.clone() };
        let text = generator.generate(&recipe).map_err(anyhow::Error::from_boxed);
        text.with_context(|| format!("cannot make that {name} input"))
    };
    // A recipe that is refused leaves no folder behind.
    let first = make(0)?;
    if let Some(folder) = &args.out {
        let count = args.count.map_or(1, NonZeroUsize::get);
        write_all(puzzle, folder, count, [Ok(first)].into_iter().chain((1..).map(make)))?;
    } else {
        let mut out = terminal::Stdout::new();
        out.write_all(first.as_bytes())?;
        out.flush()?;
    }
    Ok(Status::Success)
}

fn write_all(
    puzzle: &'static dyn Puzzle,
    path: &Path,
    count: usize,
    inputs: impl Iterator<Item = anyhow::Result<String>>,
) -> anyhow::Result<()> {
    let mut folder = CaseFolder::open(path)?;
    let mut names = (1u64..).map(|number| number.to_string());
    let mut progress = Progress::new("Writing", count);
    for text in inputs.take(count) {
        let text = text?;
        let problem = Problem::parse(puzzle, &text).context("the generated input is not valid")?;
        folder.add(&mut names, &text, &problem.input.answers())?;
        progress.advance();
    }
    drop(progress);
    let [inputs, answers] = ["input", "answer file"].map(|noun| counted(count, noun));
    terminal::eprintln(format_args!("Wrote {inputs} and {answers} to {}.", safe_path(path)));
    Ok(())
}

fn write_suite(suite: &Suite, path: &Path) -> anyhow::Result<()> {
    let groups = [("sample", vec![&suite.sample]), ("secret", suite.secret().collect())];
    let groups = groups.map(|(name, tests)| (path.join(name), tests));
    // Numbers give the tests their order, so they cannot be mixed in with others.
    for (path, _) in &groups {
        let is_in_use = path.read_dir().is_ok_and(|mut entries| entries.next().is_some());
        ensure!(!is_in_use, "{} is not empty: a suite needs a folder of its own", path.display());
    }
    let mut count = 0_usize;
    for (path, tests) in groups {
        let mut folder = CaseFolder::open(&path)?;
        folder.answer_extension = "ans";
        for test in tests {
            count += 1;
            folder.add(once(format!("{count:02}-{}", test.name)), &test.text, &test.answers)?;
        }
    }
    terminal::eprintln(format_args!("Wrote {} to {}.", counted(count, "test"), safe_path(path)));
    Ok(())
}

impl Args {
    fn recipe(&self, catalogue: &Catalogue) -> anyhow::Result<Recipe> {
        let name = &self.puzzle;
        let mut recipe = catalogue.largest(self.seed);
        recipe.size = self.size.unwrap_or(recipe.size);
        let numbers = &catalogue.numbers;
        self.numbers.ensure_used(|option| numbers.iter().any(|it| it.name == option), name)?;
        for (number, value) in numbers.iter().zip(&mut recipe.numbers) {
            *value = self.numbers.get(number.name).map_or(Ok(*value), str::parse)?;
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
pub fn shapes_and_examples(registry: &Registry) -> String {
    let catalogues: Vec<(_, Catalogue)> = registry
        .puzzles()
        .filter_map(|it| Some((it.name(), it.generator()?.catalogue())))
        .collect();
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
