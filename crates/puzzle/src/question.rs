//! Which of an input's answers are wanted.

use std::fmt;
use std::num::{IntErrorKind, NonZeroUsize};
use std::str::FromStr;

/// Which answers to give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Question {
    /// One for each part.
    #[default]
    All,
    /// One, for this part.
    Part(Part),
    /// One, with straight runs of these lengths in place of a part's own.
    Runs(RunRange),
}

/// A half of a puzzle that has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The first.
    One,
    /// The second.
    Two,
}

/// Lengths from a least to a greatest, written `MIN-MAX`, with 1 ≤ MIN ≤ MAX.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunRange {
    min: NonZeroUsize,
    max: NonZeroUsize,
}

impl RunRange {
    /// The least length.
    pub fn min(self) -> usize {
        self.min.get()
    }

    /// The greatest length.
    pub fn max(self) -> usize {
        self.max.get()
    }
}

/// The text is not a [`RunRange`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a run range is MIN-MAX with 1 ≤ MIN ≤ MAX, such as 4-10")]
pub struct RunRangeError;

impl FromStr for RunRange {
    type Err = RunRangeError;

    fn from_str(text: &str) -> Result<Self, RunRangeError> {
        let length = |digits: &str| match digits.parse::<NonZeroUsize>() {
            // No grid can tell one huge length from another.
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(NonZeroUsize::MAX),
            parsed => parsed.map_err(|_| RunRangeError),
        };
        let (min, max) = text.split_once('-').ok_or(RunRangeError)?;
        let (min, max) = (length(min)?, length(max)?);
        if min <= max { Ok(Self { min, max }) } else { Err(RunRangeError) }
    }
}

impl fmt::Display for RunRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.min, self.max)
    }
}
