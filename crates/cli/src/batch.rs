//! What `solve` and `check` share: their options, and showing outcomes as they arrive.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::ensure;
use gridwalk_runner::{Inputs, Puzzle, Registry, Solver};

use crate::args::{Jobs, Rules};
use crate::records::{Columns, Format, Outcome, Printer};
use crate::terminal::{self, Elapsed, Progress, Stdout};
use crate::{diagnostic, input};

/// How often a busy batch flushes its output to a file or a pipe.
const FLUSH_INTERVAL: Duration = Duration::from_millis(100);

/// The options of a command that works through many inputs.
#[derive(Debug, clap::Args)]
pub struct BatchArgs {
    /// In folders, take the files that match this pattern, such as '*.grid'
    #[arg(long, value_name = "G")]
    glob: Option<String>,

    #[command(flatten)]
    jobs: Jobs,

    /// Add the time that each input took
    #[arg(long)]
    time: bool,

    #[command(flatten)]
    rules: Rules,
}

impl BatchArgs {
    pub fn find(&self, paths: &[PathBuf]) -> anyhow::Result<Inputs> {
        input::find(paths, self.glob.as_deref())
    }

    /// Fails if a batch had no outcomes, because all the files that were found were notes.
    pub fn ensure_found(
        &self,
        inputs: &Inputs,
        paths: &[PathBuf],
        count: usize,
    ) -> anyhow::Result<()> {
        ensure!(count > 0, input::none_found(inputs, paths, self.glob.as_deref()));
        Ok(())
    }

    pub fn solver(&self, registry: &Registry) -> anyhow::Result<Solver> {
        Ok(Solver { jobs: self.jobs.jobs, ..self.rules.solver(registry)? })
    }

    /// Starts the report on `paths`.
    pub fn report<'a>(
        &self,
        registry: &Registry,
        task: Task,
        format: Format,
        paths: impl Iterator<Item = &'a Path> + Clone,
    ) -> Report {
        let columns = Columns {
            puzzle_width: registry.puzzles().map(|it| it.name().len()).max().unwrap_or(0),
            answers: registry.puzzles().map(Puzzle::parts).fold(2, usize::max),
            verdict: task == Task::Check,
            time: self.time,
        };
        let label = if task == Task::Check { "Checking" } else { "Solving" };
        let is_terminal = io::stdout().is_terminal();
        // A patch must keep its bytes, and JSON has no escape sequences to strip.
        let is_verbatim = matches!(format, Format::Json | Format::Jsonl)
            || format == Format::Diff && !is_terminal;
        let has_times =
            matches!(format, Format::Table | Format::Json | Format::Jsonl | Format::Csv);
        let start = Instant::now();
        Report {
            progress: Progress::new(label, paths.clone().count()),
            printer: Printer::new(format, columns, is_terminal, paths),
            out: Output {
                stream: Some(if is_verbatim { Stdout::verbatim() } else { Stdout::new() }),
                must_finish: task != Task::Solve,
            },
            is_terminal,
            times_go_to_stderr: self.time && !has_times,
            rules: self.rules.clone(),
            puzzles: Vec::new(),
            has_bad_input: false,
            start,
            flushed: start,
        }
    }
}

/// What is done with each input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Solve,
    /// Solve it and write its answer file.
    Write,
    Check,
}

/// Prints outcomes on standard output, and their errors and the progress on standard error.
pub struct Report {
    printer: Printer,
    out: Output,
    progress: Progress,
    /// Whether someone sees each outcome as it is printed.
    is_terminal: bool,
    /// Whether times are wanted but the format has no place for them.
    times_go_to_stderr: bool,
    rules: Rules,
    /// The puzzles of the inputs so far.
    puzzles: Vec<&'static dyn Puzzle>,
    /// Whether an input was bad, so that its puzzle is not known.
    has_bad_input: bool,
    start: Instant,
    flushed: Instant,
}

impl Report {
    /// Prints `outcome`, and then its error if it has one.
    pub fn add(&mut self, outcome: Outcome<'_>) -> io::Result<()> {
        let bytes = self.printer.outcome(outcome)?;
        self.out.with(|out| out.write_all(bytes))?;
        let solved = outcome.solved;
        if let Ok(solution) = &solved.result
            && self.puzzles.iter().all(|puzzle| puzzle.name() != solution.puzzle.name())
        {
            self.puzzles.push(solution.puzzle);
        }
        if self.times_go_to_stderr {
            let name = diagnostic::name(solved.path);
            self.remark(|| terminal::eprintln(format_args!("{name}: {}", Elapsed(solved.time))))?;
        }
        if let Err(error) = &solved.result {
            self.has_bad_input = true;
            self.remark(|| diagnostic::bad_input(solved.path, error))?;
        } else if self.is_terminal || self.flushed.elapsed() >= FLUSH_INTERVAL {
            self.remark(|| ())?;
        }
        self.progress.advance();
        Ok(())
    }

    /// Prints a line of the caller's own on standard output.
    pub fn print_line(&mut self, line: impl Display) -> io::Result<()> {
        self.out.with(|out| writeln!(out, "{line}"))?;
        self.remark(|| ())
    }

    /// Lets `print` write to standard error, after all the output so far.
    pub fn remark(&mut self, print: impl FnOnce()) -> io::Result<()> {
        self.flushed = Instant::now();
        self.progress.suspend(|| self.out.with(Write::flush).map(|()| print()))
    }

    /// Ends the output of a batch whose result was `ran`, and returns the time for its summary.
    ///
    /// After a closed pipe it returns `None`, and the command prints no summary.
    pub fn finish(mut self, ran: io::Result<()>) -> anyhow::Result<Option<Elapsed>> {
        drop(self.progress);
        let ended = ran.and_then(|()| {
            let ending = self.printer.ending()?;
            self.out.with(|out| out.write_all(ending).and_then(|()| out.flush()))
        });
        match ended {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(None),
            ended => ended?,
        }
        if !self.has_bad_input {
            self.rules.ensure_used(&self.puzzles)?;
        }
        Ok(self.out.stream.map(|_| Elapsed(self.start.elapsed())))
    }
}

/// Standard output, for as long as someone reads it.
struct Output {
    stream: Option<Stdout>,
    /// Whether the work goes on after the reader has gone, because its status or its files matter.
    must_finish: bool,
}

impl Output {
    fn with(&mut self, write: impl FnOnce(&mut Stdout) -> io::Result<()>) -> io::Result<()> {
        match self.stream.as_mut().map_or(Ok(()), write) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe && self.must_finish => {
                self.stream = None;
                Ok(())
            }
            written => written,
        }
    }
}
