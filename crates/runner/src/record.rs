//! Outcomes as plain data, for JSON output and for snapshots.

use std::borrow::Cow;
use std::path::MAIN_SEPARATOR;

use serde::{Serialize, Serializer};

use crate::{Answer, Checked, InputError, Solved, Verdict};

/// An outcome as plain data. Fields that are `None` are left out when it is serialised.
///
/// [`Solved`] and [`Checked`] serialise as their records, made the same on every machine: paths
/// have forward slashes, and where a path was given as absolute, they start below it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Record<'a> {
    /// The path of the input.
    pub path: Cow<'a, str>,
    /// The name of its puzzle, unless there is an error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<&'static str>,
    /// Its answers, unless there is an error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answers: Option<&'a [Answer]>,
    /// Why it has no answers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<ErrorRecord>,
    /// In a check, the answers in its answer file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<&'a [String]>,
    /// In a check, its verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
}

/// An [`InputError`] as plain data.
#[derive(Clone, Debug, Serialize)]
pub struct ErrorRecord {
    /// What is wrong.
    pub message: String,
    /// The line of the input, counting from 1, if the error is at one place in it.
    pub line: Option<usize>,
    /// The column in that line, counting from 1.
    pub column: Option<usize>,
}

impl From<&InputError> for ErrorRecord {
    fn from(error: &InputError) -> Self {
        match error {
            InputError::Invalid(invalid) => Self {
                message: invalid.error.cause().to_string(),
                line: Some(invalid.error.line()),
                column: Some(invalid.error.column()),
            },
            _ => Self { message: error.to_string(), line: None, column: None },
        }
    }
}

impl<'a> From<&'a Solved<'a>> for Record<'a> {
    fn from(solved: &'a Solved<'a>) -> Self {
        let solution = solved.result.as_ref().ok();
        Self {
            path: solved.path.to_string_lossy(),
            puzzle: solution.map(|solution| solution.puzzle.name()),
            answers: solution.map(|solution| &*solution.answers),
            error: solved.result.as_ref().err().map(ErrorRecord::from),
            expected: None,
            verdict: None,
        }
    }
}

impl<'a> From<&'a Checked<'a>> for Record<'a> {
    fn from(checked: &'a Checked<'a>) -> Self {
        let (expected, verdict) = (Some(&*checked.expected), Some(checked.verdict));
        Self { expected, verdict, ..Self::from(&checked.solved) }
    }
}

impl Record<'_> {
    /// This record of `solved`, without what depends on the machine.
    fn stable(mut self, solved: &Solved<'_>) -> Self {
        let root = solved.path.ancestors().nth(solved.depth.into()).filter(|it| it.is_absolute());
        let prefix = root.filter(|it| it.parent().is_some()).map(|it| it.join(""));
        let stable = |text: &str| {
            match &prefix {
                Some(prefix) => text.replace(&*prefix.to_string_lossy(), ""),
                None => text.into(),
            }
            .replace(MAIN_SEPARATOR, "/")
        };
        self.path = stable(&self.path).into();
        // A message that has no line is not about the input's text, and may name other files.
        if let Some(error) = self.error.as_mut().filter(|error| error.line.is_none()) {
            error.message = stable(&error.message);
        }
        self
    }
}

impl Serialize for Solved<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::from(self).stable(self).serialize(serializer)
    }
}

impl Serialize for Checked<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::from(self).stable(&self.solved).serialize(serializer)
    }
}
