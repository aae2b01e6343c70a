//! `gridwalk check`.

use std::collections::HashSet;
use std::io;
use std::path::PathBuf;

use anyhow::ensure;
use gridwalk_puzzle::Question;
use gridwalk_puzzle::explain::counted;
use gridwalk_runner::{Checked, Registry, Verdict};

use crate::batch::{BatchArgs, Report, Task};
use crate::records::junit::Junit;
use crate::records::{Format, Tally, style_of, why_not_passed};
use crate::terminal::style::{HEADING, WARNING};
use crate::terminal::{self, Elapsed, safe, safe_path};
use crate::{Status, diagnostic, strength};

const EXAMPLES: &str = "\
Examples:
  gridwalk check data                     Compare every input with its answer files
  gridwalk check tests --part 2           Compare one part only
  gridwalk check tests --format diff      Show how the answer files would have to change
  gridwalk check tests --accept           Make that change
  gridwalk check tests --strict           Vet a folder of tests before publishing it
  gridwalk check tests --strength         List the known mistakes that would pass
  gridwalk check tests --junit junit.xml  Also write a report for CI

An answer file has its input's name, with a word such as out, ans or expected in the name
or the folder: 1.in and 1.ans, in3.txt and ans3.txt, inputs/a.txt and expected/a.txt.";

/// A table of more rows than this scrolls off a screen, so up to this many failures are repeated.
const SCREENFUL: usize = 20;

/// Solve inputs and compare with their answer files
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files, and folders to search
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Correct the answer files that differ, create the missing ones, and list them
    #[arg(long, conflicts_with = "part")]
    accept: bool,

    /// Refuse inputs that a judge would not give, copies, and answer files without an input
    #[arg(long)]
    strict: bool,

    /// Also list the known mistakes that these tests would let through
    #[arg(long)]
    strength: bool,

    /// Also write a JUnit XML report to this file
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    /// How to print the results [default: table]
    #[arg(long, value_name = "F")]
    format: Option<Format>,

    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &Args, registry: &Registry) -> anyhow::Result<Status> {
    let solver = args.batch.solver(registry)?;
    let format = args.format.unwrap_or(if args.accept { Format::Silent } else { Format::Table });
    ensure!(
        format != Format::Diff || solver.question == Question::All,
        "--format diff rewrites whole answer files, so it needs every part and the usual rules"
    );
    let inputs = args.batch.find(&args.paths)?;
    let mut junit = args.junit.as_deref().map(Junit::create).transpose()?;
    let checker = solver.checker(&inputs).strict(args.strict);
    let checker = checker.with_changes(args.accept || format == Format::Diff);
    let mut report = args.batch.report(registry, Task::Check, format, checker.paths());

    let mut review = Review::new(format, args.accept);
    let ran = checker.check_each(|checked| {
        if let Some(junit) = &mut junit {
            junit.add(&checked)?;
        }
        review.add(&mut report, &checked)
    });
    let outcomes = review.tally.total();
    let written = junit.map(|junit| junit.finish(ran.is_ok() && outcomes > 0)).transpose();
    args.batch.ensure_found(&inputs, &args.paths, outcomes)?;
    let finished = report.finish(ran)?;
    written?;
    if let Some(elapsed) = finished {
        for orphan in checker.orphans().iter().filter(|_| !args.strict) {
            let orphan = safe_path(orphan);
            terminal::eprintln(format_args!(
                "{WARNING}warning{WARNING:#}: {orphan}: this answer file belongs to no input"
            ));
        }
        let notes = checker.paths().count() - outcomes;
        review.summarise(inputs.sources().len() - notes, inputs.left_out() + notes, elapsed);
    }
    let is_strong = !args.strength || strength::report(&solver, &inputs, args.format)?;
    Ok(if is_strong { review.status } else { review.status.max(Status::Failure) })
}

/// Reports each outcome, accepts its changes if asked to, and keeps what the summary needs.
struct Review {
    format: Format,
    /// With `--accept`, the files that have been changed.
    accepted: Option<HashSet<PathBuf>>,
    tally: Tally,
    /// A line for each of the first inputs that did not pass.
    failures: Vec<String>,
    /// How many more did not pass.
    more_failures: usize,
    status: Status,
}

impl Review {
    fn new(format: Format, accepts: bool) -> Self {
        Self {
            format,
            accepted: accepts.then(HashSet::new),
            tally: Tally::default(),
            failures: Vec::new(),
            more_failures: 0,
            status: Status::Success,
        }
    }

    fn add(&mut self, report: &mut Report, checked: &Checked<'_>) -> io::Result<()> {
        self.tally.add(checked.verdict);
        report.add(checked.into())?;
        let Some(reason) = why_not_passed(checked) else { return Ok(()) };
        self.accept(report, checked)?;
        if self.accepted.is_some() && !checked.changes.is_empty() && checked.unchangeable.is_empty()
        {
            return Ok(());
        }

        self.status = self.status.max(Status::Failure);
        let (name, verdict) = (diagnostic::name(checked.solved.path), checked.verdict);
        if self.failures.len() < SCREENFUL {
            let style = style_of(verdict);
            self.failures.push(format!("  {style}{verdict}{style:#} {name}: {}", safe(&reason)));
        } else {
            self.more_failures += 1;
        }
        // The report has shown an error already, with its place in the file.
        if verdict != Verdict::Error {
            report.remark(|| diagnostic::error(format_args!("{name}: {reason}")))?;
        }
        checked.unchangeable.iter().try_for_each(|(path, why)| {
            report.remark(|| {
                diagnostic::error(format_args!(
                    "{} is left as it is, because {why}",
                    path.display()
                ));
            })
        })
    }

    /// With `--accept`, applies the changes of `checked` and lists them.
    fn accept(&mut self, report: &mut Report, checked: &Checked<'_>) -> io::Result<()> {
        let Some(accepted) = &mut self.accepted else { return Ok(()) };
        for change in &checked.changes {
            if let Err(error) = change.apply() {
                self.status = Status::Unable;
                let path = change.path.display();
                report
                    .remark(|| diagnostic::error(format_args!("cannot write {path}: {error}")))?;
                continue;
            }
            if !accepted.insert(change.path.clone()) {
                // Its input was named twice.
                continue;
            }
            let verb = if change.old.is_some() { "updated" } else { "created" };
            let line = format!("{verb} {}", safe_path(&change.path));
            if self.format == Format::Silent {
                report.print_line(line)?;
            } else {
                report.remark(|| terminal::eprintln(line))?;
            }
        }
        Ok(())
    }

    fn summarise(&self, inputs: usize, left_out: usize, elapsed: Elapsed) {
        if self.format == Format::Table
            && self.tally.total() > SCREENFUL
            && !self.failures.is_empty()
        {
            terminal::eprintln(format_args!(
                "\n{HEADING}Did not pass:{HEADING:#}\n{}",
                self.failures.join("\n")
            ));
            if self.more_failures > 0 {
                terminal::eprintln(format_args!("  and {} more", self.more_failures));
            }
        }
        let clauses = [
            Some(format!("Checked {} in {elapsed}: {}", counted(inputs, "input"), self.tally)),
            self.accepted
                .as_ref()
                .map(|it| format!("changed {}", counted(it.len(), "answer file"))),
            (left_out > 0).then(|| format!("left out {}", counted(left_out, "item"))),
        ];
        terminal::eprintln(clauses.into_iter().flatten().collect::<Vec<_>>().join("; ") + ".");
    }
}
