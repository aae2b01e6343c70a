//! The thing under test, and what comes of running it once.

use std::io;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

/// Something that answers a puzzle: a [`Program`](crate::Program), or a function from the text of
/// an input to its output.
pub trait Solution: Sync {
    /// Runs on the text of one input. Once `is_moot` is true, it may give up and return `None`.
    ///
    /// # Errors
    ///
    /// If it could not be run at all, which ends the test.
    fn run(&self, input: &str, is_moot: &dyn Fn() -> bool) -> io::Result<Option<Run>>;
}

impl<F: Fn(&str) -> String + Sync> Solution for F {
    fn run(&self, input: &str, _: &dyn Fn() -> bool) -> io::Result<Option<Run>> {
        let start = Instant::now();
        let stdout = self(input);
        let ending = Ending::Exited(ExitStatus::default());
        Ok(Some(Run { ending, stdout, stderr: String::new(), time: start.elapsed() }))
    }
}

/// What a solution did with one input.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its output, control characters and all.
    pub stdout: String,
    /// The end of its standard error.
    pub stderr: String,
    /// How long it ran.
    pub time: Duration,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, well or badly.
    Exited(ExitStatus),
    /// It was stopped after this long.
    TimedOut(Duration),
    /// It was stopped for printing more than 1 MiB.
    Flooded,
}
