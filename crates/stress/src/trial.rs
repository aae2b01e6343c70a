//! One case, what the subject did with it, and whether that was right.

use gridwalk_puzzle::{Answer, Part};

use crate::{Case, Ending, Execution};

/// The way in which a trial failed. Shrinking keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    /// An answer is wrong or missing.
    WrongAnswer,
    /// An exit code other than 0, death by a signal, or a panic.
    Crash,
    /// It did not end within the time limit.
    Timeout,
    /// It printed more than [`Execution::MOST_OUTPUT`].
    TooMuchOutput,
}

/// A case, and what the subject made of it.
#[derive(Clone, Debug)]
pub struct Trial {
    /// What it was given.
    pub case: Case,
    /// What it did.
    pub execution: Execution,
    /// What it answered for each part under test, even if it then crashed or hung.
    pub readings: Vec<Reading>,
}

/// One part's answer, as it was read from the output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The part that it answers.
    pub part: Part,
    /// The right answer.
    pub expected: Answer,
    /// The subject's answer, if one was there. `None`, `inf` and `-1` become [`Answer::None`].
    pub actual: Option<Answer>,
    /// The line that it was read from.
    pub line: String,
    /// Where that line was written.
    pub stream: Stream,
    /// Whether the answer is wrong, but another place that could be the answer has the right one.
    pub is_ambiguous: bool,
}

/// Somewhere that a subject can write to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stream {
    /// Its standard output.
    Stdout,
    /// The file of this name.
    File(String),
    /// Its standard error.
    Stderr,
}

impl Reading {
    /// Whether the subject gave the right answer.
    pub fn is_right(&self) -> bool {
        self.actual.as_ref() == Some(&self.expected)
    }

    /// Whether the subject gave a wrong answer or none, however its output is understood.
    pub fn is_wrong(&self) -> bool {
        !self.is_right() && !self.is_ambiguous
    }
}

impl Trial {
    /// What went wrong, if anything certainly did.
    pub fn failure(&self) -> Option<FailureKind> {
        match self.execution.ending {
            Ending::Finished => self.wrong_part().map(|_| FailureKind::WrongAnswer),
            Ending::Crashed(_) => Some(FailureKind::Crash),
            Ending::TimedOut(_) => Some(FailureKind::Timeout),
            Ending::TooMuchOutput => Some(FailureKind::TooMuchOutput),
        }
    }

    /// The first part whose answer is wrong or missing.
    pub fn wrong_part(&self) -> Option<Part> {
        self.readings.iter().find(|reading| reading.is_wrong()).map(|reading| reading.part)
    }

    /// Whether the subject printed the answers and nothing else, as a strict judge demands.
    pub fn has_bare_output(&self) -> bool {
        let text = match self.readings.first().map(|reading| &reading.stream) {
            Some(Stream::File(name)) => {
                self.execution.files.iter().find(|file| file.0 == *name).map_or("", |file| &file.1)
            }
            _ => &self.execution.stdout,
        };
        let answers = self.readings.iter().filter_map(|reading| reading.actual.as_ref());
        let answers: Vec<_> = answers.map(Answer::to_string).collect();
        text.split_whitespace().eq(answers.join(" ").split_whitespace())
    }

    pub(crate) fn is_ambiguous(&self) -> bool {
        self.readings.iter().any(|reading| reading.is_ambiguous)
    }

    /// Whether this fails as `other` does, and for a wrong answer in the same part.
    pub(crate) fn fails_like(&self, other: &Self) -> bool {
        let is_same_part = |it: &Reading| it.is_wrong() && Some(it.part) == other.wrong_part();
        self.failure() == other.failure()
            && (self.failure() != Some(FailureKind::WrongAnswer)
                || self.readings.iter().any(is_same_part))
    }

    /// A copy that is small enough to keep thousands of.
    pub(crate) fn without_output(&self) -> Self {
        let (ending, time) = (self.execution.ending.clone(), self.execution.time);
        let execution = Execution { ending, time, ..Execution::default() };
        Self { case: self.case.clone(), execution, readings: self.readings.clone() }
    }
}
