//! `gridwalk stress`.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use gridwalk_puzzle::{Part, Question, Registry};
use gridwalk_runner::Solver;
use gridwalk_stress::{Failure, Outcome, Stress, Supervisor};

use crate::Status;
use crate::args::{self, Jobs, parse_part, program_name};
use crate::case_folder::CaseFolder;
use crate::stress::summary::{self, Summary};
use crate::stress::{GivenInputs, Signals, Target, Tester, command_line, report};
use crate::terminal::{self, safe_path};

const EXAMPLES: &str = "\
Examples:
  gridwalk stress crucible -- python3 day17.py   Run it just as you always do
  gridwalk stress dice main.cpp --save bug       Build a source file, and keep what fails
  gridwalk stress dice submissions/*             Give a row for each program

How the program reads its input, and where it prints its answers, are found by experiment.
It runs in a private copy of its folder, and sees only inputs that meet the official constraints.";

/// Find a small input that your own solution gets wrong
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle
    #[arg(value_name = "P")]
    puzzle: String,

    /// Source files in C, C++, Rust, Go, Java, Python or JavaScript, each a program of its own
    #[arg(value_name = "SOURCE", conflicts_with = "command")]
    sources: Vec<PathBuf>,

    /// Another seed gives other cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// How many cases to generate [default: up to 500, as time allows]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,

    /// The time that the program may take for one input [default: only a hang fails]
    #[arg(long, value_name = "SECS", value_parser = parse_timeout)]
    timeout: Option<Duration>,

    /// Test only this part [default: each part that the program prints]
    #[arg(long, value_name = "N", value_parser = parse_part)]
    part: Option<Part>,

    /// Keep to square grids
    #[arg(long)]
    square: bool,

    /// Try the inputs in this file or folder, and not generated ones
    #[arg(long, value_name = "PATH")]
    inputs: Option<PathBuf>,

    /// The file that the program reads its input from [default: found by experiment]
    #[arg(long, value_name = "PATH")]
    input_file: Option<PathBuf>,

    /// Write counterexample.in and .out into this folder; nothing is overwritten
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,

    /// How to report
    #[arg(long, value_name = "F", default_value = "text")]
    format: Format,

    #[command(flatten)]
    jobs: Jobs,

    /// The program and its arguments; an argument `{}` becomes the input's file
    #[arg(value_name = "PROGRAM", last = true, required_unless_present = "sources")]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// A full report on one program, or a table of several
    Text,
    /// A JSON object for each program, one to a line
    #[value(alias = "jsonl")]
    Json,
}

pub fn run(args: &Args, registry: &Registry) -> anyhow::Result<Status> {
    let stress = args.stress(registry)?;
    let targets = match &args.sources[..] {
        [] => vec![Target::Command(args.command.clone())],
        sources => Target::files(sources)?,
    };
    let input_file = args.input_file.as_deref();
    ensure!(!input_file.is_some_and(Path::is_dir), "--input-file takes a file, not a folder");
    let solver = Solver { puzzle: registry.named(&args.puzzle), ..Solver::default() };
    let inputs =
        args.inputs.as_deref().map(|it| GivenInputs::read(it, stress, &solver)).transpose()?;

    let mut supervisor = Supervisor::default();
    let signals = Signals::hold(&supervisor.interrupt())?;
    supervisor.end_strays();
    let (inputs, jobs, supervisor) = (inputs.as_ref(), args.jobs.jobs, &supervisor);
    let status = args.test_all(&Tester { stress, inputs, input_file, jobs, supervisor }, &targets);
    signals.release()?;
    status
}

impl Args {
    fn stress(&self, registry: &Registry) -> anyhow::Result<Stress<'static>> {
        let Self { square, seed, cases: count, timeout, .. } = *self;
        let puzzle = args::puzzle(registry, &self.puzzle)?;
        let stress = Stress::new(puzzle).with_context(|| {
            format!("{} cannot generate and shrink inputs, which stress needs", self.puzzle)
        })?;
        let question = self.part.map_or(Question::All, Question::Part);
        let is_part = *question.for_puzzle(puzzle)? != Question::All;
        Ok(Stress { part: self.part.filter(|_| is_part), square, seed, count, timeout, ..stress })
    }

    fn test_all(&self, tester: &Tester<'_>, targets: &[Target]) -> anyhow::Result<Status> {
        let is_table = self.format == Format::Text && self.sources.len() > 1;
        let (out, table) = (&mut terminal::Stdout::new(), summary::table(targets));
        if is_table {
            table.write_titles(out)?;
            out.flush()?;
        }
        let mut statuses = Vec::new();
        for target in targets {
            let result = tester.test(target)?;
            let summary = Summary::new(tester, target, &result);
            let reported = match self.format {
                Format::Json => {
                    summary.write_json(out).and_then(|()| out.flush()).map_err(Into::into)
                }
                Format::Text if is_table => {
                    summary.write_row(out, &table).and_then(|()| out.flush()).map_err(Into::into)
                }
                Format::Text => report::print(tester, &result, &self.repeat()),
            };
            // The report and the files are each worth having without the other.
            statuses.push(match result.outcome() {
                Some(Outcome::Passed { .. }) => Status::Success,
                Some(Outcome::Failed(failure)) => {
                    self.save.as_deref().map_or(Ok(()), |folder| save(folder, failure))?;
                    Status::Failure
                }
                Some(Outcome::Unusable(..)) | None => Status::Unable,
            });
            match reported {
                Err(error) if terminal::is_closed_pipe(&error) => break,
                reported => reported?,
            }
        }
        // An unusable program among others is that program's failure, and not the command's.
        let is_all = |status| statuses.iter().all(|&it| it == status);
        Ok([Status::Success, Status::Unable]
            .into_iter()
            .find(|&it| is_all(it))
            .unwrap_or(Status::Failure))
    }

    /// The command that gives the same report. `-j` and `--save` make no difference to it.
    fn repeat(&self) -> String {
        let mut words: Vec<OsString> =
            vec![program_name().into(), "stress".into(), self.puzzle.clone().into()];
        let options = [
            ("--seed", Some(self.seed.to_string().into())),
            ("--cases", self.cases.map(|cases| cases.to_string().into())),
            ("--timeout", self.timeout.map(|time| time.as_secs_f64().to_string().into())),
            ("--part", self.part.map(|part| part.to_string().into())),
            ("--inputs", self.inputs.as_deref().map(not_an_option)),
            ("--input-file", self.input_file.as_deref().map(not_an_option)),
        ];
        words.extend(
            options.into_iter().filter_map(|(name, value)| Some([name.into(), value?])).flatten(),
        );
        words.extend(self.square.then(|| "--square".into()));
        words.extend(self.sources.iter().map(|source| not_an_option(source)));
        words.extend(self.sources.is_empty().then(|| "--".into()));
        words.extend(self.command.iter().cloned());
        command_line(&words)
    }
}

fn not_an_option(path: &Path) -> OsString {
    let is_like_one = path != "-" && path.as_os_str().as_encoded_bytes().starts_with(b"-");
    if is_like_one { Path::new(".").join(path).into() } else { path.into() }
}

fn save(folder: &Path, failure: &Failure) -> anyhow::Result<()> {
    let others = (2u64..).map(|number| format!("counterexample-{number}"));
    let names = ["counterexample".into()].into_iter().chain(others);
    let case = &failure.shrunk.case;
    let path = CaseFolder::open(folder)?.add(names, case.text(), &case.input().answers())?;
    terminal::eprintln(format_args!("Saved {} and its answer file.", safe_path(&path)));
    Ok(())
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("a timeout is a number of seconds above 0, such as 0.5")
}
