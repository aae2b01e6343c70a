//! `gridwalk stress`.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use gridwalk_puzzle::explain::counted;
use gridwalk_puzzle::{Part, Question, Registry};
use gridwalk_runner::Solver;
use gridwalk_stress::{Failure, Outcome, Program, Stress};

use crate::Status;
use crate::args::{self, Jobs, parse_part, program_name};
use crate::case_folder::CaseFolder;
use crate::stress::{Chosen, Meter, Signals, command_line, report};
use crate::terminal::style::GOOD;
use crate::terminal::{self, Elapsed, safe_path};

const DEFAULT_CASES: usize = 500;
const DEFAULT_TIMEOUT: &str = "5";

const EXAMPLES: &str = "\
Examples:
  gridwalk stress dice -- python3 mine.py            The input goes to standard input
  gridwalk stress salmon --save bug -- ./mine {}     Or to a file; and keep what fails
  gridwalk stress crucible --part 2 --square -- ./b  Test one part, on square grids only

Each whole number that the program prints as a word of its own counts as an answer:
`Part 1: 102 (3ms)` gives 102. It sees only inputs that meet the official constraints.";

/// Find a small input that your own solution gets wrong
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle
    #[arg(value_name = "P")]
    puzzle: String,

    /// Another seed gives other cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// How many cases to generate, from tiny to the largest official size
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES)]
    cases: usize,

    /// The time that the program may take for one input
    #[arg(long, value_name = "SECS", default_value = DEFAULT_TIMEOUT, value_parser = parse_timeout)]
    timeout: Duration,

    /// The program prints only this part's answer
    #[arg(long, value_name = "N", value_parser = parse_part)]
    part: Option<Part>,

    /// Keep to square grids
    #[arg(long)]
    square: bool,

    /// Try the inputs in this file or folder, and not generated ones
    #[arg(long, value_name = "PATH")]
    inputs: Option<PathBuf>,

    /// Write counterexample.in and .out into this folder; nothing is overwritten
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,

    #[command(flatten)]
    jobs: Jobs,

    /// The program and its arguments; an argument `{}` becomes the input's file
    #[arg(value_name = "PROGRAM", last = true, required = true)]
    command: Vec<OsString>,
}

pub fn run(args: &Args, registry: &Registry) -> anyhow::Result<Status> {
    let question = args.part.map_or(Question::All, Question::Part);
    let stress = args.stress(registry, &question)?;
    let solver = Solver { puzzle: registry.named(&args.puzzle), ..Solver::default() };
    let mut chosen =
        args.inputs.as_deref().map(|path| Chosen::find(path, stress, solver)).transpose()?;
    match args.test(stress, chosen.as_mut())? {
        Outcome::Passed { cases, slowest: (time, size) } => {
            let mut out = terminal::Stdout::new();
            let cases = counted(cases, "case");
            writeln!(out, "{GOOD}Passed{GOOD:#} {cases} and the sample.")?;
            out.flush()?;
            terminal::eprintln(format_args!("The slowest took {}, on {size}.", Elapsed(time)));
            Ok(Status::Success)
        }
        Outcome::Unusable(trial) => {
            report::unusable(stress, &trial);
            Ok(Status::Unable)
        }
        Outcome::Failed(failure) => {
            let origin = match (failure.number, &chosen) {
                (0, _) => "the sample".into(),
                (number, None) => format!("case {number}"),
                (number, Some(chosen)) => chosen.name(number - 1),
            };
            // The report and the files are each worth having without the other.
            let reported = report::failure(stress, &failure, &origin, &args.repeat());
            args.save.as_deref().map_or(Ok(()), |folder| save(folder, &failure))?;
            match reported {
                Err(error) if !terminal::is_closed_pipe(&error) => Err(error),
                _ => Ok(Status::Failure),
            }
        }
    }
}

impl Args {
    fn stress<'a>(
        &self,
        registry: &Registry,
        question: &'a Question,
    ) -> anyhow::Result<Stress<'a>> {
        let Self { square, seed, jobs: Jobs { jobs }, .. } = *self;
        let puzzle = args::puzzle(registry, &self.puzzle)?;
        let stress = Stress::new(puzzle).with_context(|| {
            format!("{} cannot generate and shrink inputs, which stress needs", self.puzzle)
        })?;
        Ok(Stress { question: question.for_puzzle(puzzle)?, square, seed, jobs, ..stress })
    }

    fn test(&self, stress: Stress<'_>, chosen: Option<&mut Chosen<'_>>) -> anyhow::Result<Outcome> {
        let (name, args) = self.command.split_first().context("no program is named")?;
        let mut program = Program::new(name, args, self.timeout);
        program.end_strays();
        let signals = Signals::hold(&program.interrupt())?;
        let mut meter = Meter::new(chosen.as_ref().map_or(self.cases, |chosen| chosen.len()));
        let watch = move |event| meter.show(event);
        let outcome = match chosen {
            Some(chosen) => stress.run(&program, chosen.cases(), watch),
            None => stress.run(&program, stress.cases(self.cases), watch),
        };
        signals.release()?;
        outcome.with_context(|| cannot_run(Path::new(name)))
    }

    /// The command that gives the same report. `-j` and `--save` make no difference to it.
    fn repeat(&self) -> String {
        let mut words: Vec<OsString> =
            vec![program_name().into(), "stress".into(), self.puzzle.clone().into()];
        let part = self.part.map(|part| part.to_string());
        let timeout = self.timeout.as_secs_f64().to_string();
        let options = [
            ("--seed", Some(self.seed.to_string().into())),
            ("--cases", (self.cases != DEFAULT_CASES).then(|| self.cases.to_string().into())),
            ("--timeout", (timeout != DEFAULT_TIMEOUT).then(|| timeout.into())),
            ("--part", part.map(OsString::from)),
            ("--inputs", self.inputs.as_deref().map(not_an_option)),
        ];
        words.extend(
            options.into_iter().filter_map(|(name, value)| Some([name.into(), value?])).flatten(),
        );
        words.extend(self.square.then(|| "--square".into()));
        words.push("--".into());
        command_line(words.iter().chain(&self.command))
    }
}

fn not_an_option(path: &Path) -> OsString {
    let is_like_one = path != "-" && path.as_os_str().as_encoded_bytes().starts_with(b"-");
    if is_like_one { Path::new(".").join(path).into() } else { path.into() }
}

fn cannot_run(name: &Path) -> String {
    let hint = if name.is_file() {
        " (start a program in this folder with `./`, and a script with its interpreter)"
    } else if name.to_string_lossy().contains(' ') {
        " (there is no shell: give the program and each argument as separate words)"
    } else {
        ""
    };
    format!("cannot run `{}`{hint}", name.display())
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
