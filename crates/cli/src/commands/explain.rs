//! `gridwalk explain`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use gridwalk_puzzle::{Registry, catch_panic};
use gridwalk_runner::InputError;

use crate::args::Rules;
use crate::explanation::{self, Extent};
use crate::{Status, diagnostic, input, terminal};

const EXAMPLES: &str = "\
Examples:
  gridwalk explain input.txt                      Show the route, and what each step costs
  gridwalk explain input.txt --part 2 --all       Show one part, and cut nothing
  gridwalk explain input.txt --format json        Give the route to a program
  gridwalk explain input.txt --format svg >a.svg  Draw a picture to open in a browser";

/// Show why an input's answer is what it is
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// One input; `-` or no file means standard input
    file: Option<PathBuf>,

    /// How to show it
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// In text, show every row of a long table, and a map of any size
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    rules: Rules,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum Format {
    /// Maps and tables
    #[default]
    Text,
    /// One object
    Json,
    /// One picture
    Svg,
}

pub fn run(args: &Args, registry: &Registry) -> anyhow::Result<Status> {
    let solver = args.rules.solver(registry)?;
    let inputs = input::find_one(args.file.as_deref())?;
    let source = &inputs.sources()[0];
    let report = |error: &InputError| {
        diagnostic::bad_input(source.path(), error);
        Ok(Status::Failure)
    };
    let problem = match solver.load(source) {
        Ok(problem) => problem,
        Err(error) => return report(&error),
    };
    let name = problem.puzzle.name();
    args.rules.ensure_used(&[problem.puzzle])?;
    let question = solver.question.for_puzzle(problem.puzzle)?;
    let input = problem.input.as_explain();
    let input = input.with_context(|| format!("{name} cannot explain its answers"))?;
    let extent = if args.all { Extent::All } else { Extent::Brief };
    let mut out = terminal::Stdout::new();
    let written = catch_panic(|| match args.format {
        Format::Text => explanation::write_text(&mut out, input, question, extent),
        Format::Json => explanation::write_json(&mut out, name, input, question),
        Format::Svg => explanation::write_svg(&mut out, input, question),
    });
    out.flush()?;
    match written {
        Ok(written) => written.map(|()| Status::Success),
        Err(panicked) => report(&InputError::Panicked(panicked)),
    }
}
