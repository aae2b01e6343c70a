//! The thing under test, and what comes of running it once.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use gridwalk_puzzle::catch_panic;

/// What a test is run on: a [`Program`](crate::Program), or a function from the text of an input
/// to its output.
///
/// The search reaches processes, threads and the clock only through this trait.
pub trait Subject {
    /// Runs on the text of one input, and is stopped after `limit` if it can be.
    ///
    /// # Errors
    ///
    /// If it could not be run at all, which ends the test.
    fn run(&self, input: &str, limit: Duration) -> io::Result<Execution>;

    /// Runs on each input within its limit, and gives the results to `accept` in order until that
    /// breaks. It may take inputs early, in order to run several at once.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    fn run_each(
        &self,
        inputs: &mut dyn Iterator<Item = (String, Duration)>,
        accept: &mut dyn FnMut(Execution) -> ControlFlow<()>,
    ) -> io::Result<()> {
        one_at_a_time(self, inputs, accept)
    }

    /// The time spent on it so far. A subject without a clock never runs out of time.
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

pub(crate) fn one_at_a_time(
    subject: &(impl Subject + ?Sized),
    inputs: &mut dyn Iterator<Item = (String, Duration)>,
    accept: &mut dyn FnMut(Execution) -> ControlFlow<()>,
) -> io::Result<()> {
    for (input, limit) in inputs {
        if accept(subject.run(&input, limit)?).is_break() {
            break;
        }
    }
    Ok(())
}

/// A panic counts as a crash, with its message as the standard error.
impl<F: Fn(&str) -> String> Subject for F {
    fn run(&self, input: &str, _: Duration) -> io::Result<Execution> {
        Ok(match catch_panic(|| self(input)) {
            Ok(stdout) => Execution { stdout, ..Execution::default() },
            Err(panic) => Execution {
                ending: Ending::Crashed("panic".into()),
                stderr: panic.0,
                ..Execution::default()
            },
        })
    }
}

/// What a subject did with one input.
#[derive(Clone, Debug, Default)]
pub struct Execution {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output, control characters and all.
    pub stdout: String,
    /// The end of its standard error.
    pub stderr: String,
    /// The name and the text of each file that it wrote.
    pub files: Vec<(String, String)>,
    /// How long it ran.
    pub time: Duration,
}

/// How an execution ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// It ran to its end and reported success.
    #[default]
    Finished,
    /// It failed in this way, such as `exit code 3`.
    Crashed(String),
    /// It was stopped after this long.
    TimedOut(Duration),
    /// It was stopped for printing more than [`Execution::MOST_OUTPUT`].
    TooMuchOutput,
}

impl Execution {
    /// The most bytes of standard output that one execution may give.
    pub const MOST_OUTPUT: usize = 16 << 20;

    pub(crate) fn has_finished(&self) -> bool {
        self.ending == Ending::Finished
    }

    /// Whether it wrote anything that could be a number.
    pub(crate) fn has_digits(&self) -> bool {
        let mut texts = self.files.iter().map(|file| &file.1).chain([&self.stdout]);
        texts.any(|text| text.contains(|char: char| char.is_ascii_digit()))
    }
}
