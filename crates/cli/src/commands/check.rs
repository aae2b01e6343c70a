//! `gridwalk check`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use gridwalk_puzzle::explain::counted;
use gridwalk_runner::{Checked, Inputs, Registry, Verdict};

use crate::batch::{BatchArgs, Task};
use crate::records::junit::Junit;
use crate::records::{Format, spaced};
use crate::terminal::style::WARNING;
use crate::terminal::{self, Elapsed, safe_path};
use crate::{Status, diagnostic, strength};

const EXAMPLES: &str = "\
Examples:
  gridwalk check data                     Compare every input with its answer files
  gridwalk check tests --part 2           Compare one part only
  gridwalk check tests --strict           Vet a folder of tests before publishing it
  gridwalk check tests --strength         List the known mistakes that would pass
  gridwalk check tests --junit junit.xml  Also write a report for CI

An answer file ends in .ans, .a or .out and has its input's name (1.in, 1.ans), or has
out or output for in or input (input3.txt, output3.txt; in/a.txt, out/a.txt).";

/// Solve inputs and compare with their answer files
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files, and folders to search
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Refuse inputs outside the official constraints, and answer files without an input
    #[arg(long)]
    strict: bool,

    /// Also list the known mistakes that these tests would let through
    #[arg(long)]
    strength: bool,

    /// Also write a JUnit XML report to this file
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &Args, registry: &Registry) -> anyhow::Result<Status> {
    let solver = args.batch.solver(registry)?;
    let inputs = args.batch.find(&args.paths)?;
    let mut junit = args.junit.as_deref().map(Junit::create).transpose()?;
    let checker = solver.checker(&inputs).strict(args.strict);
    let mut report = args.batch.report(registry, Task::Check, Format::Table, checker.paths());

    let mut tally = BTreeMap::new();
    let ran = checker.check_each(|checked| {
        *tally.entry(checked.verdict).or_default() += 1;
        let complaint = complaint(&checked);
        if let Some(junit) = &mut junit {
            junit.add(&checked, complaint.as_deref())?;
        }
        report.add((&checked).into())?;
        match complaint {
            Some(complaint) if checked.verdict != Verdict::Error => report.remark(|| {
                diagnostic::error(format!(
                    "{}: {complaint}",
                    diagnostic::name(checked.solved.path)
                ));
            }),
            _ => Ok(()),
        }
    });
    let written = junit.map(|junit| junit.finish(ran.is_ok())).transpose();
    let finished = report.finish(ran)?;
    written?;
    if let Some(elapsed) = finished {
        for orphan in checker.orphans().iter().filter(|_| !args.strict) {
            let orphan = safe_path(orphan);
            terminal::eprintln(format_args!(
                "{WARNING}warning{WARNING:#}: {orphan}: this answer file belongs to no input"
            ));
        }
        terminal::eprintln(summary(&tally, &inputs, elapsed));
    }
    let all_pass = tally.keys().all(|&verdict| verdict == Verdict::Pass);
    let is_strong = !args.strength || strength::report(&solver, &inputs, args.batch.format)?;
    Ok(if all_pass && is_strong { Status::Success } else { Status::Failure })
}

/// Why `checked` is not a pass.
fn complaint(checked: &Checked<'_>) -> Option<String> {
    let file = checked.answer_file.as_ref().map(|file| file.display());
    Some(match (checked.verdict, &checked.solved.result, file) {
        (Verdict::Pass, ..) => return None,
        (_, Err(error), _) => error.to_string(),
        (_, _, None) => "there is no answer file".into(),
        (Verdict::Missing, _, Some(file)) => format!("{file} states no answer"),
        (_, Ok(solution), Some(file)) => {
            let (expected, actual) = (checked.expected.join(" "), spaced(&solution.answers));
            format!("expected `{expected}`, actual `{actual}` (answer file {file})")
        }
    })
}

fn summary(tally: &BTreeMap<Verdict, usize>, inputs: &Inputs, elapsed: Elapsed) -> String {
    let checked = counted(inputs.sources().len(), "input");
    let counts: Vec<_> =
        tally.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
    let left_out = match inputs.left_out() {
        0 => String::new(),
        count => format!("; left out {}", counted(count, "item")),
    };
    format!("Checked {checked} in {elapsed}: {}{left_out}.", counts.join(", "))
}
