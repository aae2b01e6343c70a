//! What a test found.

use gridwalk_core::Size;
use gridwalk_puzzle::Part;

use crate::{Diagnosis, FailureKind, Timing, Trial, Unfair};

/// The result of a test.
#[derive(Debug)]
pub struct Report {
    /// How it ended.
    pub outcome: Outcome,
    /// The parts that were tested: those that the subject answers, or the one asked for.
    pub parts: Vec<Part>,
    /// One of the first trials, which shows where the answers were read from.
    pub example: Option<Trial>,
    /// What became of each input of [`Stress::run_on`](crate::Stress::run_on), in order.
    pub inputs: Vec<InputResult>,
}

/// How a test ended.
#[derive(Debug)]
pub enum Outcome {
    /// Every answer was right.
    Passed {
        /// How many cases passed, not counting the sample and the probes.
        cases: usize,
        /// How large and how slow they were.
        timing: Timing,
    },
    /// The subject fails on some input.
    Failed(Failure),
    /// The subject cannot be judged, for a reason that the trial shows.
    Unusable(Unusable, Trial),
}

/// The first failure of a test.
#[derive(Debug)]
pub struct Failure {
    /// The case that failed.
    pub origin: Origin,
    /// The size of that case's grid.
    pub size: Size,
    /// The simplest failure of the same kind that was found.
    pub shrunk: Trial,
    /// What is known of its cause.
    pub diagnosis: Diagnosis,
}

/// Where a case came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It is the puzzle's sample.
    Sample,
    /// It was made for learning where the answers stand.
    Probe,
    /// It is the generated case of this number, counting from 1.
    Generated(usize),
    /// It is the given input at this index.
    Input(usize),
}

/// Why a subject cannot be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unusable {
    /// It never ran to its end.
    #[error("the program crashes on every input")]
    AlwaysCrashes,
    /// It prints the same values for every input.
    #[error("the program ignores its input: its answers do not change with what it is given")]
    IgnoresInput,
    /// It prints no value, or none that looks like an answer.
    #[error("no answer was found in the program's output: nothing there follows its input")]
    NoAnswer,
    /// It answers other parts, but not the one that was asked for.
    #[error("the program does not answer part {0}")]
    LacksPart(Part),
    /// It prints several candidates for one answer, and the right one is not always in one place.
    #[error("the program prints several candidates for an answer, so its output is unreadable")]
    Ambiguous,
}

/// What became of one given input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputResult {
    /// Its answers were right.
    Passed,
    /// The subject failed on it.
    Failed(FailureKind),
    /// It was not run.
    Skipped(Unfair),
}

/// News from a test that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The turn of one more case has come.
    Case,
    /// A case has failed, and shrinking begins.
    Failed,
    /// Shrinking has tried one more input.
    Shrinking {
        /// The cells of the simplest failure so far.
        cells: usize,
    },
}
