//! `gridwalk solve`.

use std::io;
use std::path::PathBuf;

use anyhow::ensure;
use gridwalk_puzzle::explain::counted;
use gridwalk_runner::{Inputs, Registry, Saved, Saving, Solved, Source};

use crate::batch::{BatchArgs, Report, Task};
use crate::records::Format;
use crate::terminal::{self, Elapsed};
use crate::{Status, diagnostic, input};

const EXAMPLES: &str = "\
Examples:
  gridwalk solve input.txt             Print the answers, one a line
  gridwalk solve --part 2 < input.txt  Read standard input, and answer one part
  gridwalk solve data                  Print a table of every input in a folder
  gridwalk solve data --format jsonl   Print a JSON record for each
  gridwalk solve tests --write         Save the answer files that are missing

Without --format, a lone file or standard input prints as `plain`, and anything more as `table`.";

/// Solve inputs and print their answers
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files, and folders to search; `-` or no path means standard input
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// For each input without an answer file, create NAME.out next to the input; nothing is overwritten
    #[arg(long, conflicts_with = "part")]
    write: bool,

    /// How to print the results
    #[arg(long, value_name = "F", value_parser = Format::parser_for_solve())]
    format: Option<Format>,

    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &Args, registry: &Registry) -> anyhow::Result<Status> {
    let solver = args.batch.solver(registry)?;
    let inputs = args.batch.find(&args.paths)?;
    let sources = inputs.sources();
    ensure!(
        !(args.write && sources.iter().any(Source::is_stream)),
        "--write saves answers beside their inputs, so it needs files, not a stream"
    );
    let is_one_file = args.paths.len() <= 1 && args.paths.iter().all(|it| it == sources[0].path());
    let format = args.format.unwrap_or(if is_one_file { Format::Plain } else { Format::Table });
    let task = if args.write { Task::Write } else { Task::Solve };
    let mut report = args.batch.report(registry, task, format, sources.iter().map(Source::path));

    let mut counts = Counts::default();
    let ran = if args.write {
        solver.save_each(&inputs, |saved| counts.add_saved(&mut report, &saved))
    } else {
        solver.solve_each(&inputs, |solved| counts.add(&mut report, &solved))
    };
    args.batch.ensure_found(&inputs, &args.paths, counts.inputs)?;
    if let Some(elapsed) = report.finish(ran)?
        && (args.write || !is_one_file)
    {
        terminal::eprintln(counts.summary(&inputs, args.write, elapsed));
    }
    Ok(counts.status())
}

#[derive(Default)]
struct Counts {
    inputs: usize,
    bad: usize,
    written: usize,
    unwritten: usize,
}

impl Counts {
    fn add(&mut self, report: &mut Report, solved: &Solved<'_>) -> io::Result<()> {
        self.inputs += 1;
        self.bad += usize::from(solved.result.is_err());
        report.add(solved.into())
    }

    fn add_saved(&mut self, report: &mut Report, saved: &Saved<'_>) -> io::Result<()> {
        self.add(report, &saved.solved)?;
        match &saved.saving {
            Saving::Written(_) => self.written += 1,
            Saving::Skipped => {}
            Saving::Failed(path, error) => {
                self.unwritten += 1;
                let message = format!("cannot write {}: {error}", path.display());
                report.remark(|| diagnostic::error(message))?;
            }
        }
        Ok(())
    }

    fn summary(&self, inputs: &Inputs, write: bool, elapsed: Elapsed) -> String {
        let total = self.inputs;
        let share = if self.bad > 0 { format!("{} of ", total - self.bad) } else { String::new() };
        let clauses = [
            Some(format!("Solved {share}{} in {elapsed}", counted(total, "input"))),
            write.then(|| format!("wrote {}", counted(self.written, "answer file"))),
            input::left_out(inputs, inputs.sources().len() - total),
        ];
        clauses.into_iter().flatten().collect::<Vec<_>>().join("; ") + "."
    }

    fn status(&self) -> Status {
        match (self.unwritten, self.bad) {
            (0, 0) => Status::Success,
            (0, _) => Status::Failure,
            _ => Status::Unable,
        }
    }
}
