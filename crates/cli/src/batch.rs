//! What `solve` and `check` share: their options, and showing outcomes as they arrive.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gridwalk_runner::{Inputs, Puzzle, Registry, Solver};

use crate::args::{Jobs, Rules};
use crate::records::{Columns, Format, Printer, Record};
use crate::terminal::{self, Elapsed, Progress, Stdout};
use crate::{diagnostic, input};

/// How often a busy batch passes its buffer on to a file or a pipe.
const FLUSH_INTERVAL: Duration = Duration::from_millis(100);

/// The options of a command that works through many inputs.
#[derive(Debug, clap::Args)]
pub struct BatchArgs {
    /// In folders, take the files that match this pattern, such as '*.dat'
    #[arg(long, value_name = "G")]
    glob: Option<String>,

    #[command(flatten)]
    jobs: Jobs,

    /// How to print the results
    #[arg(long, value_name = "F")]
    pub format: Option<Format>,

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

    pub fn solver(&self, registry: &Registry) -> anyhow::Result<Solver> {
        Ok(Solver { jobs: self.jobs.jobs, ..self.rules.solver(registry)? })
    }

    /// Starts the report on `paths`.
    pub fn report<'a>(
        &self,
        registry: &Registry,
        task: Task,
        default_format: Format,
        paths: impl Iterator<Item = &'a Path> + Clone,
    ) -> Report {
        let label = if task == Task::Check { "Checking" } else { "Solving" };
        let puzzle_width = registry.puzzles().map(|it| it.name().len()).max().unwrap_or(0);
        let columns = Columns { puzzle_width, verdict: task == Task::Check, time: self.time };
        let format = self.format.unwrap_or(default_format);
        let start = Instant::now();
        Report {
            progress: Progress::new(label, paths.clone().count()),
            printer: Printer::new(format, columns, paths),
            out: Stdout::new(),
            is_watched: io::stdout().is_terminal(),
            notes_time: self.time && format == Format::Plain,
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
    Check,
}

/// Records on standard output; their errors, progress and a summary on standard error.
pub struct Report {
    printer: Printer,
    out: Stdout,
    progress: Progress,
    /// Whether someone sees each record as it is printed.
    is_watched: bool,
    /// Whether times go to standard error, because the format has no place for them.
    notes_time: bool,
    rules: Rules,
    /// The puzzles of the inputs so far.
    puzzles: Vec<&'static dyn Puzzle>,
    /// Whether an input was bad, so that its puzzle is not known.
    has_bad_input: bool,
    start: Instant,
    flushed: Instant,
}

impl Report {
    /// Prints `record`, and then its error if it has one.
    pub fn add(&mut self, record: Record<'_>) -> io::Result<()> {
        self.out.write_all(self.printer.record(record)?)?;
        let solved = record.solved;
        if let Ok(solution) = &solved.result
            && self.puzzles.iter().all(|puzzle| puzzle.name() != solution.puzzle.name())
        {
            self.puzzles.push(solution.puzzle);
        }
        if self.notes_time {
            let name = diagnostic::name(solved.path);
            self.remark(|| terminal::eprintln(format_args!("{name}: {}", Elapsed(solved.time))))?;
        }
        if let Err(error) = &solved.result {
            self.has_bad_input = true;
            self.remark(|| diagnostic::bad_input(solved.path, error))?;
        } else if self.is_watched || self.flushed.elapsed() >= FLUSH_INTERVAL {
            self.remark(|| ())?;
        }
        self.progress.advance();
        Ok(())
    }

    /// Lets `print` write to standard error, after all the records so far.
    pub fn remark(&mut self, print: impl FnOnce()) -> io::Result<()> {
        self.flushed = Instant::now();
        self.progress.suspend(|| self.out.flush().map(|()| print()))
    }

    /// Ends the output of a batch that ended as `ran`, and gives the time for its summary.
    ///
    /// After a closed pipe there is none, and the command ends quietly.
    pub fn finish(mut self, ran: io::Result<()>) -> anyhow::Result<Option<Elapsed>> {
        drop(self.progress);
        let ended = ran.and_then(|()| self.out.write_all(self.printer.ending()));
        match ended.and_then(|()| self.out.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(None),
            ended => {
                ended?;
                if !self.has_bad_input {
                    self.rules.ensure_used(&self.puzzles)?;
                }
                Ok(Some(Elapsed(self.start.elapsed())))
            }
        }
    }
}
